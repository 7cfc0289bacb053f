#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "runtime/solve/neighbours.h"
#include "runtime/solve/puzzle_solver.h"

namespace cluec {

/// A solver in which statements can be switched off. Lists of statements are in ascending order.
class Switchboard {
 public:
  /// The `fixed` statements always hold, and those in neither list never need to.
  Switchboard(const PlayedPuzzle& puzzle, std::span<const int> fixed, std::vector<int> switched,
              const Context& context);

  PuzzleSolver& solver() { return solver_; }
  const std::vector<int>& switched() const { return switched_; }

  /// Takes switches away, which makes later solves quicker. The statements may come in any order.
  void fix_on(std::vector<int> statements);

  /// With every switch on but those of `except`, and with the assumptions.
  PuzzleSolver::Attempt solve(std::span<const int> except = {}, std::vector<Lit> assumptions = {},
                              std::int64_t conflicts = INT64_MAX);
  /// After solve proved that there is no solution: the switched statements that its proof used.
  std::vector<int> proof() const;

  struct Dropped {
    std::vector<int> statements;
    bool gave_up = false;  // On some that were kept.
  };
  /// There must be no solution. Switches statements off for good, the last first, as long as that stays so.
  /// The first constraints of `neighbours` are the puzzle's statements.
  Dropped drop_unneeded(Neighbours& neighbours, std::int64_t conflicts_for_each = INT64_MAX);

 private:
  PuzzleSolver solver_;
  std::vector<int> switched_;
  std::vector<Lit> selectors_;  // By statement.
};

}  // namespace cluec
