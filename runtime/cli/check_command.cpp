#include <algorithm>
#include <utility>

#include "grammar/text/text.h"
#include "runtime/cli/commands.h"
#include "runtime/cli/console.h"
#include "runtime/cli/watch.h"
#include "runtime/report/check_report.h"

namespace cluec {
namespace {

Exit check_files(const Arguments& arguments) {
  Output output(arguments);
  const char* gap = "";
  const Exit exit = for_each_puzzle(
      arguments, output, [&](const std::string& path, const Puzzle& puzzle, const Context& context) {
        const CheckResult result = check_puzzle(puzzle, context);
        if (arguments.has("--json")) {
          output.write(check_json(path, puzzle, result).dump() + "\n");
        } else {
          if (arguments.files.size() > 1) output.write(std::exchange(gap, "\n") + printable(path) + ":\n");
          output.write(check_text(puzzle, result));
        }
        return result.passed() ? Exit::done : Exit::unmet;
      });
  return finish_output(output, exit);
}

Exit run_check(const Arguments& arguments) {
  if (!arguments.has("--watch")) return check_files(arguments);
  if (std::count(arguments.files.begin(), arguments.files.end(), "-") > 0) {
    throw UsageError("--watch needs a file, not standard input");
  }
  watch_puzzles(arguments.files, [&] {
    check_files(arguments);
    print_note("waiting for the next save; press Ctrl-C to stop");
  });
}

}  // namespace

Command check_command() {
  return {.name = "check",
          .summary = "Tell a puzzle's writer what is wrong with it, where, and how to mend it",
          .operands = "FILE...",
          .most_operands = any_number,
          .options = {json_option(), {"--watch", "", "Check again on every save"}},
          .examples = {"cluec check examples/einstein.lp", "cluec check draft.lp --watch",
                       "cluec check examples/*.lp --json"},
          .run = run_check};
}

}  // namespace cluec
