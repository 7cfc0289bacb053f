#include "runtime/app/explain.h"

#include "grammar/text/text.h"
#include "runtime/report/explanation/explanation_report.h"
#include "runtime/report/solution_report.h"

namespace cluec::app {
namespace {

std::string steps_and_solution(const Puzzle& puzzle, const Explanation& explanation) {
  std::string text = puzzle.title.empty() ? "" : printable(puzzle.title) + "\n\n";
  text += explanation_text(puzzle, explanation);
  if (explanation.solution) text += "\n" + solution_text(puzzle, *explanation.solution);
  if (explanation.status != Status::none && !explanation.answers.empty())
    text += "\n" + explained_answers_text(puzzle, explanation);
  return text;
}

}  // namespace

Result<Explanation> explain(const Document& document, const ExplainOptions& options, const Host& host) {
  return attempt(document.path, host, [&](Ending& ending) {
    host.context.report("working out the steps");
    const Puzzle& puzzle = *document.puzzle;
    Explanation explanation = cluec::explain(puzzle, host.context, options);
    if (!explanation.is_conclusive()) ending.exit = Exit::unmet;
    if (host.text)
      host.text(options.hint ? hint_text(puzzle, explanation) : steps_and_solution(puzzle, explanation));
    if (options.hint) explanation.answers.clear();
    if (host.json) host.json(explanation_json(document.path, puzzle, explanation).dump() + "\n");
    return explanation;
  });
}

}  // namespace cluec::app
