#pragma once

#include <climits>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "runtime/strategy/card_set.h"

namespace cluec {

/// What is known of the cost of a set's best tree.
struct CostRange {
  int lower = 0;
  int upper = INT_MAX;
};

/// Remembers costs by set. It starts afresh when its memory is full, so a long search loses only time.
class CostMemo {
 public:
  explicit CostMemo(int width);

  CostRange find(CardSet set) const;
  void store(CardSet set, CostRange cost);

 private:
  std::size_t slot_of(const std::uint64_t* words) const;
  void make_room();

  std::size_t width_;
  std::size_t slot_count_ = 64;
  std::size_t used_ = 0;
  std::vector<std::uint64_t> slots_;  // Each is a cost, or 0 if it is free, and then a set.
};

}  // namespace cluec
