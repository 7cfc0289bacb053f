#include "runtime/generate/complete.h"

#include "grammar/text/formatted.h"
#include "runtime/dialogue/dialogue.h"
#include "runtime/generate/added_clues.h"
#include "runtime/generate/plain_facts.h"
#include "runtime/generate/statement_dealer.h"

namespace cluec {
namespace {

constexpr int most_graded_tries = 200;

Completion plain_completion(const PlayedPuzzle& puzzle, Random& random, const Context& context) {
  const Completion facts = telling_facts(puzzle, random, context);
  AddedClues added(puzzle, facts.solution, std::nullopt, context);
  for (const Term& fact : facts.clues) added.add(fact);
  added.drop_spare();
  return {added.terms(), facts.solution};
}

/// One try at turning a loose puzzle into a proper one. It fails only by missing the level.
std::optional<Completion> varied_completion(const PlayedPuzzle& puzzle, const CompletionOptions& options,
                                            Random& random, const Context& context) {
  const Solution target = random_solution(puzzle, random, context);
  AddedClues added(puzzle, target, options.difficulty, context);
  StatementDealer(puzzle, target, options.clues, random).deal_enough(added, context);
  added.drop_spare();
  if (options.difficulty && added.grade() != options.difficulty) return std::nullopt;
  return Completion{added.terms(), target};
}

}  // namespace

bool can_be_completed(const PlayedPuzzle& puzzle, const Context& context) {
  PuzzleSolver solver(puzzle, context);
  return expected_solution(puzzle, solver).has_value();
}

Completion complete_puzzle(const Puzzle& puzzle, const Context& context, const CompletionOptions& options) {
  // A statement that follows a dialogue only rules out some of the candidates that it left.
  const PlayedPuzzle played = play_dialogue(puzzle, context).puzzle;
  Random random(options.seed, options.number);
  if (!options.varied) return plain_completion(played, random, context);
  for (int tries = 0; tries < most_graded_tries; ++tries) {
    if (auto completion = varied_completion(played, options, random, context)) return *std::move(completion);
  }
  throw CannotBeMet(
      formatted("found no clues that make the puzzle {} in {} tries; its own may leave too little to do",
                difficulty_name(*options.difficulty), most_graded_tries));
}

}  // namespace cluec
