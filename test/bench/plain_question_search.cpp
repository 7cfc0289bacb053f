// The baseline for `cluec strategy`: a memoised search over bit sets that tries every question, with no
// bounds. Usage: plain_question_search TABLE.csv mean|worst. It prints the least total or the least greatest
// depth.

#include <algorithm>
#include <bit>
#include <climits>
#include <cstdint>
#include <iostream>
#include <unordered_map>

#include "runtime/strategy/game.h"

namespace cluec {
namespace {

class PlainSearch {
 public:
  PlainSearch(const Game& game, bool worst) : masks_(game.questions.size()), worst_(worst) {
    for (int card = 0; card < game.card_count(); ++card) {
      for (const int question : game.cards[card].yes) masks_[question] |= std::uint64_t{1} << card;
    }
  }

  int cost(std::uint64_t cards) {
    if ((cards & (cards - 1)) == 0) return 0;
    if (const auto known = memo_.find(cards); known != memo_.end()) return known->second;
    int best = INT_MAX;
    for (const std::uint64_t mask : masks_) {
      if ((cards & mask) == 0 || (cards & ~mask) == 0) continue;
      const int yes = cost(cards & mask);
      const int no = cost(cards & ~mask);
      best = std::min(best, worst_ ? std::max(yes, no) : yes + no);
    }
    return memo_[cards] = best + (worst_ ? 1 : std::popcount(cards));
  }

 private:
  std::vector<std::uint64_t> masks_;
  bool worst_;
  std::unordered_map<std::uint64_t, int> memo_;
};

std::optional<Game> load_game(const std::string& path) {
  const Checked<Table> table = load_table(path);
  std::optional<Game> game = table.value ? game_from_table(*table.value).value : std::nullopt;
  if (game) merge_look_alikes(*game);
  return game;
}

}  // namespace
}  // namespace cluec

int main(int argc, char** argv) {
  const std::optional<cluec::Game> game = argc == 3 ? cluec::load_game(argv[1]) : std::nullopt;
  if (!game || game->card_count() > 64) {
    std::fputs("usage: plain_question_search TABLE.csv mean|worst, with at most 64 cards\n", stderr);
    return 2;
  }
  cluec::PlainSearch search(*game, std::string_view(argv[2]) == "worst");
  std::cout << search.cost(~std::uint64_t{0} >> (64 - game->card_count())) << '\n';
}
