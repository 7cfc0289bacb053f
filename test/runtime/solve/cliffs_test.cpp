// Puzzles on which plain clause learning or plain search takes minutes. Where it can, a test bounds the
// effort in conflicts or steps, which are the same on every machine.
#include <gmock/gmock.h>

#include <array>
#include <map>
#include <set>

#include "compiler/distinct_sets.h"
#include "grammar/text/formatted.h"
#include "runtime/solve/counting.h"
#include "runtime/solve/puzzle_solver.h"
#include "runtime/solve/search_job.h"
#include "runtime/solve/solve.h"
#include "runtime/support/random.h"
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
      {pigeons(12, 550) + "every i in 1..12: x(i) mod 50 = 0", "12 in 11"},
      {"flag sits(1..12, 1..11)\nevery p in 1..12: some h in 1..11: sits(p, h)\n"
       "every h in 1..11, p in 1..12, q in 1..12 where p < q: if sits(p, h) then not sits(q, h)",
       "12 in 11"},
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

TEST(Counting, SeesWhatSumsCannotComeTo) {
  const std::string handshakes =
      "flag met(1..9, 1..9)\nevery p in 1..9, q in 1..9: met(p, q) iff met(q, p)\n"
      "every p in 1..9: not met(p, p) and count(q in 1..9: met(p, q)) = ";
  const std::string sum = "sum(i in 1..12: x(i))";
  const std::map<std::string, bool> verdicts{{pigeons(12, 20) + sum + " < 78", false},
                                             {pigeons(12, 20) + sum + " <= 78", true},
                                             {pigeons(12, 20) + sum + " > 174", false},
                                             {pigeons(12, 20) + sum + " >= 172", true},
                                             {pigeons(12, 12) + sum + " != 78", false},
                                             {handshakes + "3", false},
                                             {handshakes + "4", true}};
  for (const auto& [text, verdict] : verdicts) EXPECT_EQ(verdict_within(text, 1000), verdict) << text;
}

TEST(Counting, KeepsOnlyTheDivisorsOfAProduct) {
  const PlayedPuzzle puzzle = plain("unknown a, b, c: 1..200\na * b * c = 2450");
  const std::size_t divisors_up_to_200 = 13;
  EXPECT_EQ(reason_by_counting(puzzle, constraints_of(puzzle), no_deadline).excluded.size(),
            3 * (200 - divisors_up_to_200));
}

TEST(Counting, AnswersQuestionsToo) {
  const std::map<std::string, std::string> answers{
      {pigeons(16, 16) + "ask must(some i in 1..16: x(i) = 7)", "true"},
      {pigeons(16, 16) + "ask count(i in 1..16: x(i) <= 8)", "8"},
      {pigeons(12, 20) + "ask greatest(sum(i in 1..12: x(i)))", "174"},
      {"unknown x(1..16): 1..15\nask could(all_different(i in 1..16: x(i)))", "false"},
      {"flag f\nunknown x(1..16): 1..15\nif f then all_different(i in 1..16: x(i))\nask f", "false"}};
  for (const auto& [text, answer] : answers)
    EXPECT_THAT(solve(plain(text), no_deadline).answers.at(0).possible, testing::ElementsAre(answer)) << text;
}

/// Sums and counts of a few values, which may all have to differ.
std::string random_sums(Random& random) {
  const auto number = [&](int low, int high) { return low + static_cast<int>(random.below(high - low + 1)); };
  const int first = number(0, 1);
  std::string text = formatted("unknown a, b: 1..{}\nunknown c, d: {}..4\n", number(3, 5), first);
  if (number(0, 2) > 0) text += "all_different(a, b, c, d)\n";
  for (int left = number(1, 3); left > 0; --left) {
    std::vector<std::string> terms;
    for (const char* name : {"a", "b", "c", "d"}) {
      const std::array forms{formatted("{}", name), formatted("({}) * {}", number(-2, 3), name),
                             formatted("count({} > 2)", name), formatted("{} * a", name)};
      terms.push_back(forms[number(0, left == 2 ? 3 : 1)]);
    }
    const std::array relations{"=", "=", "<", ">=", "!="};
    text += formatted("{} {} {}\n", joined(terms, " + "), relations[number(0, 4)], number(4, 16));
  }
  return text;
}

TEST(Counting, NeverRulesOutASolution) {
  int refuted = 0;
  for (int seed = 0; seed < 150; ++seed) {
    Random random(seed);
    const std::string text = random_sums(random);
    const PlayedPuzzle puzzle = plain(text);
    const CountingResult counted = reason_by_counting(puzzle, constraints_of(puzzle), no_deadline);
    refuted += counted.is_impossible ? 1 : 0;
    for (const Solution& solution : brute_force(puzzle)) {
      ASSERT_FALSE(counted.is_impossible) << text;
      for (const auto& [variable, value] : counted.excluded) ASSERT_NE(solution[variable], value) << text;
    }
  }
  EXPECT_GT(refuted, 20);
}

TEST(Counts, OfManyFlagsAgainstALowBoundHaveOneDimacsModelForEachSolution) {
  const std::string flags = "flag f(1..140)\nevery i in 7..140: not f(i)\ncount(i in 1..140: f(i))";
  const std::map<std::string, std::size_t> counts{
      {" = 1", 6}, {" <= 2", 22}, {" > 4", 7}, {" != 3", 44}, {" - count(f(1) and f(2)) < 2", 8}};
  for (const auto& [rest, count] : counts) EXPECT_EQ(count_dimacs_models(plain(flags + rest)), count) << rest;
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

TEST(Cryptarithms, WithAProductAreFinishedByListing) {
  const std::string pandigital =
      "unknown A, B, C, D, E, F, G, H, J: 1..9\nall_different(A, B, C, D, E, F, G, H, J)\n" +
      formatted("({}) * ({}) = {}\n", value_of_word("ABC", 10), value_of_word("DE", 10),
                value_of_word("FGHJ", 10));
  EXPECT_EQ(verdict_within(pandigital + "A = 4", 4000), true);  // 483 * 12 = 5796
  EXPECT_EQ(verdict_within(pandigital + "A != 1 and A != 2 and A != 4", 4000), false);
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
