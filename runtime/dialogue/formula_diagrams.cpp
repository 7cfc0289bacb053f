#include "runtime/dialogue/formula_diagrams.h"

#include <algorithm>
#include <numeric>

#include "grammar/text/formatted.h"

namespace cluec {
namespace {

constexpr std::size_t max_cases = 20'000;
constexpr std::size_t max_case_pairs = 1'000'000;
constexpr std::int64_t effort_of_a_case = 16;

void add_case(Cases& cases, Int value, const Diagram& where) {
  if (!where.is_empty()) cases[value] |= where;
}

Diagram where_it_is(const Cases& cases, Int value) {
  const auto found = cases.find(value);
  return found == cases.end() ? Diagram() : found->second;
}

[[noreturn]] void refuse_arithmetic() {
  throw CannotBeMet("its numbers take too many values for decision diagrams");
}

}  // namespace

Diagram FormulaDiagrams::well_formed() {
  Diagram allowed(true);
  for (VariableId id = puzzle_.variable_count() - 1; id >= 0; --id) {
    const Variable& variable = puzzle_.variables[id];
    allowed &=
        variable.fixed ? bits_.has_value(id, *variable.fixed) : bits_.is_below(id, variable.value_count);
  }
  for (const OneEach& category : puzzle_.structure) {
    for (int value = 0; value < category.value_count; ++value) {
      Diagram none(true);
      Diagram one;
      for (const VariableId variable : category.variables) {
        const Diagram takes_it = bits_.has_value(variable, value);
        one = (one & ~takes_it) | (none & takes_it);
        none &= ~takes_it;
      }
      allowed &= one;
    }
  }
  return allowed;
}

void FormulaDiagrams::forget_knowledge() {
  truths_[1].clear();
  cases_[1].clear();
}

Diagram FormulaDiagrams::truth(NodeId formula) {
  if (formulas_[formula].op == Op::negation) return ~truth(formulas_.operands(formula)[0]);
  auto& known = truths_[formulas_[formula].has_knowledge ? 1 : 0];
  if (const auto found = known.find(formula); found != known.end()) return found->second;
  space_.spend(1);
  return known.try_emplace(formula, find_truth(formula)).first->second;
}

const Cases& FormulaDiagrams::cases(NodeId formula) {
  auto& known = cases_[formulas_[formula].has_knowledge ? 1 : 0];
  if (const auto found = known.find(formula); found != known.end()) return found->second;
  return known.try_emplace(formula, find_cases(formula)).first->second;
}

Diagram FormulaDiagrams::find_truth(NodeId formula) {
  const auto operands = formulas_.operands(formula);
  switch (formulas_[formula].op) {
    case Op::conjunction: return junction(formula, true);
    case Op::disjunction: return junction(formula, false);
    case Op::equal: return equal(operands[0], operands[1]);
    case Op::at_most: return at_most(operands[0], operands[1]);
    case Op::member: return among_tuples(formula, 0, 0, formulas_.tuples(formula).size());
    case Op::knows:
    case Op::knew: return knowledge_(formula);
    default: return where_it_is(cases(formula), 1);
  }
}

// Later operands tend to be about later bits, and a diagram is cheapest to extend at its first bit.
Diagram FormulaDiagrams::junction(NodeId formula, bool is_conjunction) {
  const auto operands = formulas_.operands(formula);
  Diagram joined(is_conjunction);
  for (auto operand = operands.rbegin(); operand != operands.rend(); ++operand)
    joined = is_conjunction ? joined & truth(*operand) : joined | truth(*operand);
  return joined;
}

Diagram FormulaDiagrams::equal(NodeId a, NodeId b) {
  if (formulas_[b].is_constant()) return where_it_is(cases(a), formulas_[b].low);
  Diagram same;
  for (const auto& [value, where] : cases(a)) same |= where & where_it_is(cases(b), value);
  return same;
}

Diagram FormulaDiagrams::at_most(NodeId a, NodeId b) {
  const Cases& lesser = cases(a);
  auto next = lesser.begin();
  Diagram is_small_enough;
  Diagram holds;
  for (const auto& [bound, where] : cases(b)) {
    for (; next != lesser.end() && next->first <= bound; ++next) is_small_enough |= next->second;
    holds |= where & is_small_enough;
  }
  return holds;
}

/// The tuples from `first` to `end` agree in the earlier columns.
Diagram FormulaDiagrams::among_tuples(NodeId member, std::size_t column, std::size_t first, std::size_t end) {
  const TupleSet& tuples = formulas_.tuples(member);
  if (column == tuples.width()) return Diagram(true);
  const Cases& values = cases(formulas_.operands(member)[column]);
  Diagram listed;
  for (std::size_t next = first; first < end; first = next) {
    space_.spend(effort_of_a_case);
    while (next < end && tuples[next][column] == tuples[first][column]) ++next;
    listed |= where_it_is(values, tuples[first][column]) & among_tuples(member, column + 1, first, next);
  }
  return listed;
}

Cases FormulaDiagrams::find_cases(NodeId formula) {
  const Node& node = formulas_[formula];
  const auto operands = formulas_.operands(formula);
  Cases found;
  switch (node.op) {
    case Op::constant: return {{node.low, Diagram(true)}};
    case Op::variable:
      if (node.high >= static_cast<Int>(max_cases)) refuse_arithmetic();
      space_.spend(effort_of_a_case * static_cast<std::int64_t>(node.high));
      for (int value = 0; value <= node.high; ++value)
        add_case(found, value, bits_.has_value(node.data, value));
      return found;
    case Op::index_of:
      for (int i = 1; i < node.operand_count; ++i) add_case(found, i - 1, equal(operands[0], operands[i]));
      return found;
    case Op::lookup:
      for (std::size_t i = 0; i < formulas_.numbers(formula).size(); ++i)
        add_case(found, formulas_.numbers(formula)[i], where_it_is(cases(operands[0]), static_cast<Int>(i)));
      return found;
    case Op::sum: return sum(formula);
    case Op::product: return combined(cases(operands[0]), cases(operands[1]), std::multiplies<Int>());
    case Op::remainder:
      return combined(cases(operands[0]), cases(operands[1]), [](Int dividend, Int divisor) {
        return divisor > 0 ? floor_mod(dividend, divisor) : 0;
      });
    case Op::choice:
      for (const auto& [value, where] : cases(operands[1]))
        add_case(found, value, where & truth(operands[0]));
      for (const auto& [value, where] : cases(operands[2]))
        add_case(found, value, where & ~truth(operands[0]));
      return found;
    default:
      add_case(found, 0, ~truth(formula));
      add_case(found, 1, truth(formula));
      return found;
  }
}

Cases FormulaDiagrams::sum(NodeId formula) {
  const auto operands = formulas_.operands(formula);
  const auto numbers = formulas_.numbers(formula);
  std::vector<std::size_t> order(operands.size());
  std::iota(order.begin(), order.end(), 0);
  // Adding from the last bit to the first leaves each partial sum as a part of the next.
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) {
    const Cases& addend = cases(operands[i]);
    return addend.empty() ? 0 : addend.begin()->second.first_bit();
  });
  Cases total{{numbers[0], Diagram(true)}};
  for (const std::size_t i : order)
    total = combined(total, cases(operands[i]), [&](Int a, Int b) { return a + numbers[i + 1] * b; });
  return total;
}

Cases FormulaDiagrams::combined(const Cases& a, const Cases& b,
                                const std::function<Int(Int, Int)>& operation) {
  if (a.size() * b.size() > max_case_pairs) refuse_arithmetic();
  space_.spend(effort_of_a_case * static_cast<std::int64_t>(a.size() * b.size()));
  Cases results;
  for (const auto& [first, where_first] : a) {
    for (const auto& [second, where_second] : b)
      add_case(results, operation(first, second), where_first & where_second);
    if (results.size() > max_cases) refuse_arithmetic();
  }
  return results;
}

}  // namespace cluec
