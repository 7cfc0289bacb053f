#pragma once

#include <bit>
#include <cstdint>
#include <span>

// What no tree can beat. An answer never rules out more of some cards than of all, so along the path of the
// likelier answers, each question sheds at most its smaller side, and is asked at most once.
namespace cluec {

/// How a question divides some cards.
struct Split {
  int question = 0;
  int smaller = 0;  // The size of its smaller side.
  int yeses = 0;
};

/// The most even split first, then the first question.
inline bool comes_before(const Split& a, const Split& b) {
  return a.smaller != b.smaller ? a.smaller > b.smaller : a.question < b.question;
}

/// The greatest depth if every question could halve the cards.
inline int halving_worst(int cards) {
  return static_cast<int>(std::bit_width(static_cast<unsigned>(cards - 1)));
}

/// The sum of the depths if every question could halve the cards.
inline std::int64_t halving_total(int cards) {
  const int depth = halving_worst(cards);
  return std::int64_t{cards} * (depth + 1) - (std::int64_t{1} << depth);
}

/// The splits must be in order, and together tell all the cards apart.
std::int64_t least_total(int cards, std::span<const Split> splits);
int least_worst(int cards, std::span<const Split> splits);

}  // namespace cluec
