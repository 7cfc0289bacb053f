// The builders of values, with their constant folding and interval analysis.
#include <algorithm>
#include <utility>

#include "compiler/formula.h"

namespace cluec {
namespace {

// Longer sums stay nested, so that building one term at a time is not quadratic.
constexpr int max_inlined_addends = 16;

bool is_evenly_spaced(const std::vector<Int>& table) {
  for (std::size_t i = 2; i < table.size(); ++i) {
    if (table[i] - table[i - 1] != table[1] - table[0]) return false;
  }
  return true;
}

/// The addends with constants and short sums opened up, in order of their nodes.
std::vector<Addend> flattened(const Formulas& formulas, std::span<const Addend> addends, Int& offset) {
  std::vector<Addend> flat;
  flat.reserve(addends.size() + 2);
  for (const auto& [coefficient, id] : addends) {
    const Node& node = formulas[id];
    if (node.is_constant()) {
      offset = checked_add(offset, checked_multiply(coefficient, node.low));
    } else if (node.op == Op::sum && node.operand_count <= max_inlined_addends) {
      offset = checked_add(offset, checked_multiply(coefficient, formulas.numbers(id)[0]));
      for (int i = 0; i < node.operand_count; ++i) {
        flat.push_back(
            {checked_multiply(coefficient, formulas.numbers(id)[i + 1]), formulas.operands(id)[i]});
      }
    } else {
      flat.push_back({coefficient, id});
    }
  }
  std::ranges::sort(flat, {}, &Addend::node);
  return flat;
}

}  // namespace

NodeId Formulas::constant(Int value) {
  return intern(Op::constant, {}, 0, value, value);
}

NodeId Formulas::variable(int variable, int value_count) {
  return intern(Op::variable, {}, variable, 0, value_count - 1);
}

NodeId Formulas::index_of(NodeId needle, std::span<const NodeId> haystack) {
  const auto found = std::ranges::find(haystack, needle);
  if (found != haystack.end()) return constant(found - haystack.begin());
  std::vector<NodeId> operands{needle};
  operands.insert(operands.end(), haystack.begin(), haystack.end());
  return intern(Op::index_of, operands, 0, 0, std::ssize(haystack) - 1);
}

NodeId Formulas::lookup(NodeId index, std::vector<Int> table) {
  if (table.size() == 1) return constant(table[0]);
  if (is_evenly_spaced(table)) return linear(table[1] - table[0], index, table[0]);
  const auto clamped = [&](Int place) {
    return static_cast<int>(std::clamp<Int>(place, 0, table.size() - 1));
  };
  const auto [low, high] = std::minmax_element(table.begin() + clamped(nodes_[index].low),
                                               table.begin() + clamped(nodes_[index].high) + 1);
  const Int least = *low;
  const Int greatest = *high;
  return intern_with_numbers(Op::lookup, {&index, 1}, std::move(table), least, greatest);
}

NodeId Formulas::sum(std::span<const Addend> addends, Int offset) {
  const std::vector<Addend> flat = flattened(*this, addends, offset);
  std::vector<NodeId> operands;
  std::vector<Int> numbers;
  numbers.reserve(flat.size() + 1);
  numbers.push_back(offset);
  Int low = offset;
  Int high = offset;
  for (std::size_t i = 0; i < flat.size();) {
    const NodeId node = flat[i].node;
    Int coefficient = 0;
    for (; i < flat.size() && flat[i].node == node; ++i)
      coefficient = checked_add(coefficient, flat[i].coefficient);
    if (coefficient == 0) continue;
    operands.push_back(node);
    numbers.push_back(coefficient);
    const Int at_low = checked_multiply(coefficient, nodes_[node].low);
    const Int at_high = checked_multiply(coefficient, nodes_[node].high);
    low = checked_add(low, std::min(at_low, at_high));
    high = checked_add(high, std::max(at_low, at_high));
  }
  if (operands.size() == 1 && offset == 0 && numbers[1] == 1) return operands[0];
  return intern_with_numbers(Op::sum, operands, std::move(numbers), low, high);
}

NodeId Formulas::linear(Int coefficient, NodeId node, Int offset) {
  if (coefficient == 1 && offset == 0) return node;
  return sum(std::array{Addend{coefficient, node}}, offset);
}

NodeId Formulas::difference(NodeId a, NodeId b) {
  return sum(std::array{Addend{1, a}, Addend{-1, b}});
}

NodeId Formulas::product(NodeId a, NodeId b) {
  const Node left = nodes_[a];
  const Node right = nodes_[b];
  if (left.is_constant()) return linear(left.low, b);
  if (right.is_constant()) return linear(right.low, a);
  const auto [low, high] =
      std::minmax({checked_multiply(left.low, right.low), checked_multiply(left.low, right.high),
                   checked_multiply(left.high, right.low), checked_multiply(left.high, right.high)});
  const Int least = a == b ? std::max<Int>(low, 0) : low;
  return intern(Op::product, std::array{std::min(a, b), std::max(a, b)}, 0, least, high);
}

NodeId Formulas::remainder(NodeId dividend, NodeId divisor) {
  const Node top = nodes_[dividend];
  const Node bottom = nodes_[divisor];
  if (top.is_constant() && bottom.is_constant()) return constant(floor_mod(top.low, bottom.low));
  if (top.low >= 0 && top.high < bottom.low) return dividend;
  const Int high = top.low >= 0 ? std::min(top.high, bottom.high - 1) : bottom.high - 1;
  return intern(Op::remainder, std::array{dividend, divisor}, 0, 0, high);
}

NodeId Formulas::bounded_choice(NodeId condition, NodeId if_true, NodeId if_false, Int low, Int high) {
  if (nodes_[condition].is_constant()) return nodes_[condition].low != 0 ? if_true : if_false;
  if (if_true == if_false) return if_true;
  return intern(Op::choice, std::array{condition, if_true, if_false}, 0, low, high);
}

NodeId Formulas::choice(NodeId condition, NodeId if_true, NodeId if_false) {
  return bounded_choice(condition, if_true, if_false, std::min(nodes_[if_true].low, nodes_[if_false].low),
                        std::max(nodes_[if_true].high, nodes_[if_false].high));
}

NodeId Formulas::absolute(NodeId a) {
  const Node node = nodes_[a];
  if (node.low >= 0) return a;
  const NodeId opposite = linear(-1, a);
  if (node.high <= 0) return opposite;
  return bounded_choice(at_most(constant(0), a), a, opposite, 0, std::max(node.high, -node.low));
}

NodeId Formulas::minimum(NodeId a, NodeId b) {
  const NodeId first_is_less = at_most(a, b);
  return bounded_choice(first_is_less, a, b, std::min(nodes_[a].low, nodes_[b].low),
                        std::min(nodes_[a].high, nodes_[b].high));
}

NodeId Formulas::maximum(NodeId a, NodeId b) {
  const NodeId first_is_less = at_most(a, b);
  return bounded_choice(first_is_less, b, a, std::max(nodes_[a].low, nodes_[b].low),
                        std::max(nodes_[a].high, nodes_[b].high));
}

}  // namespace cluec
