#include "compiler/encode/columns.h"

#include <algorithm>
#include <vector>

namespace cluec {
namespace {

constexpr int greatest_base = 16;
constexpr std::size_t most_column_steps = 60'000;

/// Adds one digit of a weight, times its number, to the running total.
struct ColumnStep {
  Int digit;
  const OneHot* number;
  Int divisor = 1;  // Where it ends columns, the total must divide by this, and the quotient is carried.

  std::optional<Int> after(Int total, Int value) const {
    const Int sum = total + digit * value;
    if (divisor == 1) return sum;
    return sum % divisor == 0 ? std::optional(sum / divisor) : std::nullopt;
  }
};

/// The digit nearest to 0, so that 999 is 1000 - 1.
Int last_digit(Int weight, int base) {
  if (weight < 0) return -last_digit(-weight, base);
  const Int digit = weight % base;
  return 2 * digit > base ? digit - base : digit;
}

/// The first step only takes the offset through any columns that are empty.
std::vector<ColumnStep> steps_in_base(std::span<const WeightedNumber> addends, int base,
                                      const OneHot& nothing) {
  std::vector<WeightedNumber> left(addends.begin(), addends.end());
  std::vector<ColumnStep> steps{{0, &nothing}};
  while (true) {
    for (auto& [weight, number] : left) {
      const Int digit = last_digit(weight, base);
      if (digit != 0) steps.push_back({digit, number});
      weight = (weight - digit) / base;
    }
    std::erase_if(left, [](const WeightedNumber& addend) { return addend.weight == 0; });
    if (left.empty()) return steps;
    steps.back().divisor *= base;
  }
}

using Totals = std::vector<Int>;  // Ascending.

/// The totals before each step, and after the last, that lie on some way from the offset to 0.
std::optional<std::vector<Totals>> useful_totals(const std::vector<ColumnStep>& steps, Int offset) {
  std::vector<Totals> totals{{offset}};
  std::size_t work = 0;
  for (const ColumnStep& step : steps) {
    work += totals.back().size() * step.number->size();
    if (work > most_column_steps) return std::nullopt;
    Totals next;
    for (const Int total : totals.back()) {
      for (const Case& one : *step.number) {
        if (const auto after = step.after(total, one.value)) next.push_back(*after);
      }
    }
    std::ranges::sort(next);
    totals.emplace_back(next.begin(), std::ranges::unique(next).begin());
  }
  std::erase_if(totals.back(), [](Int total) { return total != 0; });
  for (std::size_t i = steps.size(); i-- > 0;) {
    std::erase_if(totals[i], [&](Int total) {
      return std::ranges::none_of(*steps[i].number, [&](const Case& one) {
        const auto after = steps[i].after(total, one.value);
        return after && std::ranges::binary_search(totals[i + 1], *after);
      });
    });
  }
  return totals;
}

/// Makes each literal of `to` say that the step reaches that total. The clauses that mention `holds` add no
/// meaning: they rule out early what cannot end at 0.
void link_totals(Gates& gates, const ColumnStep& step, const OneHot& from, const OneHot& to, Lit holds) {
  std::vector<Lit> clause;
  for (const auto& [total, before] : from) {
    clause.assign({~holds, ~before});
    for (const auto& [value, taken] : *step.number) {
      const auto after = step.after(total, value);
      const Lit reached = after ? one_hot_has_value(to, *after) : never;
      if (reached == never) continue;
      gates.add_clause({~before, ~taken, reached});
      gates.add_clause({~reached, ~taken, before});
      clause.push_back(taken);
    }
    if (clause.size() < step.number->size() + 2) gates.add_clause(clause);
  }
  std::vector<Lit> origins;
  for (const auto& [total, reached] : to) {
    clause.assign({~reached});
    origins.assign({~reached});
    for (const auto& [value, taken] : *step.number) {
      const Lit before = one_hot_has_value(from, total * step.divisor - step.digit * value);
      if (before == never) continue;
      clause.push_back(taken);
      origins.push_back(before);
    }
    if (clause.size() <= step.number->size()) gates.add_clause(clause);
    gates.add_clause(origins);
  }
  for (const auto& [value, taken] : *step.number) {
    clause.assign({~holds, ~taken});
    for (const auto& [total, before] : from) {
      const auto after = step.after(total, value);
      if (after && one_hot_has_value(to, *after) != never) clause.push_back(before);
    }
    gates.add_clause(clause);
  }
}

}  // namespace

std::optional<Lit> adds_up_to_zero(Gates& gates, std::span<const WeightedNumber> addends, Int offset) {
  const OneHot nothing{{0, always}};
  std::vector<ColumnStep> steps = steps_in_base(addends, 2, nothing);
  for (int base = 3; base <= greatest_base; ++base) {
    std::vector<ColumnStep> other = steps_in_base(addends, base, nothing);
    if (other.size() < steps.size()) steps = std::move(other);
  }
  const auto totals = useful_totals(steps, offset);
  if (!totals) return std::nullopt;
  if (totals->back().empty()) return never;
  const Lit holds = gates.new_literal();
  OneHot from{{offset, always}};
  for (std::size_t i = 0; i < steps.size(); ++i) {
    OneHot to;
    for (const Int total : (*totals)[i + 1])
      to.push_back({total, i + 1 == steps.size() ? holds : gates.new_literal()});
    link_totals(gates, steps[i], from, to, holds);
    from = std::move(to);
  }
  return holds;
}

}  // namespace cluec
