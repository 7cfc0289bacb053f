#include "compiler/distinct_sets.h"

#include <algorithm>
#include <map>
#include <utility>

namespace cluec {
namespace {

using Member = DistinctSet::Member;

constexpr int implied_by_none = -1;

/// Says that the node that has this edge is never `other + shift`.
struct Difference {
  NodeId other;
  Int shift;
  int part;  // The conjunct that says just this, if one does.
  bool covered = false;

  std::pair<NodeId, Int> key() const { return {other, shift}; }
};

Member as_member(const Formulas& formulas, NodeId node) {
  const bool is_shifted =
      formulas[node].op == Op::sum && formulas[node].operand_count == 1 && formulas.numbers(node)[1] == 1;
  return is_shifted ? Member{formulas.operands(node)[0], formulas.numbers(node)[0]} : Member{node};
}

/// Covers the graph of differences with cliques, each grown greedily from an edge that is not yet covered.
class CliqueFinder {
 public:
  CliqueFinder(const Formulas& formulas, std::vector<NodeId> parts)
      : formulas_(formulas), parts_(std::move(parts)), implied_(parts_.size()) {
    for (int part = 0; part < std::ssize(parts_); ++part) {
      if (formulas[parts_[part]].op == Op::negation) deny(formulas.operands(parts_[part])[0], part);
    }
    for (auto& [node, edges] : edges_) std::ranges::sort(edges, {}, &Difference::key);
  }

  DistinctSets find() {
    DistinctSets found;
    for (auto& [node, edges] : edges_) {
      for (const Difference& edge : edges) {
        if (edge.covered || edge.other < node) continue;
        std::vector<Member> members = grow({node}, {edge.other, edge.shift});
        if (members.size() < 3) continue;
        std::ranges::sort(members, {}, &Member::node);
        cover(members);
        found.sets.push_back({std::move(members)});
      }
    }
    for (std::size_t part = 0; part < parts_.size(); ++part) {
      if (!implied_[part]) found.rest.push_back(parts_[part]);
    }
    return found;
  }

 private:
  void deny(NodeId formula, int part) {
    const auto operands = formulas_.operands(formula);
    if (formulas_[formula].op == Op::disjunction) {
      for (const NodeId operand : operands) deny(operand, implied_by_none);
    }
    if (formulas_[formula].op != Op::equal) return;
    const Member a = as_member(formulas_, operands[0]);
    const Member b = as_member(formulas_, operands[1]);
    if (a.node == b.node || formulas_[a.node].is_constant() || formulas_[b.node].is_constant()) return;
    edges_[a.node].push_back({b.node, b.shift - a.shift, part});
    edges_[b.node].push_back({a.node, a.shift - b.shift, part});
  }

  static Difference* edge_to(std::vector<Difference>& edges, const Member& from, const Member& to) {
    const std::pair key(to.node, to.shift - from.shift);
    const auto found = std::ranges::lower_bound(edges, key, {}, &Difference::key);
    return found != edges.end() && found->key() == key ? &*found : nullptr;
  }

  std::vector<Member> grow(Member first, Member next) {
    std::vector<Member> members{first};
    std::vector<Member> joinable;
    for (const Difference& edge : edges_[first.node]) joinable.push_back({edge.other, edge.shift});
    for (;; next = joinable.front()) {
      members.push_back(next);
      std::vector<Difference>& edges = edges_[next.node];
      std::erase_if(joinable, [&](const Member& other) { return edge_to(edges, next, other) == nullptr; });
      if (joinable.empty()) return members;
    }
  }

  void cover(const std::vector<Member>& members) {
    for (auto from = members.begin(); from != members.end(); ++from) {
      std::vector<Difference>& edges = edges_[from->node];
      for (auto to = from + 1; to != members.end(); ++to) {
        Difference* edge = edge_to(edges, *from, *to);
        edge->covered = true;
        if (edge->part != implied_by_none) implied_[edge->part] = true;
      }
    }
  }

  const Formulas& formulas_;
  std::vector<NodeId> parts_;
  std::vector<bool> implied_;
  std::map<NodeId, std::vector<Difference>> edges_;
};

}  // namespace

DistinctSets distinct_sets(const Formulas& formulas, std::span<const NodeId> statements) {
  std::vector<NodeId> parts;
  parts.reserve(2 * statements.size());
  for (const NodeId statement : statements) {
    const auto operands = formulas[statement].op == Op::conjunction ? formulas.operands(statement)
                                                                    : std::span<const NodeId>(&statement, 1);
    parts.insert(parts.end(), operands.begin(), operands.end());
  }
  std::ranges::sort(parts);
  parts.erase(std::ranges::unique(parts).begin(), parts.end());
  return CliqueFinder(formulas, std::move(parts)).find();
}

}  // namespace cluec
