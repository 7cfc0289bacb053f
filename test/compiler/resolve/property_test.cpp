#include <gtest/gtest.h>

#include <sstream>

#include "compiler/encode/dimacs.h"
#include "compiler/write_source.h"
#include "runtime/sat/sat_solver.h"
#include "runtime/solve/solve.h"
#include "test/compiler/resolve/random_puzzle.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

std::multiset<std::string> solved(const Puzzle& puzzle) {
  std::multiset<std::string> solutions;
  for_each_solution(puzzle, {}, [&](const Solution& solution) {
    solutions.insert(spelled_out(puzzle, solution));
    return true;
  });
  return solutions;
}

std::multiset<std::string> expected(const RandomPuzzle& random) {
  return {random.solutions.begin(), random.solutions.end()};
}

/// Returns the number of variables.
int load_dimacs(const std::string& text, SatSolver& solver) {
  std::istringstream lines(text);
  int variables = 0;
  for (std::string line, word; std::getline(lines, line);) {
    std::istringstream words(line);
    if (line.starts_with('p')) words >> word >> word >> variables;
    if (line.starts_with('p') || line.starts_with('c')) continue;
    std::vector<Lit> clause;
    for (int literal = 0; words >> literal && literal != 0;) clause.emplace_back(literal);
    solver.add_clause(clause);
  }
  return variables;
}

std::size_t count_models(const std::string& dimacs) {
  const Context context;
  SatSolver solver(context);
  const int variables = load_dimacs(dimacs, solver);
  // A variable that is in no clause doubles the count, so the solver must know of them all.
  for (int variable = 1; variable <= variables; ++variable)
    solver.add_clause(std::array{Lit(variable), ~Lit(variable)});
  std::size_t count = 0;
  for (; solver.solve(); ++count) {
    std::vector<Lit> blocking;
    for (int variable = 1; variable <= variables; ++variable) {
      blocking.push_back(solver.value(Lit(variable)) ? ~Lit(variable) : Lit(variable));
    }
    solver.add_clause(blocking);
  }
  return count;
}

TEST(RandomPuzzles, HaveTheSolutionsThatAnIndependentInterpreterFinds) {
  int telling = 0;
  for (int seed = 0; seed < 250; ++seed) {
    const RandomPuzzle random = random_puzzle(seed);
    SCOPED_TRACE(random.source);
    const Puzzle puzzle = puzzle_from(random.source);
    ASSERT_EQ(solved(puzzle), expected(random));
    ASSERT_EQ(count_solutions(puzzle, {}), std::to_string(random.solutions.size()));
    telling += !random.solutions.empty();
  }
  EXPECT_GT(telling, 125);
}

TEST(RandomPuzzles, HaveOneDimacsModelForEachSolution) {
  for (int seed = 1000; seed < 1080; ++seed) {
    const RandomPuzzle random = random_puzzle(seed);
    SCOPED_TRACE(random.source);
    std::string dimacs;
    write_dimacs(puzzle_from(random.source), std::nullopt, [&](std::string_view piece) { dimacs += piece; });
    ASSERT_EQ(count_models(dimacs), random.solutions.size());
  }
}

TEST(RandomPuzzles, MeanTheSameWhenWrittenBackAsSource) {
  for (int seed = 2000; seed < 2120; ++seed) {
    const RandomPuzzle random = random_puzzle(seed);
    const std::string written = puzzle_source(puzzle_from(random.source));
    SCOPED_TRACE(random.source + "written as\n" + written);
    ASSERT_EQ(solved(puzzle_from(written)), expected(random));
  }
}

}  // namespace
}  // namespace cluec
