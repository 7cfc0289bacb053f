#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "compiler/number.h"
#include "compiler/tuple_set.h"

namespace cluec {

/// Names a node in Formulas. Operands always have smaller ids than the nodes that use them.
using NodeId = int;

/// Every node has an integer value; truth is 1 and falsehood 0.
enum class Op : std::uint8_t {
  constant,     // `low`.
  variable,     // The value of variable `data`, from 0.
  index_of,     // Which of the other operands, from 0, equals the first. Exactly one does.
  lookup,       // numbers()[operand].
  sum,          // numbers()[0], plus each operand times the number after that.
  product,      // Two operands.
  remainder,    // Never negative; the second operand is always positive.
  choice,       // The second operand if the first holds, else the third.
  equal,        // Two operands.
  at_most,      // first <= second.
  member,       // The operands form one of tuples().
  negation,     // One operand.
  conjunction,  // Two or more operands.
  disjunction,  // Two or more operands.
  knows,        // Agent `data` knows the operand's value now; without an operand, the whole solution.
  knew,         // The same at the opening.
};

/// The variable and index_of nodes that a formula depends on, in ascending order, if they are few.
struct FewAtoms {
  static constexpr int capacity = 3;
  std::array<NodeId, capacity> ids{};
  int count = 0;  // capacity + 1 stands for any more, and for knowledge.

  bool complete() const { return count <= capacity; }
  std::span<const NodeId> list() const { return {ids.data(), static_cast<std::size_t>(count)}; }
};

struct Node {
  Int low = 0;  // Bounds on its value.
  Int high = 0;
  FewAtoms atoms;
  int first_operand = 0;
  int operand_count = 0;
  int data = 0;
  std::uint16_t depth = 0;
  Op op = Op::constant;
  bool has_knowledge = false;

  bool is_atom() const { return op == Op::variable || op == Op::index_of; }
  bool fits_64_bits() const { return low >= INT64_MIN && high <= INT64_MAX; }
  bool is_constant() const { return op == Op::constant; }
  bool is_knowledge() const { return op == Op::knows || op == Op::knew; }
};

struct Addend {
  Int coefficient;
  NodeId node;
};

/// All formulas of a puzzle, as one graph that only grows. The builders fold constants, return the same id
/// for the same formula, and throw LimitExceeded if a value could pass max_magnitude.
/// Building invalidates the references and spans that the readers return.
class Formulas {
 public:
  int size() const { return static_cast<int>(nodes_.size()); }
  const Node& operator[](NodeId id) const { return nodes_[id]; }
  std::span<const NodeId> operands(NodeId id) const {
    return {operands_.data() + nodes_[id].first_operand, static_cast<std::size_t>(nodes_[id].operand_count)};
  }
  std::span<const Int> numbers(NodeId id) const { return *numbers_[nodes_[id].data]; }
  const TupleSet& tuples(NodeId id) const { return *tuples_[nodes_[id].data]; }

  NodeId constant(Int value);
  NodeId truth(bool value) { return constant(value ? 1 : 0); }
  NodeId variable(int variable, int value_count);
  NodeId index_of(NodeId needle, std::span<const NodeId> haystack);
  /// `index` must stay within the table. An evenly spaced table becomes a sum.
  NodeId lookup(NodeId index, std::vector<Int> table);
  NodeId sum(std::span<const Addend> addends, Int offset = 0);
  NodeId linear(Int coefficient, NodeId node, Int offset = 0);
  NodeId difference(NodeId a, NodeId b);
  NodeId product(NodeId a, NodeId b);
  NodeId remainder(NodeId dividend, NodeId divisor);
  NodeId choice(NodeId condition, NodeId if_true, NodeId if_false);
  NodeId absolute(NodeId a);
  NodeId minimum(NodeId a, NodeId b);
  NodeId maximum(NodeId a, NodeId b);

  /// On truths, this is "if and only if".
  NodeId equal(NodeId a, NodeId b);
  NodeId at_most(NodeId a, NodeId b);
  NodeId less(NodeId a, NodeId b) { return negation(at_most(b, a)); }
  NodeId member(std::span<const NodeId> operands, TupleSet tuples);
  NodeId negation(NodeId a);
  NodeId conjunction(std::vector<NodeId> operands);
  NodeId disjunction(std::vector<NodeId> operands);
  /// "Knows that P" is P together with knowing P's value.
  NodeId knows(int agent, std::optional<NodeId> subject, bool at_opening);

  /// The node `id` over other operands.
  NodeId with_operands(NodeId id, std::vector<NodeId> operands);

 private:
  NodeId junction(Op op, std::vector<NodeId> operands);
  NodeId bounded_choice(NodeId condition, NodeId if_true, NodeId if_false, Int low, Int high);
  NodeId intern(Op op, std::span<const NodeId> operands, int data, Int low, Int high);
  NodeId intern_with_numbers(Op op, std::span<const NodeId> operands, std::vector<Int> numbers, Int low,
                             Int high);
  std::size_t hash(NodeId id) const;
  bool same(NodeId a, NodeId b) const;
  void grow_index();
  void inherit_from_operands(NodeId id);

  std::vector<Node> nodes_;
  std::vector<NodeId> operands_;
  std::vector<std::shared_ptr<const std::vector<Int>>> numbers_;
  std::vector<std::shared_ptr<const TupleSet>> tuples_;
  std::vector<NodeId> index_;  // An open-addressed set of all nodes.
};

/// The nodes under the roots, the roots included, in ascending order. What is known is left out, since it is
/// judged over other solutions. With `stop_at_atoms`, so are the operands of index_of.
std::vector<NodeId> nodes_under(const Formulas& formulas, std::span<const NodeId> roots,
                                bool stop_at_atoms = false);

/// The variables among the nodes under a formula, in ascending order.
std::vector<int> variables_under(const Formulas& formulas, NodeId formula);

/// The parts of a conjunction, or the formula itself.
std::vector<NodeId> conjuncts(const Formulas& formulas, NodeId formula);

}  // namespace cluec
