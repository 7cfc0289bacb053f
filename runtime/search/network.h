#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/search/constraint.h"
#include "runtime/search/domains.h"
#include "runtime/support/context.h"

namespace cluec {

/// A puzzle as variables and constraints that propagate. The puzzle's variables come first, then one for each
/// index_of node.
class Network {
 public:
  struct Mark {
    std::size_t changes = 0;
    std::size_t retirements = 0;
  };

  /// The puzzle must outlive it. Statements are the formulas that must hold, free of knowledge.
  Network(const Puzzle& puzzle, std::span<const NodeId> statements, const Context& context);

  const Domains& domains() const { return domains_; }
  /// The node behind a variable that is not the puzzle's own.
  NodeId place_node(int variable) const { return place_nodes_[variable - puzzle_.variable_count()]; }

  int constraint_count() const { return static_cast<int>(constraints_.size()); }
  Constraint& constraint(int index) { return *constraints_[index]; }
  bool is_retired(int constraint) const { return states_[constraint] == State::retired; }
  bool is_permutation(int constraint) const { return constraint < permutation_count_; }

  /// These say whether the constraints can still hold. After they cannot, only undo is valid.
  bool propagate();
  bool decide(int variable, int low, int high);
  Mark mark() const { return {domains_.change_count(), retired_.size()}; }
  void undo_to(Mark mark);

  /// The best of these variables, which are in ascending order, to branch on, unless none is constrained any
  /// more.
  std::optional<int> choose_variable(std::span<const int> variables) const;

 private:
  enum class State : char { idle, queued, retired };

  int variable_of_atom(NodeId atom);
  void add_statement(NodeId statement);
  void add(std::unique_ptr<Constraint> constraint);
  void wake_watchers();
  void adjust_degrees(int constraint, int change);

  const Puzzle& puzzle_;
  Domains domains_;
  std::vector<NodeId> place_nodes_;
  std::unordered_map<NodeId, int> place_variables_;
  std::vector<std::unique_ptr<Constraint>> constraints_;
  int permutation_count_ = 0;
  Int tabulated_cells_ = 0;

  std::vector<std::vector<int>> watchers_;
  std::vector<int> degrees_;  // How many live constraints a variable is in, other than its permutation.
  std::vector<State> states_;
  std::vector<int> queue_;
  std::vector<int> retired_;
  std::size_t changes_seen_ = 0;
};

}  // namespace cluec
