#include "runtime/cli/session.h"

#include <algorithm>

#include "grammar/text/formatted.h"
#include "runtime/cli/console.h"

namespace cluec {

// With -v, the log already says what is being done.
Session::Session(const Arguments& arguments, Writes writes)
    : arguments_(arguments),
      writes_(writes),
      target_(arguments.text("--output").value_or("-")),
      output_(target_),
      status_(stderr_is_terminal() && !arguments.has("--verbose")) {
  for (const std::string& path : arguments.files) protect(path);
  if (writes == Writes::reports) protect_other_puzzle();
}

app::Host Session::host(const std::string& file) {
  status_.set_subject(source_name(file));
  app::Host host{arguments_.context(), std::bind_front(&Session::read, this)};
  host.context.on_progress = std::bind_front(&StatusLine::set_activity, &status_);
  (arguments_.has("--json") ? host.json : host.text) = std::bind_front(&Session::write, this);
  return host;
}

void Session::require_one_standard_input() const {
  if (std::ranges::count(arguments_.files, "-") > 1)
    throw UsageError("the two files cannot both come from standard input");
}

app::LoadOptions Session::load_options() const {
  return {.assumptions = arguments_.all("--assume"), .language = arguments_.text("--language").value_or("")};
}

void Session::protect(const std::string& path) const {
  if (writes_ == Writes::its_own_operand && std::ranges::count(arguments_.files, path) > 0) return;
  if (output_.would_overwrite(path))
    throw UsageError(
        formatted("`{}` is read, so writing to it would lose it; give -o another name", target_));
}

/// In `solve -o $OUT *.lp` with no OUT, the first puzzle becomes the target, and so it is not read.
void Session::protect_other_puzzle() const {
  if (!target_.ends_with(".lp") || !output_.awaits_commit() || !app::load({target_}, {}, {}).value) return;
  throw UsageError(
      formatted("`{}` is a puzzle, so writing to it would lose it; give -o another name", target_));
}

Checked<std::string> Session::read(const std::string& path, std::size_t max_mebibytes) {
  protect(path);
  const auto while_someone_types = path == "-" ? status_.pause() : std::unique_lock<std::mutex>();
  return read_bytes(path, max_mebibytes);
}

void Session::write(std::string_view text) {
  if (text.empty()) return;
  const auto paused = status_.pause(output_.is_terminal() && !text.ends_with('\n'));
  if (std::exchange(wants_gap_, false)) output_.write("\n");
  output_.write(text);
}

void Session::flush() {
  if (output_.is_terminal()) return;  // It shows each write at once.
  const auto paused = status_.pause();
  output_.flush();
}

void Session::note(std::string message) {
  tell({.diagnostics = {app::remark(Severity::note, "", std::move(message))}});
}

// Flushing keeps the two streams in order where they go to one place.
void Session::tell(const app::Ending& ending) {
  worst_ = std::max(worst_, ending.exit);
  if (!ending.diagnostics.empty() || arguments_.has("--verbose")) flush();
  if (ending.diagnostics.empty()) return;
  const auto paused = status_.pause();
  print_ending(ending);
}

Exit Session::finish(bool is_whole) {
  flush();
  if (is_whole || worst_ == Exit::done || (worst_ == Exit::unmet && has_result_)) {
    output_.commit();
  } else if (has_result_ && output_.awaits_commit()) {
    note(formatted("nothing was written to `{}`", target_));
  }
  return worst_;
}

}  // namespace cluec
