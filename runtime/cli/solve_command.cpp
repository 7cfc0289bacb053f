#include "runtime/app/solve.h"
#include "runtime/cli/commands.h"
#include "runtime/cli/session.h"

namespace cluec {
namespace {

Exit run_solve(const Arguments& arguments) {
  if (arguments.has("--all") && arguments.has("--limit")) throw UsageError("give --all or --limit, not both");
  app::SolveOptions options{.name_file = arguments.files.size() > 1};
  options.limit =
      arguments.has("--all") ? UINT64_MAX : arguments.number("--limit", 1).value_or(options.limit);
  return Session(arguments).for_each_puzzle(
      [&](const app::Document& puzzle, const app::Host& host) { return app::solve(puzzle, options, host); });
}

}  // namespace

Command solve_command() {
  return {.name = "solve",
          .summary = "Print the solution and the answers, and say whether it is the only one",
          .operands = "FILE...",
          .most_operands = any_number,
          .options = {{"--limit", "N", "Print at most N solutions (default 2)"},
                      {"--all", "", "Print every solution"},
                      assume_option(),
                      json_option()},
          .examples = {"cluec solve einstein.lp", "cluec solve einstein.lp --assume 'German is house 1'",
                       "cluec solve --json *.lp"},
          .run = run_solve};
}

}  // namespace cluec
