#include "runtime/solve/solve.h"

#include <gmock/gmock.h>

#include "grammar/text/formatted.h"
#include "test/support/program.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

using testing::ElementsAre;

PlayedPuzzle plain_puzzle(const std::string& text) {
  return PlayedPuzzle(puzzle_from(text));
}

std::string count_of(const std::string& text) {
  return solution_count(plain_puzzle(text), {}).decimal();
}

/// "f1, f2, ..." with any separator.
std::string numbered(const std::string& prefix, int count, const std::string& separator = ", ") {
  std::string names = prefix + "1";
  for (int i = 2; i <= count; ++i) names += separator + prefix + std::to_string(i);
  return names;
}

TEST(Solve, AnswersEinsteinsRiddle) {
  const SolveResult result = solve(example_puzzle("einstein.lp"), {});
  EXPECT_EQ(result.status, Status::unique);
  EXPECT_THAT(result.answers.at(0).possible, ElementsAre("German"));
}

TEST(Solve, ListsEveryValueThatAnOpenQuestionCanTake) {
  const SolveResult result =
      solve(puzzle_from("unknown x, y: 1..200\nx * y = 12 and x < y\nask x * y, y, x < 3"), {});
  EXPECT_EQ(result.status, Status::multiple);
  EXPECT_THAT(result.answers.at(0).possible, ElementsAre("12"));
  EXPECT_THAT(result.answers.at(1).possible, ElementsAre("4", "6", "12"));
  EXPECT_THAT(result.answers.at(2).possible, ElementsAre("false", "true"));
  EXPECT_FALSE(result.is_conclusive());
}

TEST(Solve, MarksAListOfValuesThatIsCutShort) {
  const Answer answer = solve(puzzle_from("unknown x: 1..20000\nask x"), {}).answers.at(0);
  EXPECT_TRUE(answer.truncated);
  EXPECT_EQ(answer.possible.size(), 10000);
}

TEST(Solve, SearchesALargeTableDirectly) {
  std::string text = "candidates a, b\n";
  for (int row = 0; row < 30000; ++row) text += formatted("{}, {}\n", row, row * 7 % 1001);
  const SolveResult result =
      solve(puzzle_from(text + "end\na + b = 29000 and a mod 10 = 5\nask a, a + b"), {});
  std::vector<std::string> expected;
  for (int row = 5; row < 30000; row += 10) {
    if (row + row * 7 % 1001 == 29000) expected.push_back(std::to_string(row));
  }
  EXPECT_EQ(result.answers.at(0).possible, expected);
  EXPECT_EQ(solve(puzzle_from(text + "end\nb = 7\nask b"), {}).status, Status::multiple);
}

TEST(Solve, StopsWhenTimeIsUp) {
  const Context expired{.deadline = Context::Clock::now()};
  const Puzzle puzzle = example_puzzle("einstein.lp");
  EXPECT_THROW(solve(puzzle, expired), OutOfTime);
  EXPECT_THROW(solution_count(puzzle, expired), OutOfTime);
}

TEST(Solve, ProvesLargeGridsUniqueByBothRoutes) {
  for (const std::string size : {"10x10", "12x12"}) {
    const Puzzle puzzle = puzzle_from(read_file(project_path("test/bench/puzzles/grid-" + size + ".lp")));
    const SolveResult result = solve(puzzle, {});
    EXPECT_EQ(result.status, Status::unique);
    EXPECT_EQ(listed_solutions(puzzle), result.solutions);
    EXPECT_EQ(solution_count(puzzle, {}), 1);
  }
}

TEST(Count, IsExactPastSixtyFourBits) {
  EXPECT_EQ(count_of("positions p: 1..25\ncategory c: " + numbered("c", 25) + "\nc1 is_left_of c2"),
            "7755605021665492992000000");
  EXPECT_EQ(count_of("flag " + numbered("f", 100) + "\ncount(" + numbered("f", 100) + ") = 50"),
            "100891344545564193334812497256");
}

TEST(Count, TakesWideRangesInBlocks) {
  EXPECT_EQ(count_of("unknown x, y: 1..20000\nunknown z: 1..1000000\nx < y and z > 10"), "199988000100000");
}

// Propagation cannot see that nine pigeons do not fit eight holes, so the search needs CaDiCaL to get out.
TEST(Count, SkipsOnlyEmptyBranchesWhenItIsStuck) {
  const std::string pigeons =
      "unknown " + numbered("p", 9) + ": 1..9\nall_different(" + numbered("p", 9) + ")\n";
  const std::string text = "flag tight, other\n" + pigeons + "if tight then max(" + numbered("p", 9) +
                           ") - min(" + numbered("p", 9) + ") < 8\nif not tight then " +
                           numbered("p", 8, " < ");
  EXPECT_EQ(count_of(text), "18");
  EXPECT_EQ(listed_solutions(puzzle_from(text)).size(), 18);
}

TEST(Solve, ListsPlentifulAnswersWithoutACallToTheSolverForEach) {
  EXPECT_TRUE(solve(puzzle_from("unknown x, y: 1..1000000\nask x * y\n"), {}).answers.at(0).truncated);
  const SolveResult gaps = solve(puzzle_from("unknown a, b: 1..1000000\na < b\nask b - a\n"), {});
  EXPECT_TRUE(gaps.answers.at(0).truncated);
  EXPECT_GT(std::stoi(gaps.answers.at(0).possible.front()), 0);
  std::set<int> products;
  for (int pair = 0; pair < 1600; ++pair) products.insert((pair / 40 + 1) * (pair % 40 + 1));
  EXPECT_EQ(solve(puzzle_from("unknown x, y: 1..40\nask x * y\n"), {}).answers.at(0).possible.size(),
            products.size());
  // Listing whole solutions would stop long before the first unknown had taken every value.
  const SolveResult wide = solve(puzzle_from("unknown a, b, c, d: 1..200\nask a, d\n"), {});
  for (const Answer& answer : wide.answers) EXPECT_EQ(answer.possible.size(), 200U);
}

}  // namespace
}  // namespace cluec
