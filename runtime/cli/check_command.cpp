#include <algorithm>

#include "runtime/app/check.h"
#include "runtime/cli/commands.h"
#include "runtime/cli/console.h"
#include "runtime/cli/session.h"
#include "runtime/cli/watch.h"

namespace cluec {
namespace {

Exit check_files(const Arguments& arguments) {
  const app::CheckOptions options{.name_file = arguments.files.size() > 1};
  return Session(arguments).for_each_puzzle(
      [&](const app::Document& puzzle, const app::Host& host) { return app::check(puzzle, options, host); });
}

Exit run_check(const Arguments& arguments) {
  if (!arguments.has("--watch")) return check_files(arguments);
  if (std::ranges::count(arguments.files, "-") > 0)
    throw UsageError("--watch needs a file, not standard input");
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
