#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "runtime/solve/puzzle_solver.h"

namespace cluec {

struct SubsetOptions {
  std::span<const Lit> fixed;  // Assumed throughout.
  /// Drops each selector only when its turn comes, so that the result does not depend on the solver.
  /// Otherwise all that a proof does not use go at once, which is quicker and tends to leave fewer.
  bool in_order = false;
  /// Switches each selector on or off for good once that is decided, which makes the later trials quicker.
  bool for_good = false;
  /// A trial gives up after this many conflicts, and its selector is then kept.
  std::int64_t conflicts_for_each = INT64_MAX;

  // Any of these may be empty.
  std::function<void(Lit)> on_drop;
  std::function<void(Lit)> on_give_up;
  /// Given a solution of all that are left but one, names selectors that are needed as well.
  std::function<std::vector<Lit>(Solution, Lit)> also_needed;
};

/// The selectors must together leave no solution. Tries to do without each, from the front, and returns
/// those that are needed, in the same order.
std::vector<Lit> minimal_subset(PuzzleSolver& solver, std::vector<Lit> selectors,
                                const SubsetOptions& options = {});

}  // namespace cluec
