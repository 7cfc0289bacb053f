#include "runtime/app/solve.h"
#include "runtime/cli/commands.h"
#include "runtime/cli/session.h"

namespace cluec {
namespace {

Exit run_count(const Arguments& arguments) {
  return Session(arguments).for_each_puzzle(app::count);
}

}  // namespace

Command count_command() {
  return {.name = "count",
          .summary = "Print the exact number of solutions",
          .operands = "FILE",
          .options = {assume_option()},
          .examples = {"cluec count draft.lp", "cluec count draft.lp --assume 'milk is house 3'"},
          .run = run_count};
}

}  // namespace cluec
