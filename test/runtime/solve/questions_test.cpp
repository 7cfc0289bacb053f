// The questions that commands put to the solver, against brute force on random puzzles.
#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "compiler/evaluate.h"
#include "grammar/text/formatted.h"
#include "runtime/solve/counting.h"
#include "runtime/solve/minimal_subset.h"
#include "runtime/solve/shared_values.h"
#include "runtime/solve/solve.h"
#include "runtime/support/random.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

constexpr const char* declarations = "positions p: 1..2\npool c: c1, c2, c3\nunknown x(1..4): 1..4\n";

std::string random_clue(Random& random) {
  const int i = 1 + random.below(4);
  const int j = 1 + (i + random.below(3)) % 4;
  const int value = 1 + random.below(4);
  const int item = 1 + random.below(3);
  switch (random.below(10)) {
    case 0: return formatted("all_different(i in 1..4 where i != {}: x(i))", i);
    case 1: return formatted("count(i in 1..4: x(i) = {}) <= 1", value);
    case 2: return formatted("count(i in 1..4: x(i) = {}) >= {}", value, 1 + random.below(2));
    case 3: return formatted("x({}) != x({})", i, j);
    case 4: return formatted("x({}) = x({})", i, j);
    case 5: return formatted("x({}) <= {}", i, value);
    case 6: return formatted("x({}) = {} or x({}) = {}", i, value, j, item);
    case 7: return formatted("p of c{} = x({})", item, i);
    case 8: return formatted("c{} is_used", item);
    default: return formatted("x(x({})) != {}", i, value);
  }
}

std::string random_source(Random& random, int most_clues) {
  std::string text = declarations;
  for (int left = 1 + random.below(most_clues); left > 0; --left) text += random_clue(random) + "\n";
  return text;
}

/// The answer as the manual defines it, from every solution.
std::vector<std::string> plain_answer(const Puzzle& puzzle, const Ask& ask,
                                      const std::vector<Solution>& solutions) {
  Evaluator evaluator(puzzle.formulas);
  std::set<Int> values;
  for (const Solution& solution : solutions) {
    evaluator.load(solution);
    if (!ask.condition || evaluator.holds(ask.condition->node)) values.insert(evaluator.value(ask.node));
  }
  if (ask.mode != Ask::Mode::value && values.size() > 1) {
    if (ask.missing) values.erase(*ask.missing);
    const bool greatest = ask.mode == Ask::Mode::could || ask.mode == Ask::Mode::greatest;
    values = {greatest ? *values.rbegin() : *values.begin()};
  }
  std::vector<std::string> texts;
  texts.reserve(values.size());
  for (const Int value : values) texts.push_back(ask.describe(value));
  return texts;
}

TEST(Questions, GetTheAnswersOfBruteForceWithWitnessesThatShowThem) {
  for (int seed = 0; seed < 60; ++seed) {
    Random random(seed);
    std::string text = random_source(random, 4);
    const std::string line = formatted(
        "ask could({0}), must({0}), p of c1, least(p of c2), greatest(p of c2), least(x(1) - x(2)), "
        "greatest(x(3) * x(4)), 64 * x(1) + 16 * x(2) + 4 * x(3) + x(4)",
        random_clue(random));
    text += formatted("{0}\n{0} if {1}\n", line, random_clue(random));
    SCOPED_TRACE(text);
    const PlayedPuzzle puzzle(puzzle_from(text));
    const std::vector<Solution> solutions = brute_force(puzzle);
    const std::vector<Answer> answers = solve(puzzle, no_deadline).answers;
    for (std::size_t index = 0; index < answers.size(); ++index) {
      const Ask& ask = puzzle.asks[index];
      const Answer& answer = answers[index];
      ASSERT_EQ(answer.possible, plain_answer(puzzle, ask, solutions)) << ask.text;
      EXPECT_EQ(answer.unmet_condition.empty(), solutions.empty() || !answer.possible.empty());
      const std::string unshown = ask.mode == Ask::Mode::could  ? "false"
                                  : ask.mode == Ask::Mode::must ? "true"
                                                                : "none";
      ASSERT_EQ(answer.witness.has_value(),
                ask.mode != Ask::Mode::value && answer.settled() && answer.possible[0] != unshown);
      if (!answer.witness) continue;
      EXPECT_TRUE(is_solution(puzzle, *answer.witness));
      EXPECT_EQ(plain_answer(puzzle, ask, {*answer.witness}), answer.possible);
    }
  }
}

TEST(Questions, CountingAndSharedValuesAgreeWithBruteForce) {
  int exclusions = 0;
  int shortages = 0;
  for (int seed = 0; seed < 150; ++seed) {
    Random random(seed);
    const std::string text = random_source(random, 10);
    SCOPED_TRACE(text);
    PlayedPuzzle puzzle(puzzle_from(text));
    const std::vector<Solution> solutions = brute_force(puzzle);
    ASSERT_EQ(listed_solutions(puzzle), solutions);
    ASSERT_EQ(solution_count(puzzle, no_deadline), solutions.size());
    const CountingResult counted = reason_by_counting(puzzle, constraints_of(puzzle), no_deadline);
    exclusions += counted.excluded.empty() ? 0 : 1;
    shortages += counted.shortage ? 1 : 0;
    if (solutions.empty()) continue;
    ASSERT_FALSE(counted.is_impossible);
    for (const Placement excluded : counted.excluded) {
      EXPECT_TRUE(std::ranges::none_of(
          solutions, [&](const Solution& one) { return one[excluded.variable] == excluded.value; }));
    }
    std::vector<NodeId> nodes;
    for (VariableId variable = 0; variable < puzzle.variable_count(); ++variable) {
      const NodeId node = variable_node(puzzle, variable);
      nodes.insert(nodes.end(), {node, puzzle.formulas.equal(node, puzzle.formulas.constant(1))});
    }
    const auto shared =
        shared_values(puzzle, constraints_of(puzzle), nodes, {&solutions.back(), 1}, no_deadline);
    Evaluator evaluator(puzzle.formulas);
    for (std::size_t index = 0; index < nodes.size(); ++index) {
      std::set<Int> values;
      for (const Solution& solution : solutions) {
        evaluator.load(solution);
        values.insert(evaluator.value(nodes[index]));
      }
      EXPECT_TRUE(shared[index] == (values.size() == 1 ? std::optional(*values.begin()) : std::nullopt))
          << index;
    }
  }
  EXPECT_GT(exclusions, 0);
  EXPECT_GT(shortages, 0);
}

TEST(MinimalSubset, LeavesNothingSpareAndInOrderDropsFromTheFront) {
  const PlayedPuzzle puzzle(puzzle_from("unknown x, y, z: 1..9\nx = 1\nx < y\nx > 1\ny < z\nz != 4\nz < x"));
  PuzzleSolver solver(puzzle, no_deadline);
  std::vector<Lit> clues;
  clues.reserve(puzzle.statements.size());
  for (const Statement& statement : puzzle.statements) clues.push_back(solver.selector(statement.formula));
  const auto cycle = testing::ElementsAre(clues[1], clues[3], clues[5]);
  EXPECT_THAT(minimal_subset(solver, {clues.begin() + 1, clues.end()}), cycle);
  EXPECT_THAT(minimal_subset(solver, clues, {.in_order = true, .for_good = true}), cycle);
}

TEST(SolutionCount, ComparesAsANumber) {
  const SolutionCount huge = SolutionCount::from_decimal("100000000000000000000");
  EXPECT_LT(SolutionCount(9), SolutionCount(10));
  EXPECT_LT(SolutionCount(UINT64_MAX), huge);
  EXPECT_EQ(huge.small(), std::nullopt);
  EXPECT_EQ(SolutionCount(42).small(), 42U);
}

}  // namespace
}  // namespace cluec
