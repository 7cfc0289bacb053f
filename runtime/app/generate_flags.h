#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "runtime/app/host.h"

namespace cluec::app {

/// A call of `cluec generate`, from any front end.
struct GenerateRequest {
  /// Each flag without its dashes, and its value, such as {"size", "5x4"}. A switch needs no value.
  std::map<std::string, std::string> flags;
  std::optional<Input> draft;  // A puzzle to finish.

  bool has(const std::string& flag) const { return flags.contains(flag); }
  bool makes_book() const { return text("format") == "html" || text("format") == "markdown"; }
  std::optional<std::string> text(const std::string& flag) const;
  /// Throws std::invalid_argument for anything but a whole number in the range.
  std::optional<std::uint64_t> number(const std::string& flag, std::uint64_t least, std::uint64_t most) const;
};

enum class GenerateMode : std::uint8_t { grid, file, whodunit, survey, liars, mystery };

struct GenerateFlag {
  std::string name;
  std::string value;  // Such as "N"; empty for a switch.
  std::string help;
  std::vector<GenerateMode> modes;  // In which it has an effect.
};

std::vector<GenerateFlag> generate_flags();

/// Throws std::invalid_argument for a flag that is unknown, or that would have no effect in that mode.
GenerateMode generate_mode(const GenerateRequest& request);

}  // namespace cluec::app
