#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <vector>

#include "compiler/evaluate.h"
#include "runtime/support/context.h"

namespace cluec {

/// Tries small changes to an assignment: two items swapped, or one unknown altered. Each finding saves a call
/// of the solver. It misses some, and gives up after a fixed amount of work.
class Neighbours {
 public:
  /// The puzzle must be free of knowledge, and outlive this. Like its candidate tables, `given` must always
  /// hold.
  Neighbours(const Puzzle& puzzle, std::optional<NodeId> given, const Context& context);

  /// From now on, it does not matter whether the statement holds.
  void ignore(int statement) { ignored_[statement] = true; }

  /// For each variable, whether some change to it leaves a solution.
  std::vector<bool> loose_variables(Solution solution);

  /// Statements that some assignment breaks while it keeps all others. Each is reported only once. The search
  /// starts from an assignment that breaks nothing, or only `broken`, and goes on from each that it finds.
  std::vector<int> sole_obstacles(Solution start, std::optional<int> broken);

 private:
  using Change = std::initializer_list<int>;  // Its variables.
  using Visit = std::function<void(Change)>;

  void index(int constraint);
  /// Makes each change to the variable, and undoes it after the visit.
  void vary(Solution& assignment, int variable, const Visit& visit);
  /// The constraints on the changed variables that are broken, up to two.
  std::vector<int> broken_by(const Solution& assignment, Change change);

  const Puzzle& puzzle_;
  const Context& context_;
  std::vector<NodeId> constraints_;  // The statements come first.
  std::vector<bool> ignored_;
  std::vector<bool> reported_;
  std::vector<int> sizes_;                   // Of each constraint, in nodes.
  std::vector<std::vector<int>> variables_;  // Of each constraint.
  std::vector<std::vector<int>> users_;      // For each variable, the constraints that read it.
  Evaluator evaluator_;
  std::int64_t work_ = 0;
};

}  // namespace cluec
