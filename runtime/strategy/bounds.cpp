#include "runtime/strategy/bounds.h"

#include <algorithm>

namespace cluec {
namespace {

/// The most cards that `depth` questions could tell apart.
std::int64_t capacity(int depth, std::span<const Split> splits) {
  constexpr int beyond_any_side = 30;
  std::int64_t cards = 1;
  for (int asked = 0; asked < depth && asked < std::ssize(splits); ++asked) {
    cards += std::min(splits[asked].smaller, 1 << std::min(depth - asked - 1, beyond_any_side));
  }
  return cards;
}

}  // namespace

std::int64_t least_total(int cards, std::span<const Split> splits) {
  std::int64_t total = 0;
  for (const Split& split : splits) {
    if (split.smaller >= cards / 2) break;
    total += cards + halving_total(split.smaller);
    cards -= split.smaller;
  }
  return total + halving_total(cards);
}

int least_worst(int cards, std::span<const Split> splits) {
  // Starting from the questions that it takes to shed all cards but one leaves few depths to try.
  int depth = 0;
  for (int left = cards; left > 1; ++depth) left -= splits[depth].smaller;
  depth = std::max(depth, halving_worst(cards));
  while (capacity(depth, splits) < cards) ++depth;
  return depth;
}

}  // namespace cluec
