#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "compiler/number.h"

namespace cluec {

/// Distinct tuples of integers, all of one width, in lexicographic order.
class TupleSet {
 public:
  /// `cells` holds the tuples one after another, in any order and with any repeats. The width is positive.
  TupleSet(std::size_t width, const std::vector<Int>& cells);

  std::size_t width() const { return width_; }
  std::size_t size() const { return cells_.size() / width_; }
  std::span<const Int> operator[](std::size_t index) const { return {&cells_[index * width_], width_}; }

  /// The index of the first tuple that is not before `prefix`.
  std::size_t lower_bound(std::span<const Int> prefix) const;
  bool contains(std::span<const Int> tuple) const;

 private:
  std::size_t width_;
  std::vector<Int> cells_;
};

}  // namespace cluec
