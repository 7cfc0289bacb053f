// Arithmetic, and steps along a set. A result is missing wherever one of its operands is.
#include <algorithm>
#include <utility>

#include "compiler/expand/expander.h"
#include "compiler/names/message_parts.h"
#include "compiler/truth_table.h"
#include "grammar/text/formatted.h"

namespace cluec {
namespace {

using Kind = Term::Kind;

// Bounds are cautious: those of `x * x - x + 1` include zero. Small cases are settled by trying every value.
bool always_holds(const Formulas& formulas, NodeId statement) {
  const std::optional<TruthTable> table =
      tabulate(formulas, statement, formulas[statement].atoms.count == 1 ? 1'000'000 : 100);
  return table && std::find(table->cells.begin(), table->cells.end(), 0) == table->cells.end();
}

}  // namespace

Operand Expander::sum(const Term& term, const Setting& setting) {
  std::optional<Operand> start;  // A member of a set, from which the numbers step.
  std::vector<Number> addends;
  addends.reserve(term.operands.size());
  for (const Term& written : term.operands) {
    Operand operand = expand(written, setting);
    if (!start && set_of(operand)) {
      start = std::move(operand);
    } else {
      addends.push_back(as_number(operand));
    }
  }
  const Number total = combined(addends, sum_of);
  if (!start) return {&term, term.span, total};
  const int set = *set_of(*start);
  if (total.value.denominator != 1)
    throw TermError(term.span,
                    formatted("a step along {} must be a whole number", code(puzzle_.sets[set].name)));
  ValueType& type = types_.of_set(set);
  const Listed from = as_member_of(type.domain, *start);
  return {&term, term.span,
          Operand::OneOfList{&type, lowering_.stepped(from, total, puzzle_.sets[set].is_cycle)}};
}

Number Expander::arithmetic(const Term& term, const Setting& setting) {
  switch (term.kind) {
    case Kind::idx:
    case Kind::distance:
    case Kind::offset: return measure(term, setting);
    case Kind::count_of: return count(truths_in_rounds(term, setting));
    case Kind::sum_of: return combined(numbers_in_rounds(term, setting), sum_of);
    case Kind::min_of: return combined(numbers_in_rounds(term, setting), minimum_of);
    case Kind::max_of: return combined(numbers_in_rounds(term, setting), maximum_of);
    case Kind::count: {
      std::vector<NodeId> truths;
      for (const Operand& operand : expand_all(term.operands, setting)) truths.push_back(as_truth(operand));
      return count(truths);
    }
    default: break;
  }
  std::vector<Number> operands;
  operands.reserve(term.operands.size());
  for (const Term& operand : term.operands) operands.push_back(as_number(expand(operand, setting)));
  const auto [first, present] = operands.at(0);
  switch (term.kind) {
    case Kind::minus: return {scaled(formulas_, first, -1), present};
    case Kind::abs: return {{formulas_.absolute(first.node), first.denominator}, present};
    case Kind::product: return combined(operands, product_of);
    case Kind::quotient: return quotient(term, operands);
    case Kind::remainder: return remainder(term, operands);
    case Kind::min: return combined(operands, minimum_of);
    case Kind::max: return combined(operands, maximum_of);
    default: return combined(operands, sum_of);
  }
}

Number Expander::combined(std::span<const Number> numbers,
                          Fraction (*combine)(Formulas&, std::span<const Fraction>)) {
  // A filter may leave nothing. The sum of that is 0, but it has no least or greatest.
  if (numbers.empty() && combine != sum_of) return {{formulas_.constant(0)}, formulas_.truth(false)};
  std::vector<Fraction> values;
  std::vector<NodeId> conditions;
  values.reserve(numbers.size());
  for (const auto& [value, present] : numbers) {
    values.push_back(value);
    if (present) conditions.push_back(*present);
  }
  const Fraction value = combine(formulas_, values);
  return {value, conditions.empty() ? Presence() : formulas_.conjunction(std::move(conditions))};
}

Number Expander::count(std::span<const NodeId> truths) {
  std::vector<Addend> addends;
  addends.reserve(truths.size());
  for (const NodeId truth : truths) addends.push_back({1, truth});
  return {{formulas_.sum(addends)}};
}

Number Expander::quotient(const Term& term, std::span<const Number> operands) {
  Rational factor = 1;
  Presence present = operands[0].present;
  for (std::size_t i = 1; i < operands.size(); ++i) {
    const Term& written = term.operands[i];
    const Node divisor = formulas_[operands[i].value.node];
    if (!divisor.is_constant()) {
      throw TermError(written.span,
                      formatted("`/` divides only by a constant, and {} varies", quoted(written)),
                      "multiply the other side instead: `a / b = c` is `a = b * c`");
    }
    if (divisor.low == 0) throw TermError(written.span, "this divides by zero");
    factor = factor / Rational(divisor.low, operands[i].value.denominator);
    present = lowering_.both(present, operands[i].present);
  }
  return {scaled(formulas_, operands[0].value, factor), present};
}

Number Expander::remainder(const Term& term, std::span<const Number> operands) {
  Number result = operands[0];
  for (std::size_t i = 1; i < operands.size(); ++i) {
    const AlignedPair pair = aligned(formulas_, result.value, operands[i].value);
    result.value = {formulas_.remainder(pair.first, positive(pair.second, term.operands[i])),
                    pair.denominator};
    result.present = lowering_.both(result.present, operands[i].present);
  }
  return result;
}

NodeId Expander::positive(NodeId divisor, const Term& term) {
  if (formulas_[divisor].low > 0) return divisor;
  const NodeId one = formulas_.constant(1);
  if (formulas_[divisor].high > 0 && always_holds(formulas_, formulas_.at_most(one, divisor)))
    return formulas_.maximum(divisor, one);
  const bool is_constant = formulas_[divisor].is_constant();
  throw TermError(
      term.span,
      formatted("`mod` needs a divisor that is always positive, and {} {}", quoted(term),
                is_constant ? "is not" : "may not be"),
      is_constant ? "" : "clues do not count here: declare its unknowns with positive values only");
}

}  // namespace cluec
