#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "compiler/value_mask.h"

namespace cluec {

/// The values that each variable may still take, with undo. A small variable has a set, and a wide one a
/// range.
class Domains {
 public:
  int add(int value_count) {
    const bool wide = value_count > mask_capacity;
    wide_.push_back(wide ? 1 : 0);
    states_.push_back(wide ? packed(0, value_count - 1) : first_values(value_count));
    return size() - 1;
  }

  int size() const { return static_cast<int>(states_.size()); }
  bool is_wide(int variable) const { return wide_[variable] != 0; }
  /// A small variable's set. For a wide one, it merely identifies the range.
  ValueMask mask(int variable) const { return states_[variable]; }
  int low(int variable) const {
    return is_wide(variable) ? static_cast<int>(mask(variable)) : lowest_value(mask(variable));
  }
  int high(int variable) const {
    return is_wide(variable) ? static_cast<int>(mask(variable) >> 64) : highest_value(mask(variable));
  }
  bool has(int variable, int value) const {
    return value >= low(variable) && value <= high(variable) &&
           (is_wide(variable) || has_value(mask(variable), value));
  }
  int count(int variable) const {
    return is_wide(variable) ? high(variable) - low(variable) + 1 : count_values(mask(variable));
  }
  bool is_fixed(int variable) const {
    return is_wide(variable) ? low(variable) == high(variable) : !has_several(mask(variable));
  }

  /// Keeps only those values of a small variable, and says whether any is left.
  bool keep(int variable, ValueMask allowed) {
    const ValueMask kept = mask(variable) & allowed;
    if (kept != 0 && kept != mask(variable)) change(variable, kept);
    return kept != 0;
  }
  /// Keeps only the values from `least` to `greatest`, which are both of the variable's own.
  bool keep_range(int variable, int least, int greatest) {
    if (!is_wide(variable)) return keep(variable, first_values(greatest + 1) & ~first_values(least));
    least = std::max(least, low(variable));
    greatest = std::min(greatest, high(variable));
    if (least <= greatest && packed(least, greatest) != mask(variable))
      change(variable, packed(least, greatest));
    return least <= greatest;
  }
  /// Takes one value of a small variable, or a part of a wide one's range.
  void choose(int variable, int low, int high) {
    change(variable, is_wide(variable) ? packed(low, high) : only_value(low));
  }

  std::size_t change_count() const { return trail_.size(); }
  int changed_variable(std::size_t change) const { return trail_[change].first; }
  void undo_to(std::size_t change_count) {
    for (; trail_.size() > change_count; trail_.pop_back())
      states_[trail_.back().first] = trail_.back().second;
  }

 private:
  static ValueMask packed(int low, int high) { return static_cast<ValueMask>(high) << 64 | low; }

  void change(int variable, ValueMask state) {
    trail_.emplace_back(variable, std::exchange(states_[variable], state));
  }

  std::vector<ValueMask> states_;
  std::vector<char> wide_;
  std::vector<std::pair<int, ValueMask>> trail_;
};

}  // namespace cluec
