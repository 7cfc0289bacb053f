#include <gtest/gtest.h>

#include <algorithm>

#include "compiler/evaluate.h"
#include "compiler/lower.h"
#include "grammar/text/formatted.h"
#include "runtime/generate/pin_down.h"
#include "runtime/search/grid/sat.h"
#include "runtime/search/grid/search.h"
#include "runtime/search/grid/sieve.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

Puzzle empty_grid(int rows, bool is_circle) {
  return puzzle_from(formatted("{} place: 10..{} step 10\ncategory a: 101..{}\ncategory b: 201..{}\n",
                               is_circle ? "circle" : "positions", 10 * rows, 100 + rows, 200 + rows));
}

ClueDeck deck_of(const std::string& clues, int rows) {
  return {parse_clue_mix(clues), empty_grid(rows, false).categories[0]};
}

ClueDeck deck_of_every_kind(int rows) {
  return deck_of(joined(clue_kind_names(), ","), rows);
}

GridClues draw_clues(const ClueDeck& deck, const FilledGrid& solution, int draws, Random& random) {
  GridClues clues;
  while (draws-- > 0) {
    if (const auto clue = deck.draw(solution, random)) clues.push_back(*clue);
  }
  return clues;
}

void expect_one_meaning(const WeightedKind& kind, Puzzle puzzle, Random& random) {
  const GridSize size{puzzle.rows(), 3};
  const ClueDeck deck({kind}, puzzle.categories[0]);
  const FilledGrid solution = random_grid(size, random);
  for (const GridClue& clue : draw_clues(deck, solution, 8, random)) {
    ASSERT_TRUE(clue.holds(solution.rows));
    const NodeId formula = lower_statement(puzzle, deck.term(puzzle, clue));
    Evaluator evaluator(puzzle.formulas);
    for (int i = 0; i < 60; ++i) {
      const Solution other = i == 0 ? solution.rows : random_grid(size, random).rows;
      evaluator.load(other);
      ASSERT_EQ(clue.holds(other), evaluator.holds(formula));
    }
  }
}

TEST(ClueKinds, EachShapeMeansWhatItsStatementMeans) {
  Random random(1);
  for (const bool is_circle : {false, true}) {
    for (const int rows : {2, 3, 4, 5, 9}) {
      const Puzzle puzzle = empty_grid(rows, is_circle);
      for (const WeightedKind& kind : kinds_suited_to(puzzle, deck_of_every_kind(rows).mix())) {
        SCOPED_TRACE(formatted("{} in {} rows, circle: {}", kind.kind->name, rows, is_circle));
        expect_one_meaning(kind, puzzle, random);
      }
    }
  }
}

TEST(RowRelation, TakesImagesInEveryByteOfTheWidestGrid) {
  RowRelations relations(most_grid_rows);
  const RowRelation& next = relations.of([](int a, int b) { return b == a + 1; });
  const RowSet rows = 0x8102'0408'1020'4081;
  EXPECT_EQ(next.image(rows), rows << 1);
  EXPECT_EQ(next.inverse().image(rows), rows >> 1);
  EXPECT_EQ(next.negation().image(only_row(40)), ~only_row(41));
}

/// Random clues about a grid that is small enough to list.
struct Trial {
  Trial(const ClueDeck& deck, Random& random)
      : solution(random_grid({4, 3}, random)),
        clues(draw_clues(deck, solution, 2 + random.below(12), random)) {}

  bool has_rival(const std::vector<Solution>& grids, const GridClue* broken) const {
    const auto given = std::span(clues).subspan(1);
    return std::ranges::any_of(grids, [&](const Solution& rows) {
      return rows != solution.rows && (broken == nullptr || !broken->holds(rows)) &&
             std::ranges::all_of(given, [&](const GridClue& clue) { return clue.holds(rows); });
    });
  }

  FilledGrid solution;
  GridClues clues;  // The first is the one to break.
};

TEST(GridKernel, SearchAndCadicalAgreeWithBruteForce) {
  const std::vector<Solution> grids = all_assignments(empty_grid(4, false));
  const ClueDeck deck = deck_of_every_kind(4);
  Random random(2);
  int rivals = 0;
  for (int i = 0; i < 400; ++i) {
    const Trial trial(deck, random);
    const auto given = std::span(trial.clues).subspan(1);
    const GridClue* broken = i % 2 == 0 ? trial.clues.data() : nullptr;
    const bool expected = trial.has_rival(grids, broken);
    rivals += expected ? 1 : 0;

    GridPropagator grid(trial.solution.size);
    for (const GridClue& clue : given) grid.add(clue);
    ASSERT_TRUE(grid.propagate());
    ASSERT_EQ(RivalSearch(grid, trial.solution.rows).find(broken, 10'000), expected) << i;

    RivalSat sat(trial.solution.size, trial.solution.rows, given.first(given.size() / 2), no_deadline);
    std::vector<Lit> assumptions;
    for (const GridClue& clue : given.subspan(given.size() / 2)) assumptions.push_back(sat.selector(clue));
    if (broken != nullptr) assumptions.push_back(sat.denier(*broken));
    ASSERT_EQ(sat.has_rival(assumptions), expected) << i;
  }
  EXPECT_GT(rivals, 50);
  EXPECT_LT(rivals, 350);
}

TEST(GridKernel, TheFinalProofFailsAsSoonAsAnyClueIsLeftOut) {
  Random random(5);
  for (int i = 0; i < 40; ++i) {
    const GridSize size{3 + i % 5, 4};
    const ClueDeck deck = i % 2 == 0 ? deck_of_every_kind(size.rows) : deck_of("sherlock", size.rows);
    const FilledGrid solution = random_grid(size, random);
    const GridClues ample = *collect_clues(deck, solution, ProofMethod::search, random, no_deadline);
    GridClues clues = drop_spare_clues(ample, solution, ProofMethod::search, no_deadline);
    ASSERT_TRUE(has_no_rival(size, solution.rows, clues, no_deadline)) << i;
    for (GridClue& left_out : clues) {
      std::swap(left_out, clues[0]);
      ASSERT_FALSE(has_no_rival(size, solution.rows, std::span(clues).subspan(1), no_deadline)) << i;
    }
  }
}

TEST(GridKernel, CadicalSeesARivalInAGridOfLongLines) {
  const ClueDeck deck = deck_of("just_left_of,same", 14);
  Random random(3);
  const FilledGrid solution = random_grid({14, 3}, random);
  const GridClues clues = *collect_clues(deck, solution, ProofMethod::propagation, random, no_deadline);
  EXPECT_FALSE(RivalSat(solution.size, solution.rows, clues, no_deadline).has_rival());
  EXPECT_TRUE(RivalSat(solution.size, solution.rows, std::span(clues).first(5), no_deadline).has_rival());
}

std::vector<RowSet> open_rows_of(const GridPropagator& grid) {
  std::vector<RowSet> rows(grid.size().items());
  for (int item = 0; item < grid.size().items(); ++item) rows[item] = grid.open_rows(item);
  return rows;
}

TEST(GridKernel, TheSieveShowsEachQuestionExactlyTheOtherClues) {
  const ClueDeck deck = deck_of_every_kind(5);
  Random random(4);
  for (int i = 0; i < 30; ++i) {
    const FilledGrid solution = random_grid({5, 4}, random);
    const GridClues clues = draw_clues(deck, solution, 30, random);
    GridPropagator grid(solution.size);
    sift_clues(grid, clues, [&](int index, std::span<const int> kept) {
      GridPropagator afresh(solution.size);
      for (const GridClue& clue : select_clues(clues, kept)) afresh.add(clue);
      for (const GridClue& clue : std::span(clues).subspan(index + 1)) afresh.add(clue);
      afresh.propagate();
      EXPECT_EQ(open_rows_of(grid), open_rows_of(afresh));
      return random.below(2) == 0;
    });
  }
}

TEST(GridKernel, TheCluesKeptDoNotDependOnWhoAnswers) {
  const ClueDeck deck = deck_of("sherlock,either,xor", 6);
  Random random(5);
  for (int i = 0; i < 10; ++i) {
    const FilledGrid solution = random_grid({6, 6}, random);
    const GridClues clues = *collect_clues(deck, solution, ProofMethod::search, random, no_deadline);
    const GridClues by_search = drop_spare_clues(clues, solution, ProofMethod::search, no_deadline);
    for (const int dead_ends : {0, 2}) {
      const GridClues by_cadical =
          drop_spare_clues(clues, solution, ProofMethod::search, no_deadline, dead_ends);
      EXPECT_TRUE(std::ranges::equal(by_search, by_cadical, {}, &GridClue::items, &GridClue::items));
    }
  }
}

}  // namespace
}  // namespace cluec
