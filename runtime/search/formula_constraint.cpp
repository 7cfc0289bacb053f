// The constraint for statements too large to tabulate.
#include <algorithm>

#include "runtime/search/constraint.h"
#include "runtime/search/interval.h"

namespace cluec {
namespace {

constexpr int no_variable = -1;

/// A node of the statement. Operands come earlier in the list.
struct Slot {
  NodeId node;
  int variable = no_variable;
  std::vector<int> operands;
  Interval bounds;
  bool matters = false;  // It is undecided, and so is a path from it to the root.
};

std::vector<int> variables_in(const std::vector<Slot>& slots) {
  std::vector<int> variables;
  for (const Slot& slot : slots) {
    if (slot.variable != no_variable) variables.push_back(slot.variable);
  }
  return variables;
}

class FormulaConstraint final : public Constraint {
 public:
  FormulaConstraint(const Formulas& formulas, std::vector<Slot> slots)
      : Constraint(variables_in(slots)), formulas_(formulas), slots_(std::move(slots)) {}

  Outlook propagate(Domains& domains) override {
    // A wide range could shrink a value at a time for a million rounds, so only the first rounds touch one.
    constexpr int rounds_for_wide = 2;
    int round = 0;
    for (std::size_t before = SIZE_MAX; before != domains.change_count(); ++round) {
      before = domains.change_count();
      const Interval verdict = evaluate(domains);
      if (verdict.is_point()) return verdict.low != 0 ? Outlook::entailed : Outlook::failed;
      find_what_matters();
      if (undecided_.size() == 1 && !domains.is_wide(undecided_[0])) {
        return domains.keep(undecided_[0], satisfying_values(domains, undecided_[0])) ? Outlook::entailed
                                                                                      : Outlook::failed;
      }
      if (!narrow(domains, undecided_.size() == 1 && round < rounds_for_wide)) return Outlook::failed;
    }
    return Outlook::open;
  }

  void add_residue(const Domains& domains, Residue& residue) override {
    evaluate(domains);
    find_what_matters();
    residue.variables.insert(residue.variables.end(), undecided_.begin(), undecided_.end());
    for (std::size_t index = slots_.size(); index-- > 0;) {
      if (!slots_[index].matters) continue;
      residue.add_to_key(index + 1);
      add_decided_operands(slots_[index], residue);
    }
    residue.add_to_key(0);
  }

  int sooner_than(int variable, const Domains& domains) const override {
    if (formulas_[slots_.back().node].op != Op::member) return variable;
    for (const int operand : slots_.back().operands) {
      const int column = slots_[operand].variable;
      if (column != no_variable && !domains.is_fixed(column)) return column;
    }
    return variable;
  }

 private:
  std::span<Interval> operand_bounds(const Slot& slot) {
    operand_bounds_.clear();
    for (const int operand : slot.operands) operand_bounds_.push_back(slots_[operand].bounds);
    return operand_bounds_;
  }

  /// Passes the need for the root to hold down to the variables, and says whether it can be met.
  bool narrow(Domains& domains, bool wide_too) {
    slots_.back().bounds = {1, 1};
    for (auto slot = slots_.rbegin(); slot != slots_.rend(); ++slot) {
      if (!slot->matters) continue;
      const auto [low, high] = slot->bounds;
      if (low > high) return false;
      if (slot->variable != no_variable && (wide_too || !domains.is_wide(slot->variable)) &&
          !domains.keep_range(slot->variable, static_cast<int>(low), static_cast<int>(high))) {
        return false;
      }
      const std::span<Interval> bounds = operand_bounds(*slot);
      narrow_operands(formulas_, slot->node, slot->bounds, bounds);
      for (std::size_t i = 0; i < bounds.size(); ++i) {
        Slot& operand = slots_[slot->operands[i]];
        if (operand.matters) operand.bounds = overlap(operand.bounds, bounds[i]);
      }
    }
    return true;
  }

  Interval evaluate(const Domains& domains) {
    for (Slot& slot : slots_) {
      if (slot.variable != no_variable) {
        slot.bounds = {domains.low(slot.variable), domains.high(slot.variable)};
        continue;
      }
      slot.bounds = interval_of(formulas_, slot.node, operand_bounds(slot));
      if (!slot.bounds.is_point() && compares_disjoint_sets(slot, domains)) slot.bounds = {0, 0};
    }
    return slots_.back().bounds;
  }

  /// Sets have gaps that intervals cannot show.
  bool compares_disjoint_sets(const Slot& slot, const Domains& domains) const {
    if (formulas_[slot.node].op != Op::equal) return false;
    const auto values = [&](const Slot& side) {
      if (side.variable != no_variable && !domains.is_wide(side.variable)) return domains.mask(side.variable);
      const bool small_point =
          side.bounds.is_point() && side.bounds.low >= 0 && side.bounds.low < mask_capacity;
      return small_point ? only_value(static_cast<int>(side.bounds.low)) : ~ValueMask{0};
    };
    return (values(slots_[slot.operands[0]]) & values(slots_[slot.operands[1]])) == 0;
  }

  void find_what_matters() {
    undecided_.clear();
    for (Slot& slot : slots_) slot.matters = &slot == &slots_.back();
    for (auto slot = slots_.rbegin(); slot != slots_.rend(); ++slot) {
      if (!slot->matters) continue;
      if (slot->variable != no_variable) undecided_.push_back(slot->variable);
      for (const int operand : slot->operands) slots_[operand].matters = !slots_[operand].bounds.is_point();
    }
  }

  ValueMask satisfying_values(Domains& domains, int variable) {
    const std::size_t before = domains.change_count();
    ValueMask satisfying = 0;
    for_each_value(domains.mask(variable), [&](int value) {
      domains.choose(variable, value, value);
      if (evaluate(domains).high != 0) satisfying |= only_value(value);
      domains.undo_to(before);
    });
    return satisfying;
  }

  /// Only the total of a sum's decided part counts, which lets many branches share one residue.
  void add_decided_operands(const Slot& slot, Residue& residue) const {
    const Op op = formulas_[slot.node].op;
    if (op == Op::conjunction || op == Op::disjunction) return;
    Int total = 0;
    for (std::size_t i = 0; i < slot.operands.size(); ++i) {
      const Interval bounds = slots_[slot.operands[i]].bounds;
      if (op == Op::sum) {
        total += bounds.is_point() ? formulas_.numbers(slot.node)[i + 1] * bounds.low : 0;
      } else {
        residue.add_to_key(bounds.is_point() ? bounds.low - formulas_[slots_[slot.operands[i]].node].low + 1
                                             : 0);
      }
    }
    if (op == Op::sum) residue.add_to_key(total);
  }

  const Formulas& formulas_;
  std::vector<Slot> slots_;
  std::vector<Interval> operand_bounds_;
  std::vector<int> undecided_;
};

}  // namespace

std::unique_ptr<Constraint> formula_constraint(const Formulas& formulas, NodeId statement,
                                               const std::function<int(NodeId)>& variable_of_atom) {
  const std::vector<NodeId> nodes = nodes_under(formulas, {&statement, 1}, true);
  std::vector<Slot> slots;
  slots.reserve(nodes.size());
  for (const NodeId node : nodes) {
    Slot& slot = slots.emplace_back(Slot{node});
    if (formulas[node].is_atom()) {
      slot.variable = variable_of_atom(node);
      continue;
    }
    for (const NodeId operand : formulas.operands(node)) {
      slot.operands.push_back(static_cast<int>(std::ranges::lower_bound(nodes, operand) - nodes.begin()));
    }
  }
  return std::make_unique<FormulaConstraint>(formulas, std::move(slots));
}

}  // namespace cluec
