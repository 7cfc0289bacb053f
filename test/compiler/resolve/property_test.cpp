#include <gtest/gtest.h>

#include "compiler/write_source.h"
#include "runtime/solve/solve.h"
#include "test/compiler/resolve/random_puzzle.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

std::multiset<std::string> solved(const std::string& source) {
  const PlayedPuzzle puzzle(puzzle_from(source));
  std::multiset<std::string> solutions;
  for (const Solution& solution : listed_solutions(puzzle)) solutions.insert(spelled_out(puzzle, solution));
  return solutions;
}

std::multiset<std::string> expected(const RandomPuzzle& random) {
  return {random.solutions.begin(), random.solutions.end()};
}

TEST(RandomPuzzles, HaveTheSolutionsThatAnIndependentInterpreterFinds) {
  int telling = 0;
  for (int seed = 0; seed < 250; ++seed) {
    const RandomPuzzle random = random_puzzle(seed);
    SCOPED_TRACE(random.source);
    ASSERT_EQ(solved(random.source), expected(random));
    ASSERT_EQ(solution_count(PlayedPuzzle(puzzle_from(random.source)), {}).small(), random.solutions.size());
    telling += !random.solutions.empty();
  }
  EXPECT_GT(telling, 125);
}

TEST(RandomPuzzles, HaveOneDimacsModelForEachSolution) {
  for (int seed = 1000; seed < 1080; ++seed) {
    const RandomPuzzle random = random_puzzle(seed);
    SCOPED_TRACE(random.source);
    ASSERT_EQ(count_dimacs_models(PlayedPuzzle(puzzle_from(random.source))), random.solutions.size());
  }
}

TEST(RandomPuzzles, MeanTheSameWhenWrittenBackAsSource) {
  for (int seed = 2000; seed < 2120; ++seed) {
    const RandomPuzzle random = random_puzzle(seed);
    const std::string written = puzzle_source(puzzle_from(random.source));
    SCOPED_TRACE(random.source + "written as\n" + written);
    ASSERT_EQ(solved(written), expected(random));
  }
}

}  // namespace
}  // namespace cluec
