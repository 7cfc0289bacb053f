#include "runtime/generate/liars.h"

#include <gmock/gmock.h>

#include <set>

#include "compiler/evaluate.h"
#include "compiler/write_source.h"
#include "runtime/generate/mystery.h"
#include "runtime/solve/solve.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

/// Tries every assignment on the puzzle as it is printed: one fits, and each statement alone rules one out.
void expect_unique_and_minimal(const GeneratedPuzzle& made) {
  const Puzzle puzzle = puzzle_from(puzzle_source(made.puzzle));
  SCOPED_TRACE(puzzle.source->text());
  std::vector<Solution> solutions;
  std::set<const Statement*> needed;
  Evaluator evaluator(puzzle.formulas);
  for (const Solution& assignment : all_assignments(puzzle)) {
    evaluator.load(assignment);
    std::vector<const Statement*> broken;
    for (const Statement& statement : puzzle.statements) {
      if (broken.size() < 2 && !evaluator.holds(statement.formula)) broken.push_back(&statement);
    }
    if (broken.empty()) solutions.push_back(assignment);
    if (broken.size() == 1) needed.insert(broken[0]);
  }
  EXPECT_THAT(solutions, testing::ElementsAre(made.solution));
  EXPECT_EQ(needed.size(), puzzle.statements.size());
}

/// For puzzles with too many assignments to try.
void expect_none_spare(const GeneratedPuzzle& made) {
  const Puzzle puzzle = puzzle_from(puzzle_source(made.puzzle));
  SCOPED_TRACE(puzzle.source->text());
  EXPECT_THAT(solve(PlayedPuzzle(puzzle), no_deadline).solutions, testing::ElementsAre(made.solution));
  for (int i = 0; i < std::ssize(puzzle.statements); ++i)
    EXPECT_EQ(solve(PlayedPuzzle(without_statements(puzzle, {&i, 1})), no_deadline).status, Status::multiple)
        << i;
}

std::vector<std::string> speakers_of(const Puzzle& puzzle) {
  std::vector<std::string> speakers;
  for (const Statement& statement : puzzle.statements) {
    if (statement.term->kind == Term::Kind::claim)
      speakers.push_back(term_source(puzzle, statement.term->operands[0]));
  }
  return speakers;
}

void expect_each_speaks_once(const Puzzle& puzzle, std::size_t people) {
  const std::vector<std::string> speakers = speakers_of(puzzle);
  EXPECT_EQ(speakers.size(), people);
  EXPECT_EQ(std::set(speakers.begin(), speakers.end()).size(), people);
}

GeneratedPuzzle liars(const LiarsOptions& options, int seed) {
  Random random(seed);
  return generate_liars(options, random, no_deadline);
}

GeneratedPuzzle mystery(const MysteryOptions& options, int seed) {
  static const Theme manor = *load_theme("manor").value;
  Random random(seed);
  return generate_mystery(options, manor, random, no_deadline);
}

TEST(Liars, HaveOneSolutionAndNoSpareRemark) {
  for (const auto& [speakers, spies] :
       {std::pair(2, 0), {3, 0}, {5, 0}, {8, 0}, {2, 1}, {4, 1}, {2, 2}, {3, 2}, {2, 3}}) {
    for (int seed = 0; seed < 4; ++seed) {
      const GeneratedPuzzle made = liars({speakers, spies}, seed);
      expect_unique_and_minimal(made);
      expect_each_speaks_once(made.puzzle, speakers + spies);
      EXPECT_EQ(std::ranges::count(made.solution, 2), spies);
    }
  }
}

TEST(Liars, ALargeIslandIsAsSoundAsASmallOne) {
  for (const auto& [speakers, spies] : {std::pair(14, 0), {11, 1}}) {
    const GeneratedPuzzle made = liars({speakers, spies}, 1);
    expect_none_spare(made);
    expect_each_speaks_once(made.puzzle, speakers + spies);
  }
}

TEST(Liars, VaryTheirRemarks) {
  for (int seed = 0; seed < 10; ++seed) {
    std::set<Term::Kind> forms;
    for (const Statement& claim : liars({9}, seed).puzzle.statements)
      forms.insert(claim.term->operands[1].kind);
    EXPECT_GE(forms.size(), 3U) << seed;
  }
}

TEST(Liars, ReachEachLevelWithNoSpareRemark) {
  for (const Difficulty level : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
    const GeneratedPuzzle made = liars({.speakers = 7, .difficulty = level}, 1);
    expect_unique_and_minimal(made);
    EXPECT_EQ(grade_puzzle(PlayedPuzzle(puzzle_from(puzzle_source(made.puzzle))), no_deadline), level);
  }
}

TEST(Mystery, HasOneSolutionAndNoSpareStatement) {
  for (const auto& [suspects, categories] : {std::pair(3, 1), {3, 3}, {4, 2}}) {
    for (int seed = 0; seed < 3; ++seed) {
      const GeneratedPuzzle made = mystery({suspects, categories}, seed);
      expect_unique_and_minimal(made);
      expect_each_speaks_once(made.puzzle, suspects);
    }
  }
  expect_none_spare(mystery({5, 3}, 1));
}

TEST(Mystery, TheCluesAloneDoNotNameTheCulprit) {
  for (int seed = 0; seed < 5; ++seed) {
    const Puzzle puzzle = mystery({3, 2}, seed).puzzle;
    const int clues = static_cast<int>(puzzle.statements.size()) - 3;
    ASSERT_GT(clues, 0);
    const PlayedPuzzle unspoken(without_statements(puzzle, std::array{clues, clues + 1, clues + 2}));
    EXPECT_THAT(speakers_of(unspoken), testing::IsEmpty());
    EXPECT_FALSE(solve(unspoken, no_deadline).answers.at(0).settled());
  }
}

TEST(Mystery, ReachesALevelWithNoSpareStatement) {
  for (const Difficulty level : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
    const GeneratedPuzzle made = mystery({.difficulty = level}, 1);
    expect_none_spare(made);
    EXPECT_EQ(grade_puzzle(PlayedPuzzle(puzzle_from(puzzle_source(made.puzzle))), no_deadline), level);
  }
}

}  // namespace
}  // namespace cluec
