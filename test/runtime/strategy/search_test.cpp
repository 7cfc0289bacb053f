#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <climits>
#include <map>
#include <numeric>

#include "runtime/strategy/set_cover.h"
#include "runtime/strategy/strategy.h"
#include "runtime/support/random.h"

namespace cluec {
namespace {

using Cards = std::vector<int>;

/// Each question has its own chance of a yes, up to `most_percent`, so that some split evenly and some do
/// not.
Game random_game(Random& random, int cards, int questions, int most_percent) {
  Game game{std::vector<std::string>(questions), std::vector<Card>(cards, Card{{"card"}})};
  for (int question = 0; question < questions; ++question) {
    const int percent = most_percent / 4 + random.below(most_percent * 3 / 4);
    for (Card& card : game.cards) {
      if (random.below(100) < percent) card.yes.push_back(question);
    }
  }
  merge_look_alikes(game);
  return game;
}

bool says_yes(const Game& game, int card, int question) {
  return std::binary_search(game.cards[card].yes.begin(), game.cards[card].yes.end(), question);
}

Cards all_cards(const Game& game) {
  Cards cards(game.cards.size());
  std::iota(cards.begin(), cards.end(), 0);
  return cards;
}

std::pair<Cards, Cards> divide(const Game& game, const Cards& cards, int question) {
  std::pair<Cards, Cards> sides;
  for (const int card : cards) (says_yes(game, card, question) ? sides.first : sides.second).push_back(card);
  return sides;
}

/// The least total and the least worst case, which may belong to different trees.
Depths exhaustive(const Game& game, const Cards& cards, std::map<Cards, Depths>& known) {
  if (cards.size() == 1) return {};
  if (const auto found = known.find(cards); found != known.end()) return found->second;
  Depths best{.worst = INT_MAX, .total = INT_MAX};
  for (int question = 0; question < std::ssize(game.questions); ++question) {
    const auto [yes, no] = divide(game, cards, question);
    if (yes.empty() || no.empty()) continue;
    const Depths a = exhaustive(game, yes, known);
    const Depths b = exhaustive(game, no, known);
    best.total = std::min<std::int64_t>(best.total, std::ssize(cards) + a.total + b.total);
    best.worst = std::min(best.worst, 1 + std::max(a.worst, b.worst));
  }
  return known[cards] = best;
}

/// Walks the tree with each card, and holds the stated depths against those walked.
void expect_sound(const Game& game, const Strategy& strategy) {
  ASSERT_EQ(std::ssize(strategy.tree), node_count(game.card_count()));
  std::vector<int> depths(game.cards.size());
  for (int card = 0; card < game.card_count(); ++card) {
    int node = 0;
    for (; !strategy.tree[node].is_leaf(); ++depths[card]) {
      node =
          says_yes(game, card, strategy.tree[node].index) ? after_yes(node) : after_no(strategy.tree, node);
    }
    ASSERT_EQ(strategy.tree[node].index, card);
  }
  EXPECT_EQ(strategy.depths.total, std::accumulate(depths.begin(), depths.end(), 0));
  EXPECT_EQ(strategy.depths.least, *std::min_element(depths.begin(), depths.end()));
  EXPECT_EQ(strategy.depths.worst, *std::max_element(depths.begin(), depths.end()));
}

Context out_of_time() {
  return {.deadline = Context::Clock::now()};
}

/// Returns whether the greedy tree was beaten.
bool expect_optimal(const Game& game) {
  std::map<Cards, Depths> known;
  const Depths best = exhaustive(game, all_cards(game), known);
  bool beaten = false;
  for (const auto& [goal, least] :
       {std::pair{Goal::mean, best.total}, std::pair{Goal::worst, std::int64_t{best.worst}}}) {
    const Strategy strategy = find_strategy(game, goal, {});
    expect_sound(game, strategy);
    EXPECT_EQ(strategy.cost(), least);
    EXPECT_TRUE(strategy.is_optimal());
    const Strategy hasty = find_strategy(game, goal, out_of_time());
    EXPECT_LE(hasty.lower_bound, least);
    beaten = beaten || hasty.cost() > least;
  }
  return beaten;
}

void expect_greedy(const Game& game, const QuestionTree& tree, int node, const Cards& cards) {
  if (cards.size() == 1) return;
  std::vector<std::size_t> left_over;
  for (int question = 0; question < std::ssize(game.questions); ++question) {
    const auto [yes, no] = divide(game, cards, question);
    left_over.push_back(yes.size() * yes.size() + no.size() * no.size());
  }
  ASSERT_EQ(tree[node].index, std::min_element(left_over.begin(), left_over.end()) - left_over.begin());
  const auto [yes, no] = divide(game, cards, tree[node].index);
  expect_greedy(game, tree, after_yes(node), yes);
  expect_greedy(game, tree, after_no(tree, node), no);
}

TEST(Strategy, MatchesExhaustiveSearchOnSmallTables) {
  int beaten = 0;
  for (int seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const int cards = 1 + random.below(24);
    const int questions = 1 + random.below(8);
    beaten += expect_optimal(random_game(random, cards, questions, seed % 2 == 0 ? 40 : 96));
  }
  EXPECT_GT(beaten, 10);
}

TEST(Strategy, MatchesExhaustiveSearchOnSetsOfSeveralWords) {
  for (int seed = 0; seed < 4; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Game game = random_game(random, 130 + 70 * seed, 8, 80);
    ASSERT_GT(game.card_count(), 64);
    expect_optimal(game);
  }
}

TEST(Strategy, GreedyLeavesTheFewestCardsOnAverageAndBreaksTiesByColumn) {
  for (int seed = 0; seed < 100; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const int cards = 1 + random.below(80);
    const Game game = random_game(random, cards, 1 + random.below(14), seed % 2 == 0 ? 30 : 96);
    const Strategy strategy = find_strategy(game, Goal::greedy, {});
    expect_sound(game, strategy);
    expect_greedy(game, strategy.tree, 0, all_cards(game));
  }
}

TEST(SetCover, AgreesWithTryingEveryChoice) {
  for (int seed = 0; seed < 200; ++seed) {
    Random random(seed);
    CoverProblem problem{{random.next() & random.next(), random.next() >> 58}};
    for (int word = 0; word < 2 * 7; ++word)
      problem.subsets.push_back(random.next() & problem.cards[word % 2]);
    const int most = 1 + random.below(4);
    int fewest_left = INT_MAX;
    for (unsigned choice = 0; choice < 1U << 7; ++choice) {
      std::vector<std::uint64_t> left = problem.cards;
      for (int word = 0; word < 2 * 7; ++word) {
        if ((choice >> word / 2 & 1) != 0) left[word % 2] &= ~problem.subsets[word];
      }
      if (std::popcount(choice) <= most)
        fewest_left = std::min(fewest_left, std::popcount(left[0]) + std::popcount(left[1]));
    }
    std::int64_t allowance = INT_MAX;
    EXPECT_TRUE(may_cover(problem, most, fewest_left, allowance)) << seed;
    EXPECT_TRUE(fewest_left == 0 || !may_cover(problem, most, fewest_left - 1, allowance)) << seed;
  }
}

TEST(Strategy, GivesTheBestTreeSoFarWhenTimeRunsOut) {
  Random random(1);
  const Game game = random_game(random, 2000, 40, 30);
  for (const Goal goal : {Goal::mean, Goal::worst}) {
    const Strategy strategy =
        find_strategy(game, goal, {.deadline = Context::Clock::now() + std::chrono::milliseconds(60)});
    expect_sound(game, strategy);
    EXPECT_LT(strategy.lower_bound, strategy.cost());
    EXPECT_LE(strategy.cost(), goal == Goal::mean ? strategy.greedy.total : strategy.greedy.worst);
  }
}

TEST(Strategy, ProvesALongChainOptimalWithoutSearching) {
  constexpr int cards = 50'000;
  Game game{std::vector<std::string>(cards)};
  for (int card = 0; card < cards; ++card) game.cards.push_back({{"card"}, {card}});
  for (const Goal goal : {Goal::mean, Goal::worst}) {
    const Strategy strategy = find_strategy(game, goal, {});
    EXPECT_EQ(strategy.depths.worst, cards - 1);
    EXPECT_TRUE(strategy.is_optimal());
  }
}

}  // namespace
}  // namespace cluec
