#include "runtime/explain/mistakes.h"

#include <algorithm>

#include "runtime/explain/short_lists.h"
#include "runtime/solve/minimal_subset.h"
#include "runtime/solve/puzzle_solver.h"

namespace cluec {
namespace {

/// Statements, each with a selector.
struct Selection {
  std::vector<int> statements;
  std::vector<Lit> selectors;

  std::vector<int> statements_of(const std::vector<Lit>& chosen) const {
    std::vector<int> found;
    for (std::size_t i = 0; i < selectors.size(); ++i) {
      if (is_listed_in(chosen, selectors[i])) found.push_back(statements[i]);
    }
    return found;
  }
};

/// The clue after which the assumptions can no longer hold, unless they never could.
std::vector<Lit> fatal_clue(PuzzleSolver& solver, const std::vector<Lit>& clues, std::vector<Lit> assumed) {
  std::vector<Lit> last;
  for (auto clue = clues.begin(); solver.solve(assumed); ++clue) {
    assumed.push_back(*clue);
    last = {*clue};
  }
  return last;
}

}  // namespace

std::vector<Mistake> find_mistakes(const PlayedPuzzle& puzzle, bool in_order, const Context& context) {
  if (std::ranges::none_of(puzzle.statements, &Statement::assumed)) return {};
  PuzzleSolver solver(puzzle, context);
  Selection clues;
  Selection assumptions;
  for (int index = 0; index < std::ssize(puzzle.statements); ++index) {
    Selection& selection = puzzle.statements[index].assumed ? assumptions : clues;
    selection.statements.push_back(index);
    selection.selectors.push_back(solver.selector(puzzle.statements[index].formula));
  }
  if (!solver.solve(clues.selectors)) return {};

  std::vector<Mistake> mistakes;
  const auto blame = [&](const std::vector<Lit>& wrong) {
    const std::vector<Lit> broken = in_order ? fatal_clue(solver, clues.selectors, wrong)
                                             : minimal_subset(solver, clues.selectors, {.fixed = wrong});
    mistakes.push_back({assumptions.statements_of(wrong), clues.statements_of(broken)});
  };
  for (const Lit assumption : assumptions.selectors) {
    std::vector<Lit> together = clues.selectors;
    together.push_back(assumption);
    if (!solver.solve(together)) blame({assumption});
  }
  if (mistakes.empty()) blame(minimal_subset(solver, assumptions.selectors, {.fixed = clues.selectors}));
  return mistakes;
}

}  // namespace cluec
