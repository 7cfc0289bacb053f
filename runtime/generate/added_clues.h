#pragma once

#include <optional>
#include <span>
#include <vector>

#include "runtime/explain/difficulty.h"
#include "runtime/solve/puzzle_solver.h"

namespace cluec {

/// Statements on trial as additions to a puzzle without knowledge. All are true of one target solution.
class AddedClues {
 public:
  /// With a `level` below expert, the clues are enough only if its rules solve the puzzle.
  AddedClues(Puzzle puzzle, Solution target, std::optional<Difficulty> level, const Context& context);

  void add(Term clue);

  /// The variables on which the solutions still differ, in ascending order.
  std::vector<int> open_variables();
  bool are_enough() { return are_enough(all_but(std::nullopt)); }
  /// Goes through clues that are enough, and drops each that the rest can do without.
  void drop_spare();

  Difficulty grade();
  std::vector<Term> terms() const;

 private:
  struct Clue {
    Term term;
    Lit selector;
    int graded_as = 0;
    bool in_proof = true;  // The last proof that the target stands alone may have used it.
  };

  std::vector<Clue*> all_but(std::optional<std::size_t> index);
  bool are_enough(const std::vector<Clue*>& clues);
  std::vector<int> graded(const std::vector<Clue*>& clues) const;
  std::optional<Solution> solve(const std::vector<Clue*>& clues, Lit also);

  Puzzle puzzle_;
  Solution target_;
  std::optional<Difficulty> level_;
  PuzzleSolver solver_;
  Lit not_target_;
  std::optional<Grader> grader_;
  std::vector<int> graded_given_;  // The puzzle's own constraints.
  std::vector<Clue> clues_;
};

}  // namespace cluec
