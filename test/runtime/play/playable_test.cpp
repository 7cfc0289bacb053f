#include "runtime/play/playable.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "grammar/text/formatted.h"
#include "runtime/dialogue/dialogue.h"
#include "runtime/support/random.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

Playable game_of(const Puzzle& puzzle) {
  return make_playable(puzzle, solve(play_dialogue(puzzle, {}).puzzle, {}), {});
}

Playable game_from(const std::string& text) {
  return game_of(puzzle_from(text));
}

std::vector<std::size_t> cells_per_hint(const Playable& game) {
  std::vector<std::size_t> counts;
  counts.reserve(game.hints.size());
  for (const Hint& hint : game.hints) counts.push_back(hint.cells.size());
  return counts;
}

TEST(Board, PositionsGetTilesAgainstThePlaces) {
  const Board board = game_of(example_puzzle("einstein.lp")).board;
  EXPECT_EQ(board.layout, Board::Layout::tiles);
  EXPECT_THAT(board.ticks, SizeIs(5 * 5 * 5));
  EXPECT_EQ(std::ranges::count(board.truth, Truth::yes), 25);
}

TEST(Board, PlainCategoriesGetEveryPairOnce) {
  const Board board = game_from("category a: p, q\ncategory b: r, s\ncategory c: t, u\np is r\np is t").board;
  EXPECT_EQ(board.layout, Board::Layout::staircase);
  EXPECT_THAT(board.ticks, SizeIs(3 * 2 * 2));
}

TEST(Board, AWideRangeIsWrittenAndANarrowOneMarked) {
  const Board board = game_from("unknown x: 1..4\nunknown y: 1..100000\nx = 3\ny = 1000 * x").board;
  EXPECT_THAT(board.ticks, SizeIs(4));
  ASSERT_THAT(board.fields, SizeIs(1));
  EXPECT_EQ(board.fields[0].answer, "3000");
}

TEST(Board, ATableIsListedUnlessItIsVeryLong) {
  const auto table = [](int rows) {
    std::string text = "candidates x, y\n";
    for (int row = 0; row < rows; ++row) text += formatted("{}, {}\n", row / 30, row % 30);
    return game_from(text + "end\nx = 1\ny = 2").board;
  };
  EXPECT_THAT(table(500).candidates, SizeIs(500));
  EXPECT_THAT(table(501).candidates, IsEmpty());
  EXPECT_THAT(table(501).ticks, SizeIs(17 + 30));
}

TEST(Board, ADialogueStartsFromItsOpeningIfThatMakesTheListShort) {
  const Board board = game_from(
                          "unknown a, b, c: 1..36\na <= b <= c and a * b * c = 36\nAnn sees a + b + c\n"
                          "Ann doesn't know\nb < c")
                          .board;
  EXPECT_TRUE(board.narrowed);
  EXPECT_THAT(board.candidates, SizeIs(8));
}

TEST(Board, NeverListsTheSolutionAlone) {
  const Playable game = game_from("unknown x, y: 1..20\nx = 3 and y = 4\nAnn sees x\nAnn knows");
  EXPECT_THAT(game.board.candidates, IsEmpty());
}

TEST(Board, SeveralSolutionsLeaveCandidatesOpenAndAskTheQuestions) {
  const Board board = game_from("candidates x, y\n1, 1\n1, 2\n2, 2\nend\nx = 1\nask x").board;
  EXPECT_THAT(board.truth, ElementsAre(Truth::open, Truth::open, Truth::no));
  ASSERT_THAT(board.fields, SizeIs(1));
  EXPECT_EQ(board.fields[0].answer, "1");
}

TEST(Board, ASquarePrintsItsGivenDigitsInPlaceOfTheirClues) {
  const Board board = game_from(
                          "unknown cell(1..2, 1..2): 1..3\ncell(1, 1) = 1 and cell(1, 2) = 2\n"
                          "cell(2, 1) = 3 as \"Three is lucky.\"\ncell(1, 1) = 1 and cell(2, 2) < cell(1, 2)")
                          .board;
  EXPECT_THAT(board.stated, testing::UnorderedElementsAre(0, 4, 8));
  EXPECT_THAT(board.printed_clues, ElementsAre(0));
}

TEST(Hints, EachRepetitionOfAnAnnouncementStrikesItsOwnCandidates) {
  const Playable game = game_from(
      "unknown a, b, c: clean, muddy\nAnn sees b, c\nBob sees a, c\nCy sees a, b\n"
      "count(a is muddy, b is muddy, c is muddy) >= 1\n"
      "repeat 2 times\nAnn doesn't know a and Bob doesn't know b and Cy doesn't know c\nend");
  EXPECT_THAT(cells_per_hint(game), ElementsAre(1, 3, 3));
  EXPECT_THAT(game.hints, ElementsAre(testing::Field(&Hint::turns, ElementsAre(3)),
                                      testing::Field(&Hint::turns, ElementsAre(4)),
                                      testing::Field(&Hint::turns, ElementsAre(5))));
}

TEST(Hints, StepsThatTilesCannotShowAreKeptOnlyAsLeads) {
  const Playable game = game_of(example_puzzle("einstein.lp"));
  std::set<int> leads;
  std::set<int> unshown;
  for (int index = 0; index < static_cast<int>(game.hints.size()); ++index) {
    const Hint& hint = game.hints[index];
    EXPECT_THAT(hint.leads, testing::Each(testing::Lt(index)));
    leads.insert(hint.leads.begin(), hint.leads.end());
    if (hint.cells.empty()) unshown.insert(index);
  }
  EXPECT_THAT(leads, testing::Not(IsEmpty()));
  EXPECT_EQ(leads, unshown);
}

TEST(Hints, EveryPremiseIsOnTheBoardOrHasItsSource) {
  const Playable game = game_of(example_puzzle("sherlock.lp"));
  const CellIndex index(game.puzzle, game.board);
  int unshown = 0;
  for (const Hint& hint : game.hints) {
    std::set<Fact> traced;
    for (const int lead : hint.leads) {
      for (const Fact& fact : game.explanation.steps[*game.hints[lead].step].facts)
        traced.insert(ordered(fact));
    }
    for (const Fact& premise : game.explanation.steps[*hint.step].premises) {
      if (index.shows(premise)) continue;
      ++unshown;
      EXPECT_TRUE(traced.contains(ordered(premise))) << "step " << *hint.step;
    }
  }
  EXPECT_GT(unshown, 0);
}

/// A grid with an unknown, and a question that is always settled.
std::string random_puzzle(Random& random) {
  const std::vector<std::string> items = {"p", "q", "r", "s", "t", "u"};
  const std::vector<std::string> relations = {"is", "is not", "is_left_of", "is_adjacent_to"};
  std::string text = random.below(2) == 0 ? "positions" : "category";
  text += " place: 1..3\ncategory a: p, q, r\ncategory b: s, t, u\nunknown x: 1..5\nask x < 6\n";
  text += formatted("x = idx({}) + {}\n", random.pick(items), random.below(3));
  for (int clues = random.below(5); clues > 0; --clues) {
    const std::string& first = items[random.below(3)];
    const std::string& relation = random.pick(relations);
    text += formatted("{} {} {}\n", first, relation, items[3 + random.below(3)]);
  }
  return text;
}

Truth brute_truth(const Puzzle& puzzle, const Fact& tick, const std::vector<Solution>& solutions) {
  const auto holds = [&](const Solution& solution) { return is_true_in(puzzle, tick, solution); };
  if (std::ranges::all_of(solutions, holds)) return Truth::yes;
  return std::ranges::any_of(solutions, holds) ? Truth::open : Truth::no;
}

TEST(Playable, CellsAgreeWithBruteForceAndHintsTickAllThatHolds) {
  Random random(1);
  for (int trial = 0; trial < 100; ++trial) {
    const std::string text = random_puzzle(random);
    SCOPED_TRACE(text);
    const Puzzle puzzle = puzzle_from(text);
    const std::vector<Solution> solutions = brute_force(puzzle);
    if (solutions.empty()) continue;
    const Playable game = game_of(puzzle);
    std::vector<int> times_hinted(game.board.ticks.size());
    for (const Hint& hint : game.hints) {
      for (const int cell : hint.cells) ++times_hinted[cell];
    }
    for (std::size_t cell = 0; cell < times_hinted.size(); ++cell) {
      const Truth truth = brute_truth(puzzle, game.board.ticks[cell], solutions);
      ASSERT_EQ(game.board.truth[cell], truth);
      ASSERT_GE(times_hinted[cell], truth == Truth::yes ? 1 : 0);
      ASSERT_LE(times_hinted[cell], truth == Truth::open ? 0 : 1);
    }
  }
}

}  // namespace
}  // namespace cluec
