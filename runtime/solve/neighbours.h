#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "compiler/evaluate.h"
#include "runtime/support/context.h"

namespace cluec {

/// Tries small changes to an assignment: two items swapped, or one unknown altered. Each finding saves a call
/// of the solver. It misses some, and gives up after a fixed amount of work.
class Neighbours {
 public:
  using Change = std::span<const VariableId>;

  /// The constraints are named by their place in this list. The puzzle must outlive this.
  Neighbours(const Puzzle& puzzle, std::vector<NodeId> constraints, const Context& context);

  /// From now on, it does not matter whether the constraint holds.
  void ignore(int constraint) { ignored_[constraint] = true; }

  /// Changes one variable of a solution in each way that leaves a solution, until `visit` returns false.
  /// The visitor finds the change made in `solution`; it is undone afterwards.
  void for_each_nearby(Solution& solution, VariableId variable, const std::function<bool(Change)>& visit);

  /// Those of the first `switched` constraints that some assignment breaks while it keeps all others. Each is
  /// reported only once. The search starts from an assignment that breaks nothing, or only `broken`, and goes
  /// on from each that it finds.
  std::vector<int> sole_obstacles(int switched, Solution start, std::optional<int> broken);

 private:
  /// Makes each change to the variable, and undoes it after the visit.
  void vary(Solution& assignment, VariableId variable, const std::function<bool(Change)>& visit);
  /// The constraints on the changed variables that are broken, up to two.
  std::vector<int> broken_by(const Solution& assignment, Change change);

  const Puzzle& puzzle_;
  const Context& context_;
  std::vector<NodeId> constraints_;
  std::vector<bool> ignored_;
  std::vector<bool> reported_;
  std::vector<int> sizes_;                          // Of each constraint, in nodes.
  std::vector<std::vector<VariableId>> variables_;  // Of each constraint.
  std::vector<std::vector<int>> users_;             // For each variable, the constraints that read it.
  std::vector<const OneEach*> structure_of_;        // For each variable; null for one that is free.
  Evaluator evaluator_;
  std::int64_t work_ = 0;
};

}  // namespace cluec
