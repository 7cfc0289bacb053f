#pragma once

#include <optional>
#include <span>
#include <vector>

#include "runtime/solve/puzzle_solver.h"

namespace cluec {

/// A solver in which statements can be switched off. Lists of statements are in ascending order.
class Switchboard {
 public:
  /// The `fixed` statements always hold, and those in neither list never need to.
  Switchboard(const Puzzle& puzzle, std::span<const int> fixed, std::vector<int> switched,
              const Context& context);

  PuzzleSolver& solver() { return solver_; }
  const std::vector<int>& switched() const { return switched_; }

  /// These take switches away, which makes later solves quicker. The statements may come in any order.
  void fix_on(std::vector<int> statements) { fix(std::move(statements), true); }
  void fix_off(std::vector<int> statements) { fix(std::move(statements), false); }

  /// With every switch on but that of `except`, and with the assumptions.
  std::optional<Solution> solve(std::optional<int> except = std::nullopt, std::vector<Lit> assumptions = {});
  /// After solve found nothing: the switched statements that its proof used.
  std::vector<int> proof() const;

 private:
  void fix(std::vector<int> statements, bool on);

  PuzzleSolver solver_;
  std::vector<int> switched_;
  std::vector<Lit> selectors_;  // By statement.
};

}  // namespace cluec
