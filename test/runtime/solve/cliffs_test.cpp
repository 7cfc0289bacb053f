// Puzzles on which plain clause learning or plain search takes minutes. Where it can, a test bounds the
// effort in conflicts or steps, which are the same on every machine.
#include <gmock/gmock.h>

#include <map>
#include <set>

#include "compiler/distinct_sets.h"
#include "grammar/text/formatted.h"
#include "runtime/solve/counting.h"
#include "runtime/solve/puzzle_solver.h"
#include "runtime/solve/search_job.h"
#include "runtime/solve/solve.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

PlayedPuzzle plain(const std::string& text) {
  return PlayedPuzzle(puzzle_from(text));
}

/// Whether there is a solution, with every statement behind a selector, as `check` and `explain` have them.
std::optional<bool> verdict_within(const std::string& text, int conflicts) {
  const PlayedPuzzle puzzle = plain(text);
  PuzzleSolver solver(puzzle, no_deadline);
  std::vector<Lit> selectors;
  selectors.reserve(puzzle.statements.size());
  for (const Statement& statement : puzzle.statements)
    selectors.push_back(solver.selector(statement.formula));
  const PuzzleSolver::Attempt attempt = solver.solve_within(selectors, conflicts);
  return attempt.gave_up ? std::nullopt : std::optional(attempt.solution.has_value());
}

std::string shortage_in(const std::string& text) {
  const PlayedPuzzle puzzle = plain(text);
  const std::optional<Shortage> shortage =
      reason_by_counting(puzzle, constraints_of(puzzle), no_deadline).shortage;
  return shortage ? formatted("{} in {}", shortage->needed, shortage->room) : "";
}

std::string pigeons(int count, int values) {
  return formatted("unknown x(1..{0}): 1..{1}\nall_different(i in 1..{0}: x(i))\n", count, values);
}

std::string value_of_word(const std::string& word, int base) {
  std::vector<std::string> terms;
  std::int64_t weight = 1;
  for (auto letter = word.rbegin(); letter != word.rend(); ++letter, weight *= base)
    terms.push_back(formatted("{} * {}", weight, *letter));
  return joined(terms, " + ");
}

std::string cryptarithm(const std::vector<std::string>& words, const std::string& total, int base = 10) {
  std::set<std::string> letters;
  for (const char letter : joined(words, "") + total) letters.insert({letter});
  std::string text = formatted("unknown {0}: 0..{1}\nall_different({0})\n{2} != 0\n", joined(letters, ", "),
                               base - 1, total[0]);
  std::vector<std::string> values;
  for (const std::string& word : words) {
    text += formatted("{} != 0\n", word[0]);
    values.push_back(value_of_word(word, base));
  }
  return text + joined(values, " + ") + " = " + value_of_word(total, base) + "\n";
}

TEST(DistinctSets, AreTheUnitsOfASudoku) {
  const Puzzle puzzle = puzzle_from(
      "unknown cell(1..9, 1..9): 1..9\ncell(1, 1) = 5\n"
      "every r in 1..9: all_different(c in 1..9: cell(r, c)) and all_different(c in 1..9: cell(c, r))\n"
      "every a in 0..2, b in 0..2: all_different(r in 1..3, c in 1..3: cell(3 * a + r, 3 * b + c))");
  const DistinctSets found = distinct_sets(puzzle.formulas, constraints_of(puzzle));
  EXPECT_EQ(found.sets.size(), 27U);
  for (const DistinctSet& set : found.sets) EXPECT_EQ(set.members.size(), 9U);
  EXPECT_THAT(found.rest, testing::ElementsAre(puzzle.statements[0].formula));
}

TEST(Counting, SeesEachWayOfHavingTooLittleRoom) {
  const std::map<std::string, std::string> shortages{
      {pigeons(20, 19), "20 in 19"},
      {pigeons(20, 25) + "every i in 1..20: x(i) <= 19", "20 in 19"},
      {pigeons(20, 1000) + "every i in 1..20: x(i) <= 19", "20 in 19"},
      {pigeons(20, 20) + "every i in 1..13: x(i) mod 5 < 3", "13 in 12"},
      {"unknown x(1..20): 1..19\nevery i in 1..20, j in 1..20 where i < j: x(i) != x(j)", "20 in 19"},
      {"positions p: 1..20\ncategory c: 101..120\nevery n in 101..113: p of (c n) <= 12", "13 in 12"},
      {"unknown team(1..25): 1..12\nevery t in 1..12: count(i in 1..25: team(i) = t) <= 2", "25 in 24"},
      {"flag sits(1..14, 1..13)\nevery p in 1..14: some h in 1..13: sits(p, h)\n"
       "every h in 1..13: count(p in 1..14: sits(p, h)) < 2",
       "14 in 13"}};
  for (const auto& [text, shortage] : shortages) {
    EXPECT_EQ(shortage_in(text), shortage) << text;
    EXPECT_EQ(verdict_within(text, 1000), false) << text;
  }
  EXPECT_EQ(shortage_in(pigeons(20, 20)), "");
}

TEST(Counting, KeepsOthersOutOfRoomThatIsFull) {
  const PlayedPuzzle puzzle = plain(pigeons(24, 30) + "every i in 1..14: x(i) <= 14\nask least(x(24))");
  EXPECT_EQ(reason_by_counting(puzzle, constraints_of(puzzle), no_deadline).excluded.size(), 10U * 14U);
  EXPECT_THAT(solve(puzzle, no_deadline).answers.at(0).possible, testing::ElementsAre("15"));
}

TEST(Crowds, AreSolvedAndCountedBeyondTheWidthOfABitSet) {
  EXPECT_EQ(verdict_within(pigeons(130, 130), 5000), true);
  EXPECT_EQ(solution_count(plain(pigeons(3, 200)), no_deadline), 200 * 199 * 198);
  EXPECT_EQ(solution_count(plain(pigeons(3, 140) + "x(1) <= 2 and x(2) = 130"), no_deadline), 2 * 138);
}

TEST(Cryptarithms, TakeFewConflicts) {
  const std::string saturn = cryptarithm({"SATURN", "URANUS", "NEPTUNE", "PLUTO"}, "PLANETS");
  EXPECT_EQ(verdict_within(saturn, 1500), true);
  EXPECT_EQ(verdict_within(saturn + "A != 2", 1500), false);
}

TEST(Cryptarithms, HaveOneDimacsModelForEachSolutionInAnyBase) {
  for (const int base : {8, 10, 12}) {
    const PlayedPuzzle puzzle = plain(cryptarithm({"TWO", "TWO"}, "FOUR", base));
    const std::size_t solutions = listed_solutions(puzzle).size();
    EXPECT_GT(solutions, 0U);
    EXPECT_EQ(count_dimacs_models(puzzle), solutions) << base;
  }
}

TEST(Chains, AreCountedInAFewStepsForEachLink) {
  const auto chain = [](int flags) {
    return plain(formatted("flag f(1..{})\nevery i in 1..{}: f(i) or f(i + 1)", flags, flags - 1));
  };
  EXPECT_EQ(solution_count(chain(88), no_deadline),
            2'880'067'194'370'816'120U);  // The 90th Fibonacci number.
  const PlayedPuzzle puzzle = chain(2000);
  const auto count =
      assignment_count(search_job(puzzle, constraints_of(puzzle), no_deadline), {.max_steps = 40'000});
  ASSERT_TRUE(count);
  EXPECT_EQ(count->decimal().size(), 419U);
}

}  // namespace
}  // namespace cluec
