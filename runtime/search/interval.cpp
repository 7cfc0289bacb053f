#include "runtime/search/interval.h"

#include <algorithm>
#include <stdexcept>
#include <vector>

namespace cluec {
namespace {

constexpr Interval no{0, 0};
constexpr Interval maybe{0, 1};
constexpr Interval yes{1, 1};
constexpr Interval anything{-max_magnitude, max_magnitude};

Interval of_lookup(std::span<const Int> table, Interval index) {
  constexpr Int max_scanned = 128;
  if (index.high - index.low >= max_scanned) return anything;
  const auto at = [&](Int place) {
    return table.begin() + static_cast<int>(std::clamp<Int>(place, 0, table.size() - 1));
  };
  const auto [least, greatest] = std::minmax_element(at(index.low), at(index.high) + 1);
  return {*least, *greatest};
}

Interval of_sum(std::span<const Int> numbers, std::span<const Interval> operands) {
  Interval total{numbers[0], numbers[0]};
  for (std::size_t i = 0; i < operands.size(); ++i) {
    const Int coefficient = numbers[i + 1];
    total.low += coefficient * (coefficient > 0 ? operands[i].low : operands[i].high);
    total.high += coefficient * (coefficient > 0 ? operands[i].high : operands[i].low);
  }
  return total;
}

Interval of_product(Interval a, Interval b) {
  const auto [low, high] = std::minmax({a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high});
  return {low, high};
}

Interval of_remainder(Interval dividend, Interval divisor) {
  const Int low = floor_mod(dividend.low, divisor.low);
  const Int high = low + dividend.high - dividend.low;
  return divisor.is_point() && high < divisor.low ? Interval{low, high} : Interval{0, divisor.high - 1};
}

Interval of_choice(Interval condition, Interval if_true, Interval if_false) {
  if (condition.is_point()) return condition.low != 0 ? if_true : if_false;
  return {std::min(if_true.low, if_false.low), std::max(if_true.high, if_false.high)};
}

Interval of_equal(Interval a, Interval b) {
  if (a.high < b.low || b.high < a.low) return no;
  return a.is_point() && b.is_point() ? yes : maybe;
}

/// Looks among the tuples that start with the leading operands, so it prunes best when those are fixed first.
Interval of_member(const TupleSet& tuples, std::span<const Interval> operands) {
  constexpr std::size_t max_scanned = 16;
  const auto inside = [](Interval range, Int value) { return range.low <= value && value <= range.high; };
  std::vector<Int> prefix;
  prefix.reserve(operands.size());
  for (const Interval operand : operands) {
    prefix.push_back(operand.low);
    if (!operand.is_point()) break;
  }
  const bool all_points = operands[prefix.size() - 1].is_point();
  const std::size_t first = tuples.lower_bound(prefix);
  for (std::size_t index = first; index < tuples.size(); ++index) {
    const auto matched = std::ranges::mismatch(operands, tuples[index], inside).in1 - operands.begin();
    if (matched < std::ssize(prefix)) return no;
    if (matched == std::ssize(operands)) return all_points ? yes : maybe;
    if (index - first == max_scanned) return maybe;
  }
  return no;
}

Interval of_junction(bool is_conjunction, std::span<const Interval> operands) {
  Interval result = operands[0];
  for (const Interval operand : operands) {
    result = is_conjunction ? Interval{result.low & operand.low, result.high & operand.high}
                            : Interval{result.low | operand.low, result.high | operand.high};
  }
  return result;
}

Interval unclipped(const Formulas& formulas, NodeId node, std::span<const Interval> operands) {
  switch (formulas[node].op) {
    case Op::constant: return anything;
    case Op::lookup: return of_lookup(formulas.numbers(node), operands[0]);
    case Op::sum: return of_sum(formulas.numbers(node), operands);
    case Op::product: return of_product(operands[0], operands[1]);
    case Op::remainder: return of_remainder(operands[0], operands[1]);
    case Op::choice: return of_choice(operands[0], operands[1], operands[2]);
    case Op::equal: return of_equal(operands[0], operands[1]);
    case Op::at_most: return {operands[0].high <= operands[1].low, operands[0].low <= operands[1].high};
    case Op::member: return of_member(formulas.tuples(node), operands);
    case Op::negation: return {1 - operands[0].high, 1 - operands[0].low};
    case Op::conjunction: return of_junction(true, operands);
    case Op::disjunction: return of_junction(false, operands);
    default: throw std::logic_error("knowledge must be lowered before a search");
  }
}

void narrow_addends(std::span<const Int> numbers, Interval wanted, std::span<Interval> operands) {
  const Interval total = of_sum(numbers, operands);
  for (std::size_t i = 0; i < operands.size(); ++i) {
    const Int coefficient = numbers[i + 1];
    const Int weight = coefficient > 0 ? coefficient : -coefficient;
    const auto [low, high] = operands[i];
    // How far it can move from where it makes the total least, and from where it makes it greatest.
    const auto steps = [&](Int slack) {
      return slack >= weight * (high - low) ? high - low : slack < 0 ? -1 : slack / weight;
    };
    const Int from_least = steps(wanted.high - total.low);
    const Int from_greatest = steps(total.high - wanted.low);
    operands[i] = coefficient > 0 ? Interval{high - from_greatest, low + from_least}
                                  : Interval{high - from_least, low + from_greatest};
  }
}

/// Makes `lesser + gap <= greater` possible at both ends.
void narrow_order(Interval& lesser, Interval& greater, Int gap) {
  lesser.high = std::min(lesser.high, greater.high - gap);
  greater.low = std::max(greater.low, lesser.low + gap);
}

}  // namespace

Interval overlap(Interval a, Interval b) {
  return {std::max(a.low, b.low), std::min(a.high, b.high)};
}

Interval interval_of(const Formulas& formulas, NodeId node, std::span<const Interval> operands) {
  return overlap(unclipped(formulas, node, operands), {formulas[node].low, formulas[node].high});
}

void narrow_operands(const Formulas& formulas, NodeId node, Interval wanted, std::span<Interval> operands) {
  const Op op = formulas[node].op;
  if (op == Op::sum) return narrow_addends(formulas.numbers(node), wanted, operands);
  if (!wanted.is_point()) return;
  const bool holds = wanted.low != 0;
  if (op == Op::negation) operands[0] = holds ? no : yes;
  if (op == Op::equal && holds) operands[0] = operands[1] = overlap(operands[0], operands[1]);
  if (op == Op::at_most) narrow_order(operands[holds ? 0 : 1], operands[holds ? 1 : 0], holds ? 0 : 1);
}

}  // namespace cluec
