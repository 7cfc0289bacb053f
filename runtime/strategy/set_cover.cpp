#include "runtime/strategy/set_cover.h"

#include <algorithm>
#include <cmath>

#include "runtime/strategy/card_set.h"

namespace cluec {
namespace {

using Words = std::vector<std::uint64_t>;

constexpr double rounding = 1e-6;

class CoverSearch {
 public:
  CoverSearch(std::size_t width, std::int64_t& allowance) : width_(width), allowance_(allowance) {}

  struct Subset {
    const std::uint64_t* words = nullptr;
    int gain = 0;  // How many of the cards in hand it holds.
  };

  /// `spare` cards may stay uncovered.
  bool covers(const Words& cards, std::vector<Subset> subsets, int most, int spare) {
    const int wanted = common_count(cards, cards.data()) - spare;
    allowance_ -= static_cast<std::int64_t>(subsets.size() * width_);
    if (wanted <= 0 || allowance_ < 0) return true;
    rank(cards, subsets);
    if (best_gain(subsets, most) < wanted || least_subsets(cards, subsets, wanted) > most + rounding)
      return false;
    const int card = hardest_card(cards, subsets);
    const auto lacks_card = [&](const Subset& subset) { return !has_bit(subset.words, card); };
    // Once a subset has been tried, every cover with it has been too.
    for (auto next = subsets.begin();
         (next = std::find_if_not(next, subsets.end(), lacks_card)) != subsets.end();) {
      Words rest = cards;
      remove(rest, *next);
      next = subsets.erase(next);
      if (covers(rest, subsets, most - 1, spare)) return true;
    }
    if (spare == 0) return false;
    Words rest = cards;
    flip_bit(rest.data(), card);
    return covers(rest, std::move(subsets), most, spare - 1);
  }

 private:
  int common_count(const Words& cards, const std::uint64_t* other) const {
    int count = 0;
    for (std::size_t w = 0; w < width_; ++w) count += count_bits(cards[w] & other[w]);
    return count;
  }

  void rank(const Words& cards, std::vector<Subset>& subsets) const {
    for (Subset& subset : subsets) subset.gain = common_count(cards, subset.words);
    std::erase_if(subsets, [](const Subset& subset) { return subset.gain == 0; });
    std::sort(subsets.begin(), subsets.end(),
              [](const Subset& a, const Subset& b) { return a.gain > b.gain; });
  }

  static int best_gain(const std::vector<Subset>& ranked, int most) {
    int gain = 0;
    for (int i = 0; i < most && i < std::ssize(ranked); ++i) gain += ranked[i].gain;
    return gain;
  }

  /// Each card takes at least its share of the largest subset that holds it.
  double least_subsets(Words cards, const std::vector<Subset>& ranked, int wanted) const {
    double shares = 0;
    for (const Subset& subset : ranked) {
      const int count = std::min(wanted, common_count(cards, subset.words));
      shares += static_cast<double>(count) / subset.gain;
      wanted -= count;
      if (wanted == 0) return shares;
      remove(cards, subset);
    }
    return HUGE_VAL;
  }

  void remove(Words& cards, const Subset& subset) const {
    for (std::size_t w = 0; w < width_; ++w) cards[w] &= ~subset.words[w];
  }

  /// One that is in the fewest subsets.
  int hardest_card(Words cards, const std::vector<Subset>& subsets) const {
    // Binary counters for all cards at once: each digit is a set of cards.
    const int digit_count = static_cast<int>(std::bit_width(subsets.size()));
    Words digits(digit_count * width_);
    for (const Subset& subset : subsets) {
      for (std::size_t w = 0; w < width_; ++w) {
        std::uint64_t carry = subset.words[w] & cards[w];
        for (std::size_t i = w; carry != 0; i += width_) carry &= ~(digits[i] ^= carry);
      }
    }
    for (int digit = digit_count - 1; digit >= 0; --digit) {
      const Subset ones{&digits[digit * width_]};
      if (common_count(cards, ones.words) < common_count(cards, cards.data())) remove(cards, ones);
    }
    return first_bit(cards.data());
  }

  std::size_t width_;
  std::int64_t& allowance_;
};

}  // namespace

bool may_cover(const CoverProblem& problem, int most, int spare, std::int64_t& allowance) {
  const std::size_t width = problem.cards.size();
  std::vector<CoverSearch::Subset> subsets;
  for (std::size_t start = 0; start < problem.subsets.size(); start += width)
    subsets.push_back({&problem.subsets[start]});
  return CoverSearch(width, allowance).covers(problem.cards, std::move(subsets), most, spare);
}

}  // namespace cluec
