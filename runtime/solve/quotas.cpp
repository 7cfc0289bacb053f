#include "runtime/solve/quotas.h"

#include <algorithm>
#include <map>
#include <set>

namespace cluec {
namespace {

std::optional<Placement> as_placement(const Formulas& formulas, NodeId node) {
  const auto operands = formulas.operands(node);
  const auto is_variable = [&](NodeId id) { return formulas[id].op == Op::variable; };
  if (is_variable(node) && formulas[node].high == 1) return Placement{formulas[node].data, 1};
  if (formulas[node].op == Op::negation && is_variable(operands[0]))
    return Placement{formulas[operands[0]].data, 0};
  if (formulas[node].op != Op::equal || !is_variable(operands[0]) || !formulas[operands[1]].is_constant())
    return std::nullopt;
  return Placement{formulas[operands[0]].data, static_cast<int>(formulas[operands[1]].low)};
}

void add_quotas(const Formulas& formulas, std::span<const NodeId> counted, Int least, Int most,
                Quotas& quotas) {
  std::vector<Placement> placements;
  for (const NodeId node : counted) {
    const std::optional<Placement> placement = as_placement(formulas, node);
    if (!placement) return;
    placements.push_back(*placement);
  }
  if (least > 0 && least <= std::ssize(counted))
    quotas.at_least.push_back({static_cast<int>(least), placements});
  if (most >= 0 && most < std::ssize(counted)) quotas.at_most.push_back({static_cast<int>(most), placements});
}

/// Given that the node lies from `least` to `most`.
void add_if_count(const Formulas& formulas, NodeId node, Int least, Int most, Quotas& quotas) {
  if (formulas[node].op != Op::sum) return;
  const auto numbers = formulas.numbers(node);
  if (std::ranges::all_of(numbers.subspan(1), [](Int weight) { return weight == 1; }))
    add_quotas(formulas, formulas.operands(node), least - numbers[0], most - numbers[0], quotas);
}

/// Given that `lesser + gap <= greater`.
void add_order(const Formulas& formulas, NodeId lesser, NodeId greater, Int gap, Quotas& quotas) {
  add_if_count(formulas, lesser, formulas[lesser].low, formulas[greater].high - gap, quotas);
  add_if_count(formulas, greater, formulas[lesser].low + gap, formulas[greater].high, quotas);
}

/// For each placement, those that cannot hold together with it.
using Clashes = std::map<Placement, std::set<Placement>>;

/// Takes note of a part that says "not both", or "not the one or not the other".
void add_if_clash(const Formulas& formulas, NodeId part, Clashes& clashes) {
  const bool is_denial = formulas[part].op == Op::negation;
  const NodeId pair = is_denial ? formulas.operands(part)[0] : part;
  if (formulas[pair].op != (is_denial ? Op::conjunction : Op::disjunction) ||
      formulas[pair].operand_count != 2)
    return;
  const auto side = [&](int index) -> std::optional<Placement> {
    const NodeId node = formulas.operands(pair)[index];
    if (is_denial) return as_placement(formulas, node);
    return formulas[node].op == Op::negation ? as_placement(formulas, formulas.operands(node)[0])
                                             : std::nullopt;
  };
  const std::optional<Placement> a = side(0);
  const std::optional<Placement> b = side(1);
  if (!a || !b || a == b) return;
  clashes[*a].insert(*b);
  clashes[*b].insert(*a);
}

/// Of placements that all clash with each other, at most one holds. Each clash goes into one such quota.
void add_cliques(Clashes clashes, Quotas& quotas) {
  for (auto& [first, others] : clashes) {
    while (!others.empty()) {
      std::vector<Placement> clique{first};
      for (const Placement next : others) {
        const std::set<Placement>& its_own = clashes.at(next);
        if (std::ranges::all_of(clique, [&](Placement member) { return its_own.contains(member); }))
          clique.push_back(next);
      }
      for (const Placement a : clique) {
        for (const Placement b : clique) clashes.at(a).erase(b);
      }
      if (clique.size() > 2) quotas.at_most.push_back({1, std::move(clique)});
    }
  }
}

}  // namespace

Quotas quotas_in(const Formulas& formulas, std::span<const NodeId> parts) {
  Quotas quotas;
  Clashes clashes;
  for (const NodeId part : parts) {
    const Op op = formulas[part].op;
    const auto operands = formulas.operands(part);
    if (op == Op::disjunction) add_quotas(formulas, operands, 1, std::ssize(operands), quotas);
    if (op == Op::at_most || op == Op::equal) add_order(formulas, operands[0], operands[1], 0, quotas);
    if (op == Op::equal) add_order(formulas, operands[1], operands[0], 0, quotas);
    if (op == Op::negation && formulas[operands[0]].op == Op::at_most)
      add_order(formulas, formulas.operands(operands[0])[1], formulas.operands(operands[0])[0], 1, quotas);
    add_if_clash(formulas, part, clashes);
  }
  add_cliques(std::move(clashes), quotas);
  return quotas;
}

}  // namespace cluec
