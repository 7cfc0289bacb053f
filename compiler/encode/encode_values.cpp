// Arithmetic as clauses: one-hot while there are few values, since that propagates best, and binary beyond.
#include <algorithm>

#include "compiler/encode/columns.h"
#include "compiler/encode/encoder.h"

namespace cluec {
namespace {

constexpr std::size_t max_pairs = 1024;
constexpr std::size_t max_pairs_in_a_sum = 16 * max_pairs;

}  // namespace

EncodedNumber& Encoder::number(NodeId node) {
  if (formulas_[node].op == Op::variable) return variables_[formulas_[node].data];
  if (const auto known = numbers_.find(node); known != numbers_.end()) return known->second;
  EncodedNumber defined = define_number(node);
  return numbers_[node] = std::move(defined);
}

bool Encoder::has_binary_numbers() const {
  return std::ranges::any_of(variables_, [](const EncodedNumber& own) { return own.binary.has_value(); }) ||
         std::ranges::any_of(numbers_, [](const auto& entry) { return entry.second.binary.has_value(); });
}

const Binary& Encoder::binary(NodeId node) {
  EncodedNumber& encoded = number(node);
  if (!encoded.binary) encoded.binary = to_binary(gates_, encoded.cases);
  return *encoded.binary;
}

Binary Encoder::binary_within(NodeId node, Int low, Int high) {
  return rebased(gates_, binary(node), low, high);
}

bool Encoder::has_few_pairs(NodeId a, NodeId b) {
  const std::size_t first = number(a).cases.size();
  const std::size_t pairs = first * number(b).cases.size();
  return pairs != 0 && pairs <= max_pairs;
}

EncodedNumber Encoder::define_number(NodeId node) {
  switch (formulas_[node].op) {
    case Op::constant: return {{{formulas_[node].low, always}}};
    case Op::index_of: return define_place(node);
    case Op::lookup: return define_lookup(node);
    case Op::sum: return define_sum(node);
    case Op::product: return define_product(node);
    case Op::remainder: return define_remainder(node);
    case Op::choice: return define_choice(node);
    default: break;
  }
  const Lit holds = literal(node);
  return {{{0, ~holds}, {1, holds}}};
}

EncodedNumber Encoder::define_place(NodeId node) {
  const auto operands = formulas_.operands(node);
  OneHot cases;
  for (std::size_t i = 1; i < operands.size(); ++i)
    cases.push_back({Int(i - 1), equal(operands[0], operands[i])});
  // The rules of the grid imply this, but only by a search.
  if (!formulas_[operands[0]].is_constant()) gates_.exactly_one(literals_of(cases));
  return {std::move(cases)};
}

EncodedNumber Encoder::define_lookup(NodeId node) {
  const NodeId index = formulas_.operands(node)[0];
  const auto table = formulas_.numbers(node);
  std::vector<Case> cases;
  for (std::size_t i = 0; i < table.size(); ++i) {
    if (const Lit taken = has_value(index, i); taken != never) cases.push_back({table[i], taken});
  }
  return {merged(gates_, std::move(cases))};
}

bool Encoder::sum_stays_small(NodeId node) {
  const auto operands = formulas_.operands(node);
  if (operands.size() == 1) return number(operands[0]).is_one_hot();
  std::vector<Int> totals{0};
  std::size_t all_pairs = 0;
  for (std::size_t i = 0; i < operands.size(); ++i) {
    const OneHot& cases = number(operands[i]).cases;
    const std::size_t pairs = totals.size() * cases.size();
    all_pairs += pairs;
    if (pairs == 0 || pairs > max_pairs || all_pairs > max_pairs_in_a_sum) return false;
    std::vector<Int> next;
    for (const Int total : totals) {
      for (const Case& one : cases) next.push_back(total + formulas_.numbers(node)[i + 1] * one.value);
    }
    std::ranges::sort(next);
    totals.assign(next.begin(), std::ranges::unique(next).begin());
  }
  return true;
}

/// For a long count and a low bound, as in "exactly one of these". A ladder that stops just past the bound
/// propagates fully, which adders do not.
std::optional<Lit> Encoder::count_at_most(NodeId node, Int bound) {
  constexpr int highest_ladder = 8;
  if (formulas_[node].op != Op::sum || bound - formulas_[node].low >= highest_ladder) return std::nullopt;
  const auto is_truth = [&](NodeId id) { return formulas_[id].low == 0 && formulas_[id].high == 1; };
  const bool is_count = formulas_[node].high - formulas_[node].low == formulas_[node].operand_count &&
                        std::ranges::all_of(formulas_.operands(node), is_truth);
  if (!is_count || sum_stays_small(node)) return std::nullopt;
  if (bound < formulas_[node].low) return never;
  std::vector<Lit> exceeds(static_cast<std::size_t>(bound - formulas_[node].low) + 1, never);
  for (int i = 0; i < formulas_[node].operand_count; ++i) {
    const Lit raises = has_value(formulas_.operands(node)[i], formulas_.numbers(node)[i + 1] > 0 ? 1 : 0);
    for (std::size_t rung = exceeds.size(); rung-- > 0;)
      exceeds[rung] =
          gates_.either(exceeds[rung], gates_.both(raises, rung == 0 ? always : exceeds[rung - 1]));
  }
  return ~exceeds.back();
}

/// Only for an equation that would otherwise need adders.
std::optional<Lit> Encoder::equal_by_columns(NodeId a, NodeId b) {
  const auto needs_adders = [&](NodeId side) {
    return formulas_[side].op == Op::sum && !sum_stays_small(side);
  };
  if (!needs_adders(a) && !needs_adders(b)) return std::nullopt;
  std::map<NodeId, Int> weights;
  Int offset = 0;
  for (const auto& [side, sign] : {std::pair(a, 1), std::pair(b, -1)}) {
    if (formulas_[side].is_constant()) {
      offset += sign * formulas_[side].low;
    } else if (formulas_[side].op != Op::sum) {
      weights[side] += sign;
    } else {
      const auto numbers = formulas_.numbers(side);
      offset += sign * numbers[0];
      for (std::size_t i = 1; i < numbers.size(); ++i)
        weights[formulas_.operands(side)[i - 1]] += sign * numbers[i];
    }
  }
  std::vector<WeightedNumber> addends;
  for (const auto& [node, weight] : weights) {
    if (!number(node).is_one_hot()) return std::nullopt;
    addends.push_back({weight, &number(node).cases});
  }
  return adds_up_to_zero(gates_, addends, offset);
}

EncodedNumber Encoder::define_sum(NodeId node) {
  const auto operands = formulas_.operands(node);
  const auto numbers = formulas_.numbers(node);
  if (sum_stays_small(node)) {
    OneHot total{{numbers[0], always}};
    for (std::size_t i = 0; i < operands.size(); ++i) {
      total = combined(gates_, total, number(operands[i]).cases,
                       [&](Int a, Int b) { return a + numbers[i + 1] * b; });
    }
    return {std::move(total)};
  }
  BinarySum total(gates_, formulas_[node].low, formulas_[node].high);
  total.add(numbers[0]);
  for (std::size_t i = 0; i < operands.size(); ++i) total.add(binary(operands[i]), numbers[i + 1]);
  return {.binary = total.finish()};
}

EncodedNumber Encoder::define_product(NodeId node) {
  const NodeId a = formulas_.operands(node)[0];
  const NodeId b = formulas_.operands(node)[1];
  if (a == b && number(a).is_one_hot()) {
    std::vector<Case> squares = number(a).cases;
    for (Case& square : squares) square.value *= square.value;
    return {merged(gates_, std::move(squares))};
  }
  if (has_few_pairs(a, b))
    return {combined(gates_, number(a).cases, number(b).cases, std::multiplies<Int>())};
  // Counting a factor from 0 spares the adders that its base would need.
  const auto factor = [&](NodeId id) {
    return binary_within(id, std::min<Int>(formulas_[id].low, 0), formulas_[id].high);
  };
  BinarySum total(gates_, std::min<Int>(formulas_[node].low, 0), formulas_[node].high);
  const Binary first = factor(a);
  total.add_product(first, a == b ? first : factor(b));
  return {.binary = total.finish()};
}

EncodedNumber Encoder::define_remainder(NodeId node) {
  const NodeId dividend = formulas_.operands(node)[0];
  const NodeId divisor = formulas_.operands(node)[1];
  if (has_few_pairs(dividend, divisor)) {
    return {combined(gates_, number(dividend).cases, number(divisor).cases, floor_mod)};
  }
  const Binary bottom = binary_within(divisor, 0, formulas_[divisor].high);
  return {.binary = binary_remainder(gates_, binary(dividend), formulas_[dividend].high, bottom)};
}

EncodedNumber Encoder::define_choice(NodeId node) {
  const auto operands = formulas_.operands(node);
  const Int low = formulas_[node].low;
  const Int high = formulas_[node].high;
  const Lit condition = literal(operands[0]);
  const OneHot& if_true = number(operands[1]).cases;
  const OneHot& if_false = number(operands[2]).cases;
  if (if_true.empty() || if_false.empty()) {
    const Binary first = binary_within(operands[1], low, high);
    return {.binary = binary_select(gates_, condition, first, binary_within(operands[2], low, high))};
  }
  OneHot cases;
  std::ranges::set_union(if_true, if_false, std::back_inserter(cases), {}, &Case::value, &Case::value);
  std::erase_if(cases, [&](const Case& one) { return one.value < low || one.value > high; });
  for (auto& [value, chosen] : cases) {
    chosen = gates_.select(condition, one_hot_has_value(if_true, value), one_hot_has_value(if_false, value));
  }
  return {std::move(cases)};
}

}  // namespace cluec
