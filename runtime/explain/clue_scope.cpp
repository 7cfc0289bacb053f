#include "runtime/explain/clue_scope.h"

#include <algorithm>
#include <set>

#include "runtime/explain/short_lists.h"

namespace cluec {
namespace {

bool find_leaves(const Puzzle& puzzle, NodeId formula, ClueScope& scope) {
  for (std::set<NodeId> waiting{formula}; !waiting.empty();) {
    const NodeId node = waiting.extract(std::prev(waiting.end())).value();
    if (const std::optional<Fact> fact = formula_fact(puzzle, node)) {
      scope.leaves.push_back({.node = node, .fact = fact});
    } else if (const std::optional<Line> line = atom_line(puzzle, node)) {
      scope.leaves.push_back({.node = node, .line = *line});
    } else if (puzzle.formulas[node].op == Op::variable) {
      return false;
    } else {
      scope.inner.push_back(node);
      waiting.insert(puzzle.formulas.operands(node).begin(), puzzle.formulas.operands(node).end());
    }
  }
  std::ranges::reverse(scope.inner);
  return true;
}

void find_lines(const Puzzle& puzzle, ClueScope& scope) {
  std::set<Line> whole;
  std::set<std::pair<Line, ItemId>> cells;
  for (const ClueScope::Leaf& leaf : scope.leaves) {
    if (leaf.fact && leaf.fact->kind == Fact::Kind::used) continue;
    if (!leaf.fact || leaf.fact->is_value()) {
      whole.insert(leaf.fact ? Line{leaf.fact->subject} : leaf.line);
      continue;
    }
    cells.insert({{leaf.fact->subject, puzzle.category_of(leaf.fact->object)}, leaf.fact->object});
    cells.insert({{leaf.fact->object, puzzle.category_of(leaf.fact->subject)}, leaf.fact->subject});
  }
  std::optional<Line> previous;
  for (const auto& cell : cells) {
    if (previous == cell.first) whole.insert(cell.first);
    previous = cell.first;
  }
  scope.lines.assign(whole.begin(), whole.end());
}

void find_items(const Puzzle& puzzle, ClueScope& scope) {
  for (const Line& line : scope.lines) {
    if (line.category != Line::of_unknown) add_once(scope.items, line.subject);
  }
  for (const ClueScope::Leaf& leaf : scope.leaves) {
    if (!leaf.fact || scope.spot_of(puzzle, *leaf.fact)) continue;
    add_once(scope.items, leaf.fact->subject);
    if (leaf.fact->is_cell()) add_once(scope.items, leaf.fact->object);
  }
}

}  // namespace

std::optional<ClueScope::Spot> ClueScope::spot_of(const Puzzle& puzzle, const Fact& fact) const {
  const auto spot_in = [&](Line line, int index) -> std::optional<Spot> {
    const auto found = std::ranges::lower_bound(lines, line);
    if (found == lines.end() || *found != line) return std::nullopt;
    return Spot{static_cast<int>(found - lines.begin()), index};
  };
  if (fact.is_value()) return spot_in({fact.subject}, fact.object);
  if (!fact.is_cell()) return std::nullopt;
  const auto across = [&](ItemId a, ItemId b) {
    return spot_in({a, puzzle.category_of(b)}, puzzle.index_of(b));
  };
  const std::optional<Spot> spot = across(fact.subject, fact.object);
  return spot ? spot : across(fact.object, fact.subject);
}

int ClueScope::number_of(NodeId node) const {
  const auto above = std::ranges::lower_bound(inner, node);
  if (above != inner.end() && *above == node)
    return static_cast<int>(std::ssize(leaves) + (above - inner.begin()));
  return static_cast<int>(std::ranges::find(leaves, node, &Leaf::node) - leaves.begin());
}

std::vector<int> ClueScope::operand_numbers(const Formulas& formulas) const {
  std::vector<int> numbers;
  for (const NodeId node : inner) {
    for (const NodeId operand : formulas.operands(node)) numbers.push_back(number_of(operand));
  }
  return numbers;
}

std::optional<ClueScope> clue_scope(const Puzzle& puzzle, NodeId formula) {
  ClueScope scope;
  if (!find_leaves(puzzle, formula, scope)) return std::nullopt;
  find_lines(puzzle, scope);
  find_items(puzzle, scope);
  return scope;
}

}  // namespace cluec
