#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "runtime/cli/command.h"

namespace cluec {

/// Standard output, or a file that is replaced whole on commit and otherwise left untouched.
class Output {
 public:
  /// The path "-" is standard output.
  explicit Output(const std::string& path);
  /// Where -o says, which must not be one of the files that are read.
  explicit Output(const Arguments& arguments);
  ~Output();

  void write(std::string_view text);
  /// Shows what is written so far, unless it goes to a file that awaits its commit.
  void flush();
  void commit();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace cluec
