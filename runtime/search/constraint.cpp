// The constraints for places and tables, which work on bit sets alone.
#include "runtime/search/constraint.h"

#include <span>

namespace cluec {
namespace {

class PlaceConstraint final : public Constraint {
 public:
  using Constraint::Constraint;

  Outlook propagate(Domains& domains) override {
    for (std::size_t before = SIZE_MAX; before != domains.change_count();) {
      before = domains.change_count();
      if (!narrow(domains)) return Outlook::failed;
    }
    return domains.is_fixed(place()) && domains.is_fixed(row()) ? Outlook::entailed : Outlook::open;
  }

 private:
  int place() const { return scope()[0]; }
  int row() const { return scope()[1]; }
  std::span<const int> rows() const { return std::span(scope()).subspan(2); }

  bool narrow(Domains& domains) const {
    ValueMask places = 0;
    ValueMask reachable = 0;
    for_each_value(domains.mask(place()), [&](int index) {
      const ValueMask shared = domains.mask(rows()[index]) & domains.mask(row());
      if (shared != 0) places |= only_value(index);
      reachable |= shared;
    });
    if (!domains.keep(place(), places) || !domains.keep(row(), reachable)) return false;
    if (!has_several(places)) domains.keep(rows()[lowest_value(places)], reachable);
    if (has_several(reachable)) return true;
    for (int index = 0; index < std::ssize(rows()); ++index) {
      if (!has_value(places, index) && !domains.keep(rows()[index], ~reachable)) return false;
    }
    return true;
  }
};

/// Keeps, for each choice of values of all but the last variable, the values that the last may take.
class TableConstraint final : public Constraint {
 public:
  TableConstraint(std::vector<int> variables, const TruthTable& table)
      : Constraint(std::move(variables)), stride_(table.sizes[1]) {
    const int width = table.sizes[scope().size() - 1];
    supports_.resize(table.cells.size() / width);
    const std::uint8_t* cell = table.cells.data();
    for (ValueMask& support : supports_) {
      for (int value = 0; value < width; ++value) {
        if (*cell++ != 0) support |= only_value(value);
      }
    }
  }

  Outlook propagate(Domains& domains) override {
    if (scope().size() == 1)
      return domains.keep(scope()[0], supports_[0]) ? Outlook::entailed : Outlook::failed;
    return scope().size() == 2 ? propagate_pair(domains) : propagate_triple(domains);
  }

 private:
  Outlook propagate_pair(Domains& domains) const {
    const ValueMask open = domains.mask(scope()[1]);
    ValueMask firsts = 0;
    ValueMask seconds = 0;
    ValueMask go_with_all = open;
    for_each_value(domains.mask(scope()[0]), [&](int a) {
      const ValueMask support = supports_[a] & open;
      if (support == 0) return;
      firsts |= only_value(a);
      seconds |= support;
      go_with_all &= support;
    });
    if (!domains.keep(scope()[0], firsts) || !domains.keep(scope()[1], seconds)) return Outlook::failed;
    return go_with_all == seconds ? Outlook::entailed : Outlook::open;
  }

  Outlook propagate_triple(Domains& domains) const {
    const ValueMask open = domains.mask(scope()[2]);
    std::array<ValueMask, 3> kept{};
    ValueMask go_with_all = open;
    int pairs = 0;
    for_each_value(domains.mask(scope()[0]), [&](int a) {
      for_each_value(domains.mask(scope()[1]), [&](int b) {
        const ValueMask support = supports_[a * stride_ + b] & open;
        if (support == 0) return;
        kept = {kept[0] | only_value(a), kept[1] | only_value(b), kept[2] | support};
        go_with_all &= support;
        ++pairs;
      });
    });
    if (pairs == 0) return Outlook::failed;
    for (int i = 0; i < 3; ++i) domains.keep(scope()[i], kept[i]);
    const bool all_pairs = pairs == count_values(kept[0]) * count_values(kept[1]);
    return all_pairs && go_with_all == kept[2] ? Outlook::entailed : Outlook::open;
  }

  int stride_;
  std::vector<ValueMask> supports_;
};

}  // namespace

// Seven bits a byte, with the top bit set on all but the last.
void Residue::add_to_key(ValueMask number) {
  for (; number >= 0x80; number >>= 7) key += static_cast<char>(number | 0x80);
  key += static_cast<char>(number);
}

void Constraint::add_residue(const Domains& domains, Residue& residue) {
  for (const int variable : scope_) {
    const bool fixed = domains.is_fixed(variable);
    residue.add_to_key(fixed ? domains.low(variable) + 1 : 0);
    if (!fixed) residue.variables.push_back(variable);
  }
}

std::unique_ptr<Constraint> place_constraint(int place, int row, const std::vector<int>& rows) {
  std::vector<int> scope{place, row};
  scope.insert(scope.end(), rows.begin(), rows.end());
  return std::make_unique<PlaceConstraint>(std::move(scope));
}

std::unique_ptr<Constraint> table_constraint(std::vector<int> variables, const TruthTable& table) {
  return std::make_unique<TableConstraint>(std::move(variables), table);
}

}  // namespace cluec
