#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "runtime/app/document.h"
#include "runtime/cli/command.h"
#include "runtime/cli/output.h"
#include "runtime/cli/status_line.h"

namespace cluec {

/// What a command may do to a puzzle file that -o names.
enum class Writes {
  reports,          // Nothing: a report in its place can only be a slip.
  puzzles,          // Replace it, unless it is read.
  its_own_operand,  // Replace it, even if it is the operand.
};

/// One run of a command. It connects the application layer to the files, the terminal and -o, and keeps the
/// worst exit code.
class Session {
 public:
  explicit Session(const Arguments& arguments, Writes writes = Writes::reports);

  /// A host whose --timeout starts now. It writes the JSON with --json and otherwise the text, and it refuses
  /// to read the file that -o names. The status line calls its work by the name `file`.
  app::Host host(const std::string& file = "");

  /// Shows the messages of a call that prepares for another, and gives its value.
  template <class T>
  std::optional<T> take(app::Result<T> result) {
    tell(result);
    return std::move(result.value);
  }

  /// The same for a call whose report is what the command is for.
  template <class T>
  std::optional<T> conclude(app::Result<T> result) {
    has_result_ = has_result_ || result.value.has_value();
    return take(std::move(result));
  }

  /// Loads a puzzle, and concludes with `call(document, host)`.
  template <class Call>
  void with_puzzle(const std::string& path, Call call) {
    const app::Host own = host(path);
    wants_gap_ = has_result_ && !own.json;
    if (const auto document = take(app::load({path}, load_options(), own))) conclude(call(*document, own));
  }

  /// Does that for every operand, and finishes.
  template <class Call>
  Exit for_each_puzzle(Call call) {
    for (const std::string& path : arguments_.files) with_puzzle(path, call);
    return finish();
  }

  /// Loads the first operand, concludes with `call(document, second_operand, host)`, and finishes.
  template <class Call>
  Exit hold_against_puzzle(Call call) {
    require_one_standard_input();
    with_puzzle(arguments_.files[0], [&](const app::Document& document, const app::Host& own) {
      return call(document, {arguments_.files[1]}, own);
    });
    return finish();
  }

  void require_one_standard_input() const;
  app::LoadOptions load_options() const;
  /// Throws UsageError if -o names this file.
  void protect(const std::string& path) const;

  void write(std::string_view text);
  void flush();
  void tell(const app::Ending& ending);
  void note(std::string message);
  StatusLine& status() { return status_; }

  /// Commits the output, unless there is no result or the exit code is 2 or 3. Returns the exit code.
  /// `is_whole` commits it whatever the exit code, for a command that passes over bad input.
  Exit finish(bool is_whole = false);

 private:
  void protect_other_puzzle() const;
  Checked<std::string> read(const std::string& path, std::size_t max_mebibytes);

  const Arguments& arguments_;
  Writes writes_;
  std::string target_;
  Output output_;
  StatusLine status_;
  Exit worst_ = Exit::done;
  bool has_result_ = false;
  bool wants_gap_ = false;  // A blank line parts the texts about two files.
};

}  // namespace cluec
