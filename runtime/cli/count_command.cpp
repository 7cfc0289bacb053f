#include "runtime/cli/commands.h"
#include "runtime/cli/console.h"
#include "runtime/dialogue/dialogue.h"
#include "runtime/solve/solve.h"

namespace cluec {
namespace {

Exit run_count(const Arguments& arguments) {
  Output output(arguments);
  const Exit exit =
      for_each_puzzle(arguments, output, [&](const std::string&, Puzzle puzzle, const Context& context) {
        output.write(count_solutions(play_dialogue(std::move(puzzle), context).puzzle, context) + "\n");
        return Exit::done;
      });
  return finish_output(output, exit);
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
