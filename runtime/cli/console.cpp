#include "runtime/cli/console.h"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "compiler/compile.h"
#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "runtime/report/solution_report.h"

namespace cluec {
namespace {

bool stderr_takes_colour() {
  const char* no_colour = std::getenv("NO_COLOR");
  return stderr_is_terminal() && (!no_colour || *no_colour == '\0');
}

void write_to_stderr(const std::string& text) {
  std::fwrite(text.data(), 1, text.size(), stderr);
}

void print_labelled(std::string_view label, int colour, std::string_view message) {
  const std::string head =
      stderr_takes_colour() ? formatted("\x1b[1;{}m{}\x1b[0m", colour, label) : std::string(label);
  write_to_stderr(formatted("{}: {}\n", head, printable(message)));
}

void write_failure_json(Output& output, const std::string& path, Exit exit, const Diagnostics& diagnostics) {
  Json json = Json::object({{"file", path}, {"status", exit == Exit::out_of_time ? "timeout" : "error"}});
  if (exit != Exit::out_of_time) json.set("diagnostics", diagnostics_json(diagnostics));
  output.write(json.dump() + "\n");
}

Exit handle_file(const std::string& path, const Arguments& arguments, Output& output,
                 const PuzzleHandler& handle) {
  const auto load = [&] { return compile_file(path, arguments.all("--assume")); };
  return handle_puzzle(path, load, arguments, output, handle);
}

}  // namespace

bool stderr_is_terminal() {
  const char* terminal = std::getenv("TERM");
  return isatty(STDERR_FILENO) != 0 && (!terminal || std::string_view(terminal) != "dumb");
}

void print_diagnostics(const Diagnostics& diagnostics) {
  for (const Diagnostic& diagnostic : diagnostics)
    write_to_stderr(render_diagnostic(diagnostic, stderr_takes_colour()));
}

void print_error(std::string_view message) {
  constexpr int red = 31;
  print_labelled("error", red, message);
}

void print_note(std::string_view message) {
  constexpr int cyan = 36;
  print_labelled("note", cyan, message);
}

Failure current_failure() {
  try {
    throw;
  } catch (const OutOfTime&) {
    return {Exit::out_of_time, "out of time, so nothing is claimed"};
  } catch (const CannotBeMet& error) {
    return {Exit::unmet, error.what()};
  } catch (const UsageError& error) {
    return {Exit::bad_input, error.what()};
  } catch (const LimitExceeded& error) {
    return {Exit::bad_input, error.what()};
  } catch (const std::bad_alloc&) {
    return {Exit::bad_input, "out of memory"};
  } catch (const std::exception& error) {
    return {Exit::bad_input, std::string("a fault in cluec itself: ") + error.what()};
  }
}

std::optional<Puzzle> load_puzzle(const std::string& path, const Arguments& arguments) {
  Checked<Puzzle> compiled = compile_file(path, arguments.all("--assume"));
  print_diagnostics(compiled.diagnostics);
  return std::move(compiled.value);
}

Exit handle_puzzle(const std::string& path, const PuzzleLoader& load, const Arguments& arguments,
                   Output& output, const PuzzleHandler& handle) {
  const Context context = arguments.context();
  Checked<Puzzle> compiled;
  Exit exit = Exit::bad_input;
  try {
    compiled = load();
    if (!compiled.diagnostics.empty() || context.log) output.flush();
    print_diagnostics(compiled.diagnostics);
    if (compiled.value && context.log) {
      context.log(formatted("compiled {}: {} statements", path, compiled.value->statements.size()));
    }
    if (compiled.value) return handle(path, std::move(*compiled.value), context);
  } catch (const UsageError&) {
    throw;
  } catch (...) {
    const Failure failure = current_failure();
    output.flush();
    print_error(path + ": " + failure.message);
    exit = failure.exit;
    compiled.diagnostics = {{.source = std::make_shared<Source>(path, ""), .message = failure.message}};
  }
  if (arguments.has("--json")) write_failure_json(output, path, exit, compiled.diagnostics);
  return exit;
}

Exit for_each_puzzle(const Arguments& arguments, Output& output, const PuzzleHandler& handle) {
  Exit worst = Exit::done;
  for (const std::string& path : arguments.files)
    worst = std::max(worst, handle_file(path, arguments, output, handle));
  return worst;
}

Exit finish_output(Output& output, Exit exit) {
  if (exit < Exit::bad_input) output.commit();
  output.flush();
  return exit;
}

Exit judge_against_puzzle(const Arguments& arguments, PuzzleJudge judge) {
  if (arguments.files[0] == "-" && arguments.files[1] == "-") {
    throw UsageError("the puzzle and the answer cannot both come from standard input");
  }
  Output output(arguments);
  const auto handle = [&](const std::string&, const Puzzle& puzzle, const Context& context) {
    return judge(arguments, puzzle, output, context);
  };
  return finish_output(output, handle_file(arguments.files[0], arguments, output, handle));
}

}  // namespace cluec
