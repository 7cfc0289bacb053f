// The constraints that keep variables from sharing a value.
#include <algorithm>
#include <functional>
#include <queue>
#include <utility>

#include "runtime/search/constraint.h"

namespace cluec {
namespace {

/// The open variables' number and the first of them, if they all have the same values.
std::optional<std::pair<int, int>> interchangeable(const std::vector<int>& variables,
                                                   const Domains& domains) {
  int count = 0;
  int first = 0;
  for (const int variable : variables) {
    if (domains.is_fixed(variable)) continue;
    if (count++ == 0) first = variable;
    if (domains.mask(variable) != domains.mask(first) || domains.is_wide(variable) != domains.is_wide(first))
      return std::nullopt;
  }
  return std::pair(count, first);
}

class DistinctConstraint final : public Constraint {
 public:
  /// Some variable must take each `required` value, and any number may take a `shared` one.
  DistinctConstraint(std::vector<int> variables, ValueMask required, ValueMask shared)
      : Constraint(std::move(variables)), required_(required), shared_(shared) {}

  Outlook propagate(Domains& domains) override {
    for (;;) {
      ValueMask taken = 0;
      ValueMask once = 0;
      ValueMask twice = 0;
      int takers = 0;  // The variables that need a value of their own.
      bool all_fixed = true;
      for (const int variable : scope()) {
        const ValueMask mask = domains.mask(variable);
        const bool is_fixed = !has_several(mask);
        if (is_fixed && (taken & mask) != 0) return Outlook::failed;
        if (is_fixed) taken |= mask & ~shared_;
        all_fixed &= is_fixed;
        takers += (mask & shared_) == 0 ? 1 : 0;
        twice |= once & mask;
        once |= mask;
      }
      once &= ~shared_;
      const int values = once == required_ ? required_count_ : count_values(once);
      if ((required_ & ~once) != 0 || values < takers) return Outlook::failed;
      if (all_fixed) return Outlook::entailed;
      const std::size_t before = domains.change_count();
      if (!narrow(domains, taken, (values == takers ? once : required_) & ~twice)) return Outlook::failed;
      if (domains.change_count() == before) return Outlook::open;
    }
  }

  // The values taken have already left the other domains.
  void add_residue(const Domains& domains, Residue& residue) override {
    for (const int variable : scope()) {
      if (!domains.is_fixed(variable)) residue.variables.push_back(variable);
    }
  }

  std::optional<Arrangements> arrangements(const Domains& domains) const override {
    const auto open = interchangeable(scope(), domains);
    if (!open) return std::nullopt;
    const ValueMask values = domains.mask(open->second);
    // With a shared value to fall back on, it is the other values that pick their variables.
    if ((values & shared_) != 0) return Arrangements{open->first, count_values(values & ~shared_)};
    return Arrangements{count_values(values), open->first};
  }

 private:
  bool narrow(Domains& domains, ValueMask taken, ValueMask with_one_taker) const {
    for (const int variable : scope()) {
      if (!has_several(domains.mask(variable))) continue;
      const ValueMask forced = domains.mask(variable) & with_one_taker & ~taken;
      if (has_several(forced) || !domains.keep(variable, forced != 0 ? forced : ~taken)) return false;
    }
    return true;
  }

  ValueMask required_;
  ValueMask shared_;
  int required_count_ = count_values(required_);
};

/// It removes no values, but fails as soon as the ranges cannot each supply a different one.
class DistinctRangesConstraint final : public Constraint {
 public:
  using Constraint::Constraint;

  // Going up through the values, each goes to the waiting range that ends first.
  Outlook propagate(Domains& domains) override {
    ranges_.clear();
    for (const int variable : scope()) ranges_.emplace_back(domains.low(variable), domains.high(variable));
    std::ranges::sort(ranges_);
    std::priority_queue<int, std::vector<int>, std::greater<>> ends;
    auto next = ranges_.begin();
    for (int value = 0; next != ranges_.end() || !ends.empty(); ++value) {
      if (ends.empty()) value = next->first;
      for (; next != ranges_.end() && next->first <= value; ++next) ends.push(next->second);
      if (ends.top() < value) return Outlook::failed;
      ends.pop();
    }
    const auto overlaps = [](const auto& lower, const auto& upper) { return lower.second >= upper.first; };
    return std::ranges::adjacent_find(ranges_, overlaps) == ranges_.end() ? Outlook::entailed : Outlook::open;
  }

  std::optional<Arrangements> arrangements(const Domains& domains) const override {
    const auto open = interchangeable(scope(), domains);
    if (!open) return std::nullopt;
    const auto takes_one = [&](int variable) {
      return domains.is_fixed(variable) && domains.has(open->second, domains.low(variable));
    };
    const auto taken = static_cast<int>(std::ranges::count_if(scope(), takes_one));
    return Arrangements{domains.count(open->second) - taken, open->first};
  }

 private:
  std::vector<std::pair<int, int>> ranges_;
};

}  // namespace

std::unique_ptr<Constraint> one_each_constraint(std::vector<int> variables, int value_count) {
  return std::make_unique<DistinctConstraint>(std::move(variables), first_values(value_count),
                                              only_value(value_count));
}

std::unique_ptr<Constraint> distinct_constraint(std::vector<int> variables) {
  return std::make_unique<DistinctConstraint>(std::move(variables), 0, 0);
}

std::unique_ptr<Constraint> distinct_ranges_constraint(std::vector<int> variables) {
  return std::make_unique<DistinctRangesConstraint>(std::move(variables));
}

}  // namespace cluec
