#include "runtime/app/dimacs.h"
#include "runtime/cli/commands.h"
#include "runtime/cli/session.h"

namespace cluec {
namespace {

Exit run_dimacs(const Arguments& arguments) {
  const app::CnfOptions options{.other = arguments.has("--other"), .classic = arguments.has("--classic")};
  return Session(arguments).for_each_puzzle(
      [&](const app::Document& puzzle, const app::Host& host) { return app::dimacs(puzzle, options, host); });
}

}  // namespace

Command dimacs_command() {
  return {
      .name = "dimacs",
      .summary = "Write CNF whose models are the solutions, one to one",
      .operands = "FILE",
      .options = {{"--other", "", "Also block one solution, so that UNSAT confirms uniqueness"},
                  {"--classic", "", "Write no comment after the p line, which solvers such as Sat4j reject"}},
      .examples = {"cluec dimacs einstein.lp -o einstein.cnf", "cluec dimacs einstein.lp --other | cadical"},
      .run = run_dimacs};
}

}  // namespace cluec
