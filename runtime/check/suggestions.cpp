#include "runtime/check/suggestions.h"

#include <algorithm>

#include "compiler/write_source.h"
#include "runtime/generate/complete.h"
#include "runtime/generate/plain_facts.h"
#include "runtime/solve/puzzle_solver.h"

namespace cluec {
namespace {

/// Picking the fewest facts takes several solves for each open variable.
constexpr int most_open_to_pick_from = 250;

std::vector<Term> facts_for_all_open(const Puzzle& puzzle, const CommonGround& fixed,
                                     const Solution& solution) {
  std::vector<bool> follows(solution.size());
  for (const std::vector<ItemId>& items : fixed.linked) {
    for (const ItemId item : std::span(items).subspan(1)) follows[puzzle.variable_of_item(item)] = true;
  }
  std::vector<Term> facts;
  for (VariableId variable = 0; variable < puzzle.variable_count(); ++variable) {
    if (!fixed.values[variable] && !follows[variable])
      facts.push_back(fact_about(puzzle, variable, solution[variable]));
  }
  return facts;
}

/// None if the expectations cannot all be met.
std::vector<Term> facts_to_add(const PlayedPuzzle& puzzle, const CommonGround& fixed,
                               const Context& context) {
  const bool few_open =
      std::count(fixed.values.begin(), fixed.values.end(), std::nullopt) <= most_open_to_pick_from;
  if (few_open && puzzle.expectations.empty()) return complete_puzzle(puzzle, context).clues;
  PuzzleSolver solver(puzzle, constraints_of(puzzle), context);
  for (const Statement& expectation : puzzle.expectations) solver.require(expectation.formula);
  const std::optional<Solution> expected = solver.solve();
  if (!expected) return {};
  return few_open ? complete_puzzle(puzzle, context).clues : facts_for_all_open(puzzle, fixed, *expected);
}

}  // namespace

void suggest_clues(const PlayedPuzzle& puzzle, Ambiguity& ambiguity, const Context& context) {
  std::vector<Term> facts = facts_to_add(puzzle, ambiguity.fixed, context);
  ambiguity.leads_to_expected = !puzzle.expectations.empty() && !facts.empty();
  if (facts.empty()) {
    PlayedPuzzle unconstrained = puzzle;
    unconstrained.expectations.clear();
    facts = facts_to_add(unconstrained, ambiguity.fixed, context);
  }
  for (const Term& fact : facts) ambiguity.suggestions.push_back(term_source(puzzle, fact));
}

}  // namespace cluec
