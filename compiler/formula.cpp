// The graph itself: storing each formula once, and walking it.
#include "compiler/formula.h"

#include <algorithm>
#include <utility>

namespace cluec {
namespace {

constexpr NodeId vacant = -1;
// Readers recurse, so this guards the stack. The deepest nesting that the language allows stays below it.
constexpr int max_depth = 2500;

std::size_t mixed(std::size_t hash, Int value) {
  hash = (hash ^ static_cast<std::size_t>(value)) * 0x9e3779b97f4a7c15;
  return hash ^ (hash >> 29);
}

bool has_numbers(Op op) {
  return op == Op::lookup || op == Op::sum;
}

void merge(FewAtoms& into, const FewAtoms& other) {
  std::array<NodeId, 2 * FewAtoms::capacity> both{};
  if (!into.complete() || !other.complete()) {
    into.count = FewAtoms::capacity + 1;
    return;
  }
  const auto end = std::ranges::set_union(into.list(), other.list(), both.begin()).out;
  into.count = std::min(static_cast<int>(end - both.begin()), FewAtoms::capacity + 1);
  std::copy_n(both.begin(), FewAtoms::capacity, into.ids.begin());
}

}  // namespace

std::size_t Formulas::hash(NodeId id) const {
  const Node& node = nodes_[id];
  std::size_t result = mixed(mixed(0, static_cast<Int>(node.op)), node.is_constant() ? node.low : 0);
  for (const NodeId operand : operands(id)) result = mixed(result, operand);
  if (!has_numbers(node.op)) return mixed(result, node.data);
  for (const Int number : numbers(id)) result = mixed(result, number);
  return result;
}

bool Formulas::same(NodeId a, NodeId b) const {
  const Node& first = nodes_[a];
  const Node& second = nodes_[b];
  if (first.op != second.op || !std::ranges::equal(operands(a), operands(b))) return false;
  if (first.is_constant()) return first.low == second.low;
  return has_numbers(first.op) ? std::ranges::equal(numbers(a), numbers(b)) : first.data == second.data;
}

void Formulas::grow_index() {
  index_.assign(std::max<std::size_t>(512, index_.size() * 2), vacant);
  nodes_.reserve(index_.size() / 2);
  for (NodeId id = 0; id < size(); ++id) {
    std::size_t slot = hash(id) & (index_.size() - 1);
    while (index_[slot] != vacant) slot = (slot + 1) & (index_.size() - 1);
    index_[slot] = id;
  }
}

void Formulas::inherit_from_operands(NodeId id) {
  Node& node = nodes_[id];
  node.has_knowledge = node.is_knowledge();
  for (const NodeId operand : operands(id)) {
    node.depth = std::max<std::uint16_t>(node.depth, nodes_[operand].depth + 1);
    node.has_knowledge |= nodes_[operand].has_knowledge;
    merge(node.atoms, nodes_[operand].atoms);
  }
  if (node.is_atom()) node.atoms = {{id}, 1};
  if (node.is_knowledge()) node.atoms.count = FewAtoms::capacity + 1;
}

NodeId Formulas::intern(Op op, std::span<const NodeId> operands, int data, Int low, Int high) {
  if (low == high && op != Op::constant) return constant(low);
  if (std::ranges::any_of(operands, [&](NodeId operand) { return nodes_[operand].depth >= max_depth; })) {
    throw LimitExceeded("this is too deeply nested: the limit is 200 levels");
  }
  if (2 * nodes_.size() >= index_.size()) grow_index();
  const NodeId id = size();
  nodes_.push_back({.low = low,
                    .high = high,
                    .first_operand = static_cast<int>(operands_.size()),
                    .operand_count = static_cast<int>(operands.size()),
                    .data = data,
                    .op = op});
  operands_.insert(operands_.end(), operands.begin(), operands.end());

  std::size_t slot = hash(id) & (index_.size() - 1);
  while (index_[slot] != vacant && !same(index_[slot], id)) slot = (slot + 1) & (index_.size() - 1);
  if (index_[slot] == vacant) {
    inherit_from_operands(id);
    return index_[slot] = id;
  }
  operands_.resize(nodes_.back().first_operand);
  nodes_.pop_back();
  return index_[slot];
}

NodeId Formulas::intern_with_numbers(Op op, std::span<const NodeId> operands, std::vector<Int> numbers,
                                     Int low, Int high) {
  if (low == high) return constant(low);
  const NodeId next = size();
  numbers_.push_back(std::make_shared<const std::vector<Int>>(std::move(numbers)));
  const NodeId id = intern(op, operands, static_cast<int>(numbers_.size()) - 1, low, high);
  if (id != next) numbers_.pop_back();
  return id;
}

NodeId Formulas::with_operands(NodeId id, std::vector<NodeId> operands) {
  const Node node = nodes_[id];
  if (std::ranges::equal(operands, this->operands(id))) return id;
  switch (node.op) {
    case Op::negation: return negation(operands[0]);
    case Op::conjunction:
    case Op::disjunction: return junction(node.op, std::move(operands));
    case Op::equal: return equal(operands[0], operands[1]);
    case Op::choice: return bounded_choice(operands[0], operands[1], operands[2], node.low, node.high);
    default: return intern(node.op, operands, node.data, node.low, node.high);
  }
}

// Taking the highest id first brings a node's repeats together, so no set of visited nodes is needed.
std::vector<NodeId> nodes_under(const Formulas& formulas, std::span<const NodeId> roots, bool stop_at_atoms) {
  std::vector<NodeId> found;
  std::vector<NodeId> heap(roots.begin(), roots.end());
  found.reserve(16);
  heap.reserve(16);
  std::ranges::make_heap(heap);
  while (!heap.empty()) {
    std::ranges::pop_heap(heap);
    const NodeId id = heap.back();
    heap.pop_back();
    if (!found.empty() && found.back() == id) continue;
    found.push_back(id);
    if (formulas[id].is_knowledge() || (stop_at_atoms && formulas[id].is_atom())) continue;
    for (const NodeId operand : formulas.operands(id)) {
      heap.push_back(operand);
      std::ranges::push_heap(heap);
    }
  }
  std::ranges::reverse(found);
  return found;
}

std::vector<int> variables_under(const Formulas& formulas, NodeId formula) {
  std::vector<int> variables;
  for (const NodeId node : nodes_under(formulas, {&formula, 1})) {
    if (formulas[node].op == Op::variable) variables.push_back(formulas[node].data);
  }
  std::ranges::sort(variables);
  return variables;
}

std::vector<NodeId> conjuncts(const Formulas& formulas, NodeId formula) {
  if (formulas[formula].op != Op::conjunction) return {formula};
  return {formulas.operands(formula).begin(), formulas.operands(formula).end()};
}

}  // namespace cluec
