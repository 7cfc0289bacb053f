#include "compiler/encode/dimacs.h"
#include "runtime/cli/commands.h"
#include "runtime/cli/console.h"
#include "runtime/dialogue/dialogue.h"
#include "runtime/solve/solve.h"

namespace cluec {
namespace {

Exit run_dimacs(const Arguments& arguments) {
  Output output(arguments);
  const Exit exit =
      for_each_puzzle(arguments, output, [&](const std::string&, Puzzle source, const Context& context) {
        const Puzzle puzzle = play_dialogue(std::move(source), context).puzzle;
        std::optional<Solution> blocked;
        if (arguments.has("--other")) {
          blocked = any_solution(puzzle, context);
          if (!blocked) throw CannotBeMet("there is no solution for --other to block");
        }
        write_dimacs(puzzle, blocked, [&](std::string_view text) { output.write(text); });
        return Exit::done;
      });
  if (exit == Exit::done) output.commit();
  return exit;
}

}  // namespace

Command dimacs_command() {
  return {
      .name = "dimacs",
      .summary = "Write CNF whose models are the solutions, one to one",
      .operands = "FILE",
      .options = {{"--other", "", "Also block one solution, so that UNSAT confirms uniqueness"}},
      .examples = {"cluec dimacs einstein.lp -o einstein.cnf", "cluec dimacs einstein.lp --other | cadical"},
      .run = run_dimacs};
}

}  // namespace cluec
