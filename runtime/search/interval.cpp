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

}  // namespace

Interval interval_of(const Formulas& formulas, NodeId node, std::span<const Interval> operands) {
  const Interval found = unclipped(formulas, node, operands);
  return {std::max(found.low, formulas[node].low), std::min(found.high, formulas[node].high)};
}

}  // namespace cluec
