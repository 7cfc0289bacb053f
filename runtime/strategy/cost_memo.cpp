#include "runtime/strategy/cost_memo.h"

#include <algorithm>
#include <utility>

namespace cluec {
namespace {

constexpr std::size_t most_bytes = std::size_t{256} << 20;

}  // namespace

CostMemo::CostMemo(int width) : width_(width), slots_(slot_count_ * (width_ + 1)) {}

CostRange CostMemo::find(CardSet set) const {
  const std::uint64_t cost = slots_[slot_of(set.words)];
  return cost == 0 ? CostRange{} : CostRange{static_cast<int>(cost >> 32), static_cast<int>(cost & INT_MAX)};
}

void CostMemo::store(CardSet set, CostRange cost) {
  std::uint64_t* slot = &slots_[slot_of(set.words)];
  if (*slot == 0) ++used_;
  *slot = static_cast<std::uint64_t>(cost.lower) << 32 | static_cast<std::uint64_t>(cost.upper);
  std::copy_n(set.words, width_, slot + 1);
  if (used_ * 3 > slot_count_ * 2) make_room();
}

/// Where the set is, or else the free slot where it belongs.
std::size_t CostMemo::slot_of(const std::uint64_t* words) const {
  std::uint64_t hash = 0;
  for (std::size_t w = 0; w < width_; ++w) hash = mix_word(hash, words[w]);
  for (;; ++hash) {
    const std::size_t slot = (hash & (slot_count_ - 1)) * (width_ + 1);
    if (slots_[slot] == 0) return slot;
    std::size_t same = 0;
    while (same < width_ && slots_[slot + 1 + same] == words[same]) ++same;
    if (same == width_) return slot;
  }
}

void CostMemo::make_room() {
  if (slots_.size() * 2 * sizeof(std::uint64_t) > most_bytes) {
    std::fill(slots_.begin(), slots_.end(), 0);
    used_ = 0;
    return;
  }
  slot_count_ *= 2;
  const std::vector<std::uint64_t> old = std::exchange(slots_, std::vector<std::uint64_t>(slots_.size() * 2));
  for (std::size_t slot = 0; slot < old.size(); slot += width_ + 1) {
    if (old[slot] != 0) std::copy_n(&old[slot], width_ + 1, &slots_[slot_of(&old[slot + 1])]);
  }
}

}  // namespace cluec
