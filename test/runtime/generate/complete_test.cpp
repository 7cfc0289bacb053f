#include <gmock/gmock.h>

#include <set>

#include "compiler/write_source.h"
#include "grammar/text/formatted.h"
#include "runtime/dialogue/dialogue.h"
#include "runtime/generate/written_puzzle.h"
#include "runtime/solve/solve.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* houses = R"(positions house: 1..4
category who: Ann, Bob, Cy, Di
category pet: cat, dog, eel, fox
)";

std::vector<std::string> loose_puzzles() {
  return {
      houses,
      formatted("{}Ann is cat\nBob is_left_of dog\nask who of fox\n", houses),
      "category who: Ann, Bob, Cy\ncategory pet: cat, dog, eel\ncategory car: red, tan, blue\n",
      "category who: Ann, Bob, Cy, Di\ncategory price: $1.50, $2, $4, $9\ncategory pet: cat, dog, eel, fox\n",
      "category who: Ann, Bob, Cy, Di\npositions floor: ground, first, second, top\n",
      "circle seat: 1..5\ncategory who: Ann, Bob, Cy, Di, Ed\nAnn is_adjacent_to Bob\n",
      "category wife: Fay, Gil, Ida\ncategory pony: Fay, Gil, Ida\n",
      "unknown x, y, z: -3..9\nx + y = z\n",
      "unknown big: 1..1000000\nunknown fee: $1.50, $2.25, $3\n",
      "unknown hat, scarf: red, \"green and gold\", blue\nunknown month: May = 5, July = 7\n",
      "flag Matt, John, Luke\nMatt or John\n",
      formatted("{}unknown lucky: 1..4\nidx(Ann) = lucky\n", houses),
      "unknown a, b: 1..5\nAl sees a + b\nBo sees a\nAl doesn't know\nBo doesn't know\n",
      ("positions year: 1..3\npool student: Ann, Bob, Cy, Di, Ed\ncategory prize: cup, medal, book\n"
       "Ann is_used\n"),
      "pool fine: 0..14\ncategory pupil: Ann, Bob, Cy\nsum(p in pupil: fine of p) = 25\n",
      "category who: Ann, Bob\npool pet: cat, dog, eel\nunknown favourite in pet\n",
      "set level: low, middle, top\nset book: F, G, H\nunknown shelf of book in level\nask shelf of F\n",
      "set person: Ann, Bob\nset tongue: Thai, Urdu\nflag speaks(person, tongue)\n",
      "unknown cell(1..3, 1..3): 1..3\nevery r in 1..3: all_different(c in 1..3: cell(r, c))\n",
      "unknown digit(1..4): 0..9\ngiven weight(1..4): 1, 2, 3, 4\ndigit(1) > weight(4)\n",
      formatted("{}unknown hall of house: East, West\nunknown owner of pet in who\n", houses),
      "set islander: Ann, Bob, Cy\nflag honest(islander)\nAnn says not honest(Bob)\n",
      formatted(
          "{}unknown culprit in who\ndefine honest(p): culprit is not p\nAnn says Bob is cat\nask culprit\n",
          houses),
  };
}

std::vector<Solution> solutions_with(std::string source, const Puzzle& puzzle,
                                     const std::vector<Term>& clues) {
  for (const Term& clue : clues) source += term_source(puzzle, clue) + '\n';
  return solve(play_dialogue(puzzle_from(source), no_deadline).puzzle, no_deadline).solutions;
}

void expect_completion(const std::string& source, const CompletionOptions& options) {
  SCOPED_TRACE(source);
  const Puzzle puzzle = puzzle_from(source);
  const Completion completion = complete_puzzle(puzzle, no_deadline, options);
  EXPECT_EQ(solutions_with(source, puzzle, completion.clues), std::vector<Solution>{completion.solution});
  for (std::size_t i = 0; i < completion.clues.size(); ++i) {
    std::vector<Term> fewer = completion.clues;
    fewer.erase(fewer.begin() + i);
    EXPECT_EQ(solutions_with(source, puzzle, fewer).size(), 2U) << term_source(puzzle, completion.clues[i]);
  }
}

TEST(Complete, PlainFactsLeaveOneSolutionAndNoneIsSpare) {
  for (const std::string& source : loose_puzzles()) expect_completion(source, {});
}

TEST(Complete, VariedCluesLeaveOneSolutionAndNoneIsSpare) {
  for (const std::string& source : loose_puzzles()) {
    for (std::uint64_t number = 0; number < 4; ++number)
      expect_completion(source, {.number = number, .varied = true});
  }
}

TEST(Complete, FindsTheOneFactThatIsEnough) {
  EXPECT_EQ(complete_puzzle(puzzle_from("unknown x, y, z: 1..9\nx + y + z = 11\n"), no_deadline).clues.size(),
            1U);
  EXPECT_EQ(complete_puzzle(puzzle_from("unknown x, y, z: 1..9\nx + y + z = 12\n"), no_deadline).clues.size(),
            2U);
}

TEST(Complete, AddsNothingToAPuzzleWithOneSolution) {
  const Puzzle puzzle = puzzle_from("unknown x: 1..9\nx * x = 49\n");
  EXPECT_THAT(complete_puzzle(puzzle, no_deadline).clues, testing::IsEmpty());
  EXPECT_EQ(write_completed({puzzle}, {.varied = true}, no_deadline).source, puzzle.source->text());
}

TEST(Complete, HonoursExpectations) {
  const Puzzle lock =
      puzzle_from("unknown a, b, c, d: 0..9\nexpect 1000 * a + 100 * b + 10 * c + d = 2719\n");
  const Puzzle small = puzzle_from("unknown a, b: 0..9\na < b\nexpect a = 2\nexpect b = 7\n");
  for (const bool varied : {false, true}) {
    EXPECT_EQ(complete_puzzle(lock, no_deadline, {.varied = varied}).solution, (Solution{2, 7, 1, 9}));
    EXPECT_EQ(complete_puzzle(small, no_deadline, {.varied = varied}).solution, (Solution{2, 7}));
  }
}

TEST(Complete, RefusesWhatNoClueCanMend) {
  for (const char* source : {"unknown x: 1..9\nx > 5\nx < 3\n", "unknown x: 1..9\nx > 5\nexpect x = 1\n"}) {
    EXPECT_FALSE(can_be_completed(PlayedPuzzle(puzzle_from(source)), no_deadline));
    EXPECT_THROW(complete_puzzle(puzzle_from(source), no_deadline), CannotBeMet);
    EXPECT_THROW(complete_puzzle(puzzle_from(source), no_deadline, {.varied = true}), CannotBeMet);
  }
  EXPECT_THROW(complete_puzzle(puzzle_from(houses), no_deadline, {.varied = true, .clues = "adjacent"}),
               CannotBeMet);
}

TEST(Complete, TheWritersOwnCluesMayBreakASymmetry) {
  expect_completion(formatted("{}Ann is house 1\n", houses), {.varied = true, .clues = "adjacent,same"});
}

TEST(Complete, EachNumberPicksItsOwnSolution) {
  std::set<Solution> solutions;
  const Puzzle puzzle = puzzle_from("unknown x: 1..5\n");
  for (std::uint64_t number = 0; number < 40; ++number) {
    solutions.insert(complete_puzzle(puzzle, no_deadline, {.number = number, .varied = true}).solution);
  }
  EXPECT_EQ(solutions.size(), 5U);
}

TEST(Complete, FinishesASudokuWithGivenCells) {
  const Puzzle square = puzzle_from(
      "unknown cell(1..4, 1..4): 1..4\n"
      "every r in 1..4: all_different(c in 1..4: cell(r, c)) and all_different(c in 1..4: cell(c, r))\n");
  for (const Term& clue : complete_puzzle(square, no_deadline, {.varied = true}).clues)
    EXPECT_THAT(term_source(square, clue), testing::MatchesRegex("cell\\([1-4], [1-4]\\) = [1-4]"));
}

TEST(Complete, DoesNotSimplyTellAFlagThatIsAskedFor) {
  const Puzzle puzzle = puzzle_from(
      "set person: Ann, Bob, Cy\nflag honest(person)\nBob says not honest(Cy)\nask honest(Ann)\n");
  for (std::uint64_t number = 0; number < 8; ++number) {
    for (const Term& clue : complete_puzzle(puzzle, no_deadline, {.number = number, .varied = true}).clues)
      EXPECT_THAT(term_source(puzzle, clue), testing::Not(testing::AnyOf("honest(Ann)", "not honest(Ann)")));
  }
}

TEST(Complete, AimsAtALevel) {
  const Puzzle loose = puzzle_from(formatted("{}category car: red, tan, blue, grey\nAnn is cat\n", houses));
  for (const Difficulty level : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
    EXPECT_EQ(
        grade_puzzle(write_completed({loose}, {.varied = true, .difficulty = level}, no_deadline).puzzle,
                     no_deadline),
        level);
  }
}

TEST(Complete, KeepsTheWritersTextAndCarriesOnTheNumbering) {
  const std::string source =
      formatted("# Mine.\n{}7.  Ann is cat as \"Ann purrs.\"  # no line break", houses);
  const std::string completed = write_completed({puzzle_from(source)}, {.varied = true}, no_deadline).source;
  EXPECT_THAT(completed, StartsWith(source + "\n"));
  EXPECT_THAT(completed, HasSubstr("\n8. "));
}

TEST(Complete, ASeedGivesTheSameCluesWithAnyCadical) {
  const Puzzle loose = puzzle_from(formatted("{}unknown x, y: 1..20\nAnn is cat\n", houses));
  EXPECT_THAT(write_completed({loose}, {.seed = 1, .varied = true}, no_deadline).source, testing::EndsWith(R"(
Cy is_just_between Bob and Di
dog is Bob
Bob is_just_left_of Ann
fox is Cy
x = y + 2
x + y = 20
)"));
}

}  // namespace
}  // namespace cluec
