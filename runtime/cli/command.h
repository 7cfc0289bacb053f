#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "runtime/support/context.h"

namespace cluec {

/// Exit codes, in rising order of trouble.
enum class Exit { done = 0, unmet = 1, bad_input = 2, out_of_time = 3 };

/// Thrown for a bad command line, or output that cannot be written.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A subcommand's command line. Options go by their long name, such as "--limit". The getters throw
/// UsageError on a bad value.
struct Arguments {
  std::vector<std::string> files;
  std::map<std::string, std::vector<std::string>> options;

  bool has(const std::string& name) const { return options.contains(name); }
  std::vector<std::string> all(const std::string& name) const;
  std::optional<std::string> text(const std::string& name) const;
  std::optional<std::uint64_t> number(const std::string& name, std::uint64_t least = 0,
                                      std::uint64_t most = UINT64_MAX) const;
  /// The log that -v asks for, and a deadline that is --timeout from now.
  Context context() const;
};

struct Option {
  std::string name;   // Such as "--limit".
  std::string value;  // Such as "N"; empty for a switch.
  std::string help;
  std::vector<std::string> choices;  // If any, the only values allowed.
  bool repeats = false;
  char letter = 0;  // Its short form, if it has one.
};

/// All that is known of a subcommand. Parsing, --help, the man page and completion are made from it. Every
/// command also takes --output (-o), --timeout and --verbose (-v).
struct Command {
  std::string name;
  std::string summary;
  std::string operands;  // Such as "FILE...".
  std::size_t least_operands = 1;
  std::size_t most_operands = 1;
  std::vector<Option> options;
  std::vector<std::string> examples;  // Whole command lines.
  /// May throw UsageError, CannotBeMet, LimitExceeded or OutOfTime, which become a message and an exit code.
  Exit (*run)(const Arguments&) = nullptr;
};

inline constexpr std::size_t any_number = SIZE_MAX;

}  // namespace cluec
