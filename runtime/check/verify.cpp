#include "runtime/check/verify.h"

#include "compiler/evaluate.h"
#include "runtime/dialogue/dialogue.h"

namespace cluec {
namespace {

/// The line of the first statement that the answer breaks when the dialogue is played.
std::optional<int> first_broken_line(const Puzzle& puzzle, const Solution& answer, const Context& context) {
  const PlayedPuzzle played = play_dialogue(puzzle, context, {.exact_statements = true}).puzzle;
  Evaluator evaluator(played.formulas);
  evaluator.load(answer);
  for (const Turn& turn : played.script) {
    const Statement& statement = played.statements[turn.statement];
    if (!evaluator.holds(statement.formula)) return statement.line;
  }
  return std::nullopt;
}

}  // namespace

Verdict verify_answer(const Puzzle& puzzle, const Solution& answer, const Context& context) {
  Evaluator evaluator(puzzle.formulas);
  evaluator.load(answer);
  Verdict verdict;
  for (int table = 0; table < std::ssize(puzzle.candidate_tables); ++table) {
    if (!evaluator.holds(puzzle.candidate_tables[table].formula)) verdict.unlisted.push_back(table);
  }
  const std::optional<int> first_fault = verdict.unlisted.empty() && puzzle.is_dialogue()
                                             ? first_broken_line(puzzle, answer, context)
                                             : std::nullopt;
  for (int index = 0; index < std::ssize(puzzle.statements); ++index) {
    const Statement& statement = puzzle.statements[index];
    const bool about_knowledge = puzzle.formulas[statement.formula].has_knowledge;
    if (about_knowledge ? statement.line == first_fault : !evaluator.holds(statement.formula)) {
      verdict.broken.push_back(index);
    }
  }
  return verdict;
}

}  // namespace cluec
