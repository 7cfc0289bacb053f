#include "runtime/solve/totals.h"

#include <algorithm>
#include <optional>

#include "compiler/column_evaluator.h"

namespace cluec {
namespace {

/// Larger numbers are left to the solver, so that nothing here can overflow.
constexpr Int largest_number = Int{1} << 48;

bool is_modest(Int number) {
  return number > -largest_number && number < largest_number;
}

void add_placements(const Formulas& formulas, NodeId node, Int weight, const Domains& domains, Total& total) {
  const NodeId atom = formulas[node].atoms.ids[0];
  const std::vector<Placement> placements = placements_of(formulas[atom].data, domains);
  ColumnEvaluator evaluator(formulas, node, placements.size(), true);
  std::ranges::transform(placements, evaluator.input(atom), &Placement::value);
  const std::span<const std::int64_t> values = evaluator.run(placements.size());
  for (std::size_t i = 0; i < placements.size(); ++i) total.placements[placements[i]] += weight * values[i];
}

/// Says whether the numbers stayed modest.
bool add_weighted(const Formulas& formulas, NodeId node, Int weight, const Domains& domains, Total& total) {
  const Node& own = formulas[node];
  if (!is_modest(weight) || !is_modest(own.low) || !is_modest(own.high)) return false;
  if (own.is_constant()) {
    total.constant += weight * own.low;
  } else if (own.op == Op::sum) {
    const auto numbers = formulas.numbers(node);
    if (!std::ranges::all_of(numbers, is_modest)) return false;
    total.constant += weight * numbers[0];
    for (int i = 0; i < own.operand_count; ++i) {
      if (!add_weighted(formulas, formulas.operands(node)[i], weight * numbers[i + 1], domains, total))
        return false;
    }
  } else if (const auto variable = sole_variable(formulas, node); variable && !domains.is_wide(*variable)) {
    add_placements(formulas, node, weight, domains, total);
  } else {
    total.others[node] += weight;
  }
  return true;
}

std::optional<Total> as_total(const Formulas& formulas, NodeId part, const Domains& domains) {
  const bool holds = formulas[part].op != Op::negation;
  const NodeId comparison = holds ? part : formulas.operands(part)[0];
  const Op op = formulas[comparison].op;
  if (op != Op::equal && op != Op::at_most) return std::nullopt;
  const NodeId left = formulas.operands(comparison)[0];
  const NodeId right = formulas.operands(comparison)[1];
  Total total{.low = formulas[left].low - formulas[right].high,
              .high = formulas[left].high - formulas[right].low,
              .must_not_be_zero = op == Op::equal && !holds};
  if (holds) total.high = 0;
  if (holds == (op == Op::equal)) total.low = holds ? 0 : 1;
  const bool stayed_modest =
      add_weighted(formulas, left, 1, domains, total) && add_weighted(formulas, right, -1, domains, total);
  return stayed_modest ? std::optional(std::move(total)) : std::nullopt;
}

/// The least that a total can be. With a sign of -1 it is the least of its negative, which bounds it above.
class LeastTotal {
 public:
  LeastTotal(const Formulas& formulas, const Total& total, int sign, std::span<const Rivals> groups)
      : least_(sign * total.constant) {
    for (const auto& [node, weight] : total.others)
      least_ += std::min(sign * weight * formulas[node].low, sign * weight * formulas[node].high);
    for (const auto& [placement, weight] : total.placements)
      costs_[placement.variable].push_back({placement, sign * weight});
    for (const Rivals& group : groups) add_group(group);
    for (const auto& [variable, costs] : costs_) least_ += std::ranges::min(costs, {}, &Cost::amount).amount;
  }

  Int slack(Int limit) const { return limit - least_; }

  void note_costly(CountingResult& result) const {
    for (const auto& [placement, amount] : extra_costs_) {
      if (amount > 0) result.costly.push_back(placement);
    }
  }

  void hold_to(Int limit, CountingResult& result) const {
    result.is_impossible |= least_ > limit;
    for (const auto& [placement, amount] : extra_costs_) {
      if (least_ + amount > limit) result.excluded.push_back(placement);
    }
  }

 private:
  struct Cost {
    Placement placement;
    Int amount;
  };

  // At best its members take the cheapest values, and each of those goes to whoever it costs least.
  void add_group(Rivals group) {
    std::erase_if(group, [&](const Rival& rival) { return !costs_.contains(rival.variable); });
    std::map<Int, Int> cheapest;  // For each value.
    for (const auto& [variable, shift] : group) {
      for (const auto& [placement, amount] : costs_[variable]) {
        Int& known = cheapest.try_emplace(placement.value + shift, amount).first->second;
        known = std::min(known, amount);
      }
    }
    if (group.size() < 3 || cheapest.size() < group.size()) return;
    std::vector<Int> ascending;
    ascending.reserve(cheapest.size());
    for (const auto& [value, amount] : cheapest) ascending.push_back(amount);
    std::ranges::sort(ascending);
    ascending.resize(group.size());
    for (const Int amount : ascending) least_ += amount;
    for (const auto& [variable, shift] : group) {
      for (const auto& [placement, amount] : costs_[variable]) {
        const Int replaced = std::min(cheapest[placement.value + shift], ascending.back());
        extra_costs_.push_back({placement, amount - replaced});
      }
      costs_.erase(variable);
    }
  }

  Int least_;
  std::map<VariableId, std::vector<Cost>> costs_;  // Of the variables that no group has dealt with.
  std::vector<Cost> extra_costs_;                  // How much a placement would raise the least total.
};

}  // namespace

std::vector<Total> totals_in(const Formulas& formulas, std::span<const NodeId> parts,
                             const Domains& domains) {
  const auto is_long_sum = [&](NodeId id) {
    return formulas[id].op == Op::sum && formulas[id].operand_count > 2;
  };
  std::vector<Total> totals;
  if (std::ranges::none_of(nodes_under(formulas, parts, true), is_long_sum)) return totals;
  for (const NodeId part : parts) {
    if (std::optional<Total> total = as_total(formulas, part, domains)) totals.push_back(*std::move(total));
  }
  return totals;
}

CountingResult bound_totals(const Formulas& formulas, std::span<const Total> totals,
                            std::span<const Rivals> groups) {
  CountingResult result;
  for (const Total& total : totals) {
    if (total.must_not_be_zero || groups.empty()) continue;
    const LeastTotal least(formulas, total, 1, groups);
    const LeastTotal most(formulas, total, -1, groups);
    least.hold_to(total.high, result);
    most.hold_to(-total.low, result);
    if (total.low != total.high)
      (least.slack(total.high) < most.slack(-total.low) ? least : most).note_costly(result);
  }
  return result;
}

}  // namespace cluec
