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
  AddedClues(PlayedPuzzle puzzle, Solution target, std::optional<Difficulty> level, const Context& context);

  void add(Term clue);

  /// The variables on which the solutions still differ, in ascending order.
  std::vector<VariableId> open_variables();
  bool are_enough();
  /// Goes through clues that are enough, and drops each that the rest can do without.
  void drop_spare();

  std::optional<Difficulty> level() const { return level_; }
  Difficulty grade();
  std::vector<Term> terms() const;

 private:
  struct Clue {
    Term term;
    NodeId formula = 0;
    Lit selector;
    int graded_as = 0;
  };

  bool goes_by_rules() const { return level_ && level_ != Difficulty::expert; }
  std::vector<Lit> selectors() const;
  /// The grader's numbers for the puzzle's constraints and for the clues.
  std::vector<int> graded(const Clue* except = nullptr) const;

  PlayedPuzzle puzzle_;
  Solution target_;
  std::optional<Difficulty> level_;
  const Context& context_;
  PuzzleSolver rivals_;  // Its solutions are all but the target.
  std::optional<Grader> grader_;
  std::vector<int> graded_given_;  // The puzzle's own constraints.
  std::vector<Clue> clues_;
};

}  // namespace cluec
