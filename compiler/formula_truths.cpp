// The builders of statements, with their constant folding.
#include <algorithm>
#include <utility>

#include "compiler/formula.h"

namespace cluec {
namespace {

/// A node seen as `coefficient * base + offset`.
struct Affine {
  Int coefficient;
  NodeId base;
  Int offset;
};

Affine as_affine(const Formulas& formulas, NodeId id) {
  if (formulas[id].op != Op::sum || formulas[id].operand_count != 1) return {1, id, 0};
  return {formulas.numbers(id)[1], formulas.operands(id)[0], formulas.numbers(id)[0]};
}

}  // namespace

NodeId Formulas::equal(NodeId a, NodeId b) {
  if (a == b) return truth(true);
  if (nodes_[a].high < nodes_[b].low || nodes_[b].high < nodes_[a].low) return truth(false);
  if (nodes_[a].is_constant() || (!nodes_[b].is_constant() && b < a)) std::swap(a, b);
  const Affine left = as_affine(*this, a);
  if (nodes_[b].is_constant()) {
    const Int target = nodes_[b].low - left.offset;
    if (left.base != a) {
      return target % left.coefficient == 0 ? equal(left.base, constant(target / left.coefficient))
                                            : truth(false);
    }
    if (nodes_[a].low == 0 && nodes_[a].high == 1) return target == 1 ? a : negation(a);
  } else if (const Affine right = as_affine(*this, b);
             left.base != a && left.coefficient == right.coefficient && left.offset == right.offset) {
    return equal(left.base, right.base);
  }
  return intern(Op::equal, std::array{a, b}, 0, 0, 1);
}

NodeId Formulas::at_most(NodeId a, NodeId b) {
  if (a == b || nodes_[a].high <= nodes_[b].low) return truth(true);
  if (nodes_[a].low > nodes_[b].high) return truth(false);
  return intern(Op::at_most, std::array{a, b}, 0, 0, 1);
}

NodeId Formulas::member(std::span<const NodeId> operands, TupleSet tuples) {
  if (tuples.size() == 0) return truth(false);
  const std::vector<NodeId> copy(operands.begin(), operands.end());
  tuples_.push_back(std::make_shared<const TupleSet>(std::move(tuples)));
  return intern(Op::member, copy, static_cast<int>(tuples_.size()) - 1, 0, 1);
}

NodeId Formulas::negation(NodeId a) {
  if (nodes_[a].is_constant()) return truth(nodes_[a].low == 0);
  if (nodes_[a].op == Op::negation) return operands(a)[0];
  return intern(Op::negation, {&a, 1}, 0, 0, 1);
}

NodeId Formulas::junction(Op op, std::vector<NodeId> operands) {
  const bool deciding = op == Op::disjunction;
  for (std::size_t i = 0, given = operands.size(); i < given; ++i) {
    const NodeId id = operands[i];
    if (nodes_[id].is_constant() && (nodes_[id].low != 0) == deciding) return truth(deciding);
    if (nodes_[id].op == op)
      operands.insert(operands.end(), this->operands(id).begin(), this->operands(id).end());
  }
  std::erase_if(operands, [&](NodeId id) { return nodes_[id].is_constant() || nodes_[id].op == op; });
  std::ranges::sort(operands);
  operands.erase(std::ranges::unique(operands).begin(), operands.end());
  if (operands.empty()) return truth(!deciding);
  return operands.size() == 1 ? operands[0] : intern(op, operands, 0, 0, 1);
}

NodeId Formulas::conjunction(std::vector<NodeId> operands) {
  return junction(Op::conjunction, std::move(operands));
}

NodeId Formulas::disjunction(std::vector<NodeId> operands) {
  return junction(Op::disjunction, std::move(operands));
}

NodeId Formulas::knows(int agent, std::optional<NodeId> subject, bool at_opening) {
  const NodeId operand = subject.value_or(0);
  return intern(at_opening ? Op::knew : Op::knows, {&operand, subject ? 1U : 0U}, agent, 0, 1);
}

}  // namespace cluec
