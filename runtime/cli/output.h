#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "runtime/cli/command.h"

namespace cluec {

/// A stream, or a file that is replaced whole on commit and otherwise left untouched. Throws UsageError.
class Output {
 public:
  /// The path "-" is standard output. One such as /dev/stderr or /dev/fd/3 is that open descriptor.
  explicit Output(const std::string& path);
  explicit Output(const Arguments& arguments) : Output(arguments.text("--output").value_or("-")) {}
  ~Output();

  /// Whether this writes to the regular file at that path, under whatever name. "-" is standard input.
  bool would_overwrite(const std::string& path) const;
  bool awaits_commit() const;
  bool is_terminal() const;

  void write(std::string_view text);
  /// Shows what is written so far, unless it goes to a file that awaits its commit.
  void flush();
  void commit();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace cluec
