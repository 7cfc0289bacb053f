#pragma once

#include <cstdint>
#include <vector>

namespace cluec {

/// Sets of cards, a bit each. The subsets lie one after another, each as many words wide as `cards`.
struct CoverProblem {
  std::vector<std::uint64_t> cards;
  std::vector<std::uint64_t> subsets;
};

/// False if no `most` of the subsets hold all but `spare` of the cards between them. True if some do, or if
/// the search uses up its `allowance`, which is counted in words.
///
/// Unlike a tree, a cover has no order, so its search can start from the card that is hardest to cover.
bool may_cover(const CoverProblem& problem, int most, int spare, std::int64_t& allowance);

}  // namespace cluec
