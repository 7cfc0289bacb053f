#include "grammar/text/text.h"
#include "runtime/cli/commands.h"
#include "runtime/cli/console.h"
#include "runtime/explain/explain.h"
#include "runtime/report/explanation/explanation_report.h"
#include "runtime/report/solution_report.h"

namespace cluec {
namespace {

std::string full_text(const Puzzle& puzzle, const Explanation& explanation) {
  std::string text = puzzle.title.empty() ? "" : printable(puzzle.title) + "\n\n";
  text += explanation_text(puzzle, explanation);
  if (explanation.solution) text += "\n" + solution_text(puzzle, *explanation.solution);
  if (explanation.status != Status::none && !explanation.answers.empty())
    text += "\n" + answers_text(explanation.answers);
  return text;
}

Exit run_explain(const Arguments& arguments) {
  const bool hint = arguments.has("--hint");
  Output output(arguments);
  const Exit exit = for_each_puzzle(
      arguments, output, [&](const std::string& path, const Puzzle& puzzle, const Context& context) {
        Explanation explanation = explain(puzzle, context, {.hint = hint});
        const Exit verdict = explanation.is_conclusive() ? Exit::done : Exit::unmet;
        if (arguments.has("--json")) {
          if (hint) explanation.answers.clear();  // A hint gives nothing away.
          output.write(explanation_json(path, puzzle, explanation).dump() + "\n");
        } else {
          output.write(hint ? hint_text(puzzle, explanation) : full_text(puzzle, explanation));
        }
        return verdict;
      });
  return finish_output(output, exit);
}

}  // namespace

Command explain_command() {
  return {.name = "explain",
          .summary = "Solve a puzzle step by step, as a person would, or give a hint",
          .operands = "FILE",
          .options = {{.name = "--hint", .help = "Give only the next step"}, assume_option(), json_option()},
          .examples = {"cluec explain examples/einstein.lp",
                       "cluec explain examples/einstein.lp --hint --assume 'Norwegian is house 1'"},
          .run = run_explain};
}

}  // namespace cluec
