#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "compiler/distinct_sets.h"
#include "compiler/puzzle.h"
#include "runtime/search/constraint.h"
#include "runtime/search/domains.h"
#include "runtime/support/context.h"

namespace cluec {

/// A puzzle as variables and constraints that propagate. The puzzle's variables come first, then one for each
/// index_of node, and for each computed row that such a node looks for.
class Network {
 public:
  struct Mark {
    std::size_t changes = 0;
    std::size_t retirements = 0;
  };

  /// The parts must hold. The puzzle must outlive it.
  Network(const Puzzle& puzzle, const DistinctSets& parts, const Context& context);

  const Domains& domains() const { return domains_; }
  /// The node behind a variable that is not the puzzle's own.
  NodeId node_of(int variable) const { return added_nodes_[variable - puzzle_.variable_count()]; }

  int constraint_count() const { return static_cast<int>(constraints_.size()); }
  Constraint& constraint(int index) { return *constraints_[index]; }
  const std::vector<int>& watchers(int variable) const { return watchers_[variable]; }
  bool is_retired(int constraint) const { return states_[constraint] == State::retired; }
  /// Whether one of the parts that are in no set holds for all the values that its variables have left.
  bool is_settled(std::size_t part) const { return is_retired(constraint_of_part_[part]); }

  /// These say whether the constraints can still hold. After they cannot, only undo is valid.
  bool propagate();
  bool decide(int variable, int low, int high);
  bool exclude(int variable, int value);
  /// How many times a constraint has been asked to propagate.
  std::size_t work() const { return work_; }
  Mark mark() const { return {domains_.change_count(), retired_.size()}; }
  void undo_to(Mark mark);

  /// The best of these variables, which are in ascending order, to branch on, unless none is constrained any
  /// more.
  std::optional<int> choose_variable(std::span<const int> variables) const;

 private:
  enum class State : char { idle, queued, retired };

  bool is_structure(int constraint) const { return constraint < std::ssize(puzzle_.structure); }
  int variable_of(NodeId node);
  void add_statement(const Formulas& formulas, NodeId statement);
  void add_set(const DistinctSet& set);
  Formulas& own_formulas();
  void add(std::unique_ptr<Constraint> constraint);
  void enqueue(int constraint);
  void wake_watchers();
  void adjust_degrees(int constraint, int change);

  const Puzzle& puzzle_;
  Domains domains_;
  std::vector<NodeId> added_nodes_;
  std::unordered_map<NodeId, int> added_variables_;
  std::unique_ptr<Formulas> own_formulas_;  // A copy of the puzzle's, made only if it must build more.
  std::vector<std::unique_ptr<Constraint>> constraints_;
  std::vector<int> constraint_of_part_;
  TableCache tables_;
  Int tabulated_cells_ = 0;

  std::vector<std::vector<int>> watchers_;
  std::vector<int> degrees_;  // How many live constraints a variable is in, other than the structure.
  std::vector<bool> in_structure_;
  std::vector<State> states_;
  std::vector<std::uint8_t> is_large_;
  std::array<std::vector<int>, 2> queues_;  // The small constraints, and the large.
  std::vector<int> retired_;
  std::size_t changes_seen_ = 0;
  std::size_t work_ = 0;
};

}  // namespace cluec
