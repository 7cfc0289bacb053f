// Gaussian elimination over totals. It works on remainders, which keeps the numbers small and exact.
#include <algorithm>
#include <array>
#include <climits>
#include <set>

#include "runtime/solve/totals.h"

namespace cluec {
namespace {

/// Primes. The last is larger than any total, so a total that leaves no remainder on division by it is 0.
constexpr std::array<Int, 3> divisors{2, 3, (Int{1} << 61) - 1};
constexpr std::size_t most_entries_touched = 200'000;

/// Equations modulo a prime, of which no two begin with the same column.
class Equations {
 public:
  explicit Equations(Int divisor) : divisor_(divisor) {}

  /// Takes note that the total has this value, and says whether it can.
  bool add(const Total& total, Int value) {
    Row row = reduced(total, value);
    if (row.empty()) return true;
    const auto [first, weight] = *row.begin();
    if (first == constant_column) return false;
    const Int scale = inverse(weight);
    for (auto& entry : row) entry.second = entry.second * scale % divisor_;
    rows_.emplace(first, std::move(row));
    return true;
  }

  /// The total's remainder, if the equations decide it.
  std::optional<Int> remainder_of(const Total& total) {
    const Row row = reduced(total, 0);
    if (row.empty()) return 0;
    return row.begin()->first == constant_column ? std::optional(row.begin()->second) : std::nullopt;
  }

 private:
  using Column = std::pair<int, int>;  // A variable and its value, or a node and `whole_node`.
  using Row = std::map<Column, Int>;   // No weight is 0.

  static constexpr int whole_node = -1;
  static constexpr Column constant_column{INT_MAX, 0};

  void add_to(Row& row, Column column, Int weight) {
    ++entries_touched_;
    Int& entry = row[column];
    entry = floor_mod(entry + weight, divisor_);
    if (entry == 0) row.erase(column);
  }

  /// The total less the value, without the leading columns that other rows can cancel.
  Row reduced(const Total& total, Int value) {
    Row row;
    add_to(row, constant_column, total.constant - value);
    for (const auto& [at, weight] : total.placements) add_to(row, {at.variable, at.value}, weight);
    for (const auto& [node, weight] : total.others) add_to(row, {node, whole_node}, weight);
    while (!row.empty() && entries_touched_ < most_entries_touched) {
      const auto [first, times] = *row.begin();
      const auto other = rows_.find(first);
      if (other == rows_.end()) break;
      for (const auto& [column, weight] : other->second) add_to(row, column, -times * weight);
    }
    return row;
  }

  // By Fermat's little theorem, this is the number to the power of the divisor less 2.
  Int inverse(Int number) const {
    Int result = 1;
    for (Int power = divisor_ - 2; power > 0; power /= 2, number = number * number % divisor_) {
      if (power % 2 == 1) result = result * number % divisor_;
    }
    return result;
  }

  Int divisor_;
  std::map<Column, Row> rows_;  // By their first column, whose weight is 1.
  std::size_t entries_touched_ = 0;
};

/// Totals that are 1: each variable has one value, and a group with no value to spare takes each once.
std::vector<Total> implied_ones(std::span<const Total> totals, std::span<const Rivals> groups,
                                const Domains& domains) {
  std::set<VariableId> variables;
  for (const Total& total : totals) {
    for (const auto& [placement, weight] : total.placements) variables.insert(placement.variable);
  }
  std::vector<Total> ones;
  for (const Rivals& group : groups) {
    if (std::ranges::any_of(group, [&](const Rival& rival) { return domains.is_wide(rival.variable); }))
      continue;
    std::map<Int, Total> takers;
    for (const auto& [variable, shift] : group) {
      variables.insert(variable);
      for (const Placement placement : placements_of(variable, domains))
        takers[placement.value + shift].placements[placement] = 1;
    }
    if (takers.size() != group.size()) continue;
    for (auto& [value, total] : takers) ones.push_back(std::move(total));
  }
  for (const VariableId variable : variables) {
    Total& total = ones.emplace_back();
    for (const Placement placement : placements_of(variable, domains)) total.placements[placement] = 1;
  }
  return ones;
}

}  // namespace

bool totals_disagree(std::span<const Total> totals, std::span<const Rivals> groups, const Domains& domains) {
  if (totals.empty()) return false;
  const std::vector<Total> ones = implied_ones(totals, groups, domains);
  return std::ranges::any_of(divisors, [&](Int divisor) {
    Equations equations(divisor);
    const auto fails_as_one = [&](const Total& total) { return !equations.add(total, 1); };
    const auto fails_as_equation = [&](const Total& total) {
      return total.low == total.high && !equations.add(total, total.low);
    };
    const auto misses_range = [&](const Total& total) {
      const std::optional<Int> remainder = equations.remainder_of(total);
      if (!remainder) return false;
      Int least = total.low + floor_mod(*remainder - total.low, divisor);
      if (least == 0 && total.must_not_be_zero) least += divisor;
      return least > total.high;
    };
    return std::ranges::any_of(ones, fails_as_one) || std::ranges::any_of(totals, fails_as_equation) ||
           std::ranges::any_of(totals, misses_range);
  });
}

}  // namespace cluec
