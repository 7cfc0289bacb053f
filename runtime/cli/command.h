#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "runtime/app/result.h"
#include "runtime/cli/option.h"

namespace cluec {

using app::Exit;

/// Thrown for a bad command line, or output that cannot be written. It ends the whole run.
class UsageError : public app::HostError {
 public:
  using HostError::HostError;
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
  /// Whatever it throws becomes a message and an exit code.
  Exit (*run)(const Arguments&) = nullptr;
};

/// Throws UsageError if -o names a PDF file, and says how to get one.
void refuse_pdf(const Arguments& arguments);

inline constexpr std::size_t any_number = SIZE_MAX;

}  // namespace cluec
