#include "runtime/check/check.h"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "compiler/evaluate.h"
#include "runtime/check/common_ground.h"
#include "runtime/check/diagnoser.h"
#include "runtime/check/slips.h"
#include "runtime/check/suggestions.h"
#include "runtime/dialogue/dialogue.h"
#include "runtime/solve/puzzle_solver.h"

namespace cluec {
namespace {

std::vector<Solution> solutions_to_count(const PlayedPuzzle& played, const Context& context) {
  std::vector<Solution> solutions;
  for_each_solution(played, context, [&](const Solution& solution) {
    solutions.push_back(solution);
    return solutions.size() <= Ambiguity::most_counted;
  });
  return solutions;
}

/// The least solution and one most like it, so that there are few differences to look at.
std::vector<Solution> close_pair(const std::vector<Solution>& solutions) {
  const Solution& first = *std::min_element(solutions.begin(), solutions.end());
  const auto rank = [&](const Solution& other) {
    const int differences =
        std::inner_product(first.begin(), first.end(), other.begin(), 0, std::plus{}, std::not_equal_to{});
    return std::tuple<bool, int, const Solution&>(differences == 0, differences, other);
  };
  return {first, *std::ranges::min_element(solutions, {}, rank)};
}

std::vector<UnmetExpectation> unmet_by_one(const Puzzle& played, const Solution& solution,
                                           Diagnoser& diagnoser) {
  Evaluator evaluator(played.formulas);
  evaluator.load(solution);
  std::vector<UnmetExpectation> unmet;
  for (int expectation = 0; expectation < std::ssize(played.expectations); ++expectation) {
    if (evaluator.holds(played.expectations[expectation].formula)) continue;
    unmet.push_back({expectation, true, diagnoser.ruling_out(expectation)});
  }
  return unmet;
}

std::vector<UnmetExpectation> unmet_by_some(const PlayedPuzzle& played, Diagnoser& diagnoser,
                                            const Context& context) {
  if (played.expectations.empty()) return {};
  PuzzleSolver solver(played, constraints_of(played), context);
  const auto is_possible = [&](Lit claim) { return solver.solve({&claim, 1}).has_value(); };
  std::vector<UnmetExpectation> unmet;
  for (int expectation = 0; expectation < std::ssize(played.expectations); ++expectation) {
    const Lit met = solver.literal(played.expectations[expectation].formula);
    if (!is_possible(~met)) continue;
    unmet.push_back({expectation, !is_possible(met)});
    if (unmet.back().ruled_out) unmet.back().because = diagnoser.ruling_out(expectation);
  }
  return unmet;
}

void check_several(Puzzle& puzzle, PlayedPuzzle& played, Diagnoser& diagnoser, CheckResult& result,
                   const Context& context) {
  context.report("several solutions; counting them");
  const std::vector<Solution> solutions = solutions_to_count(played, context);
  const bool all = solutions.size() <= Ambiguity::most_counted;
  result.solved.solutions = close_pair(solutions);
  result.ambiguity.count = solutions.size();
  result.ambiguity.fixed = common_ground(played, solutions, all, context);
  if (all) result.ambiguity.symmetry = symmetry_of(played, solutions);
  context.report("several solutions; looking for clues to add");
  suggest_clues(played, result.ambiguity, context);
  result.slips = too_loose(puzzle, solutions, diagnoser);
  result.unmet = unmet_by_some(played, diagnoser, context);
}

}  // namespace

CheckResult check_puzzle(const Puzzle& puzzle, const Context& context) {
  PlayedDialogue played = play_dialogue(puzzle, context);
  // Trying other readings adds formulas, which needs a copy. Without knowledge, the played puzzle is one.
  std::optional<Puzzle> dialogue;
  if (puzzle.is_dialogue()) dialogue = puzzle;
  Puzzle& written = dialogue ? *dialogue : played.puzzle;
  const std::unique_ptr<Diagnoser> diagnoser =
      dialogue ? replay_diagnoser(written, played.ran_out, context) : core_diagnoser(played.puzzle, context);

  CheckResult result{.solved = solve(played.puzzle, context)};
  switch (result.solved.status) {
    case Status::unique:
      context.report("exactly one solution; looking for spare clues");
      result.spare = diagnoser->spare_clues(result.solved.solutions[0]);
      result.unmet = unmet_by_one(played.puzzle, result.solved.solutions[0], *diagnoser);
      if (!result.unmet.empty()) result.slips = upside_down(written, *diagnoser);
      break;
    case Status::none:
      context.report("no solution; looking for the clues that conflict");
      result.conflict = diagnoser->conflict();
      result.slips = too_strict(written, result.conflict, *diagnoser);
      break;
    case Status::multiple: check_several(written, played.puzzle, *diagnoser, result, context); break;
  }
  return result;
}

}  // namespace cluec
