#include "runtime/explain/explain.h"

#include "runtime/dialogue/dialogue.h"
#include "runtime/explain/announcements.h"
#include "runtime/explain/deduce.h"
#include "runtime/explain/hint.h"
#include "runtime/explain/mistakes.h"
#include "runtime/explain/proofs.h"
#include "runtime/explain/score.h"

namespace cluec {
namespace {

/// Names statements of a played dialogue by their places in the puzzle as written.
void renumber(std::vector<int>& statements, const PlayedDialogue& played) {
  for (int& statement : statements) statement = played.origins[statement].statement;
}

void renumber(std::vector<Step>& steps, const PlayedDialogue& played) {
  for (Step& step : steps) {
    renumber(step.clues, played);
    renumber(step.steps, played);
  }
}

Explanation explain_played(const Puzzle& puzzle, const Context& context, const ExplainOptions& options) {
  const PlayedDialogue played =
      play_dialogue(puzzle, context, {.exact_statements = true, .count_remaining = true});
  const bool has_talk = !played.announcements.empty();
  Explanation explanation =
      has_talk ? explain_dialogue(puzzle, played, context) : deduce(played.puzzle, context, options);
  if (!has_talk) renumber(explanation.steps, played);
  if (explanation.status == Status::none)
    explanation.mistakes = find_mistakes(played.puzzle, has_talk, context);
  for (Mistake& mistake : explanation.mistakes) {
    renumber(mistake.assumptions, played);
    renumber(mistake.clues, played);
  }
  return explanation;
}

Explanation explain_plain(const PlayedPuzzle& puzzle, const Context& context, const ExplainOptions& options) {
  Explanation explanation = deduce(puzzle, context, options);
  if (explanation.status == Status::none) explanation.mistakes = find_mistakes(puzzle, false, context);
  if (explanation.status == Status::multiple && !options.hint)
    explanation.proofs = prove_answers(puzzle, explanation.answers, context);
  return explanation;
}

}  // namespace

Explanation explain(const Puzzle& puzzle, const Context& context, const ExplainOptions& options) {
  Explanation explanation = puzzle.is_dialogue() ? explain_played(puzzle, context, options)
                                                 : explain_plain(PlayedPuzzle(puzzle), context, options);
  if (options.hint) {
    explanation.steps = next_step(puzzle, explanation);
  } else if (explanation.difficulty) {
    explanation.score = effort_score(puzzle, explanation);
  }
  return explanation;
}

}  // namespace cluec
