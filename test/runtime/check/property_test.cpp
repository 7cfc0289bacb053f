#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>

#include "compiler/evaluate.h"
#include "grammar/text/formatted.h"
#include "runtime/check/check.h"
#include "runtime/check/verify.h"
#include "runtime/dialogue/dialogue.h"
#include "runtime/support/random.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

using Statements = std::vector<int>;
using testing::IsEmpty;
using testing::Not;

/// A family of small puzzles. In a pattern, A and B are two of the names, and N is a number.
struct PuzzleSort {
  const char* name;
  const char* declarations;
  std::vector<const char*> names;
  std::vector<const char*> patterns;
  int most_statements;
};

void PrintTo(const PuzzleSort& family, std::ostream* out) {
  *out << family.name;
}

std::string random_statement(const PuzzleSort& family, Random& random) {
  std::vector<const char*> names = family.names;
  random.shuffle(names);
  const char* pattern = random.pick(family.patterns);
  return formatted_by(pattern, fmt::arg("A", names[0]), fmt::arg("B", names[1]),
                      fmt::arg("N", 1 + random.below(3)));
}

std::string random_source(const PuzzleSort& family, Random& random) {
  std::string source = family.declarations;
  for (int count = 1 + random.below(family.most_statements); count > 0; --count)
    source += random_statement(family, random) + "\n";
  return source + formatted("expect {}\n", random_statement(family, random));
}

std::vector<Solution> solutions_of(const Puzzle& puzzle) {
  return brute_force(play_dialogue(puzzle, {}).puzzle);
}

std::size_t count_meeting_expectation(const Puzzle& puzzle) {
  const Puzzle played = play_dialogue(puzzle, {}).puzzle;
  const std::vector<Solution> solutions = brute_force(played);
  Evaluator evaluator(played.formulas);
  return std::count_if(solutions.begin(), solutions.end(), [&](const Solution& solution) {
    evaluator.load(solution);
    return evaluator.holds(played.expectations[0].formula);
  });
}

/// The puzzle with `sees` and the kept statements alone, less one.
Puzzle with_only(const Puzzle& puzzle, const Statements& kept, int except = -1) {
  Statements dropped;
  for (int statement = 0; statement < std::ssize(puzzle.statements); ++statement) {
    const bool is_kept = statement != except && std::count(kept.begin(), kept.end(), statement) > 0;
    if (!is_kept && !puzzle.statements[statement].observer) dropped.push_back(statement);
  }
  return without_statements(puzzle, dropped);
}

Statements droppable(const Puzzle& puzzle, const std::vector<Solution>& solutions) {
  Statements found;
  for (int statement = 0; statement < std::ssize(puzzle.statements); ++statement) {
    if (puzzle.statements[statement].observer) continue;
    if (solutions_of(without_statements(puzzle, {&statement, 1})) == solutions) found.push_back(statement);
  }
  return found;
}

void expect_exact_spare_clues(const Puzzle& puzzle, const std::vector<Solution>& solutions,
                              const SpareClues& spare) {
  EXPECT_EQ(spare.redundant, droppable(puzzle, solutions));
  const Puzzle lean = without_statements(puzzle, spare.removable);
  EXPECT_EQ(solutions_of(lean), solutions);
  EXPECT_THAT(droppable(lean, solutions), IsEmpty());
}

void expect_minimal_conflict(const Puzzle& puzzle, const Statements& conflict) {
  EXPECT_THAT(solutions_of(with_only(puzzle, conflict)), IsEmpty());
  for (const int statement : conflict)
    EXPECT_THAT(solutions_of(with_only(puzzle, conflict, statement)), Not(IsEmpty()));
}

void expect_last_word(const Puzzle& puzzle, const Statements& conflict) {
  ASSERT_EQ(conflict.size(), 1U);
  Statements spoken;
  for (int statement = 0; statement <= conflict[0]; ++statement) spoken.push_back(statement);
  EXPECT_THAT(solutions_of(with_only(puzzle, spoken)), IsEmpty());
  EXPECT_THAT(solutions_of(with_only(puzzle, spoken, conflict[0])), Not(IsEmpty()));
}

void expect_common_ground(const Puzzle& puzzle, const std::vector<Solution>& solutions,
                          const CommonGround& fixed) {
  std::map<std::vector<int>, std::vector<ItemId>> by_history;
  for (int variable = 0; variable < puzzle.variable_count(); ++variable) {
    std::vector<int> history;
    history.reserve(solutions.size());
    for (const Solution& solution : solutions) history.push_back(solution[variable]);
    const bool same = std::count(history.begin(), history.end(), history[0]) == std::ssize(history);
    EXPECT_EQ(fixed.values[variable], same ? std::optional(history[0]) : std::nullopt);
    if (!same && variable < puzzle.item_count()) by_history[history].push_back(variable);
  }
  std::set<std::vector<ItemId>> linked;
  for (const auto& [history, items] : by_history) {
    if (items.size() > 1) linked.insert(items);
  }
  EXPECT_EQ(std::set(fixed.linked.begin(), fixed.linked.end()), linked);
}

void expect_one_solution_after(const std::string& source, const Ambiguity& ambiguity) {
  const Puzzle completed = puzzle_from(formatted("{}{}\n", source, joined(ambiguity.suggestions, "\n")));
  EXPECT_EQ(solutions_of(completed).size(), 1U);
  // An expectation about knowledge is judged at the end, which the suggestions move.
  if (completed.expectations[0].mentions_knowledge()) return;
  EXPECT_EQ(ambiguity.leads_to_expected, count_meeting_expectation(puzzle_from(source)) > 0);
  EXPECT_EQ(ambiguity.leads_to_expected, count_meeting_expectation(completed) == 1);
}

void expect_true_slips(const Puzzle& puzzle, const std::string& source, const CheckResult& result) {
  for (const Slip& slip : result.slips) {
    const Span span = puzzle.statements[slip.statement].span;
    const Puzzle mended =
        puzzle_from(std::string(source).replace(span.begin, span.end - span.begin, slip.mended));
    EXPECT_EQ(std::min<std::size_t>(solutions_of(mended).size(), 2), slip.status == Status::unique ? 1U : 2U);
  }
}

void expect_unmet(const Puzzle& puzzle, std::size_t solution_count,
                  const std::vector<UnmetExpectation>& unmet) {
  const std::size_t meeting = count_meeting_expectation(puzzle);
  ASSERT_EQ(unmet.size(), meeting < solution_count ? 1U : 0U);
  if (unmet.empty()) return;
  ASSERT_EQ(unmet[0].ruled_out, meeting == 0);
  if (meeting > 0) return;
  const Statements& because = unmet[0].because;
  EXPECT_EQ(count_meeting_expectation(with_only(puzzle, because)), 0U);
  for (const int statement : because)
    EXPECT_GT(count_meeting_expectation(with_only(puzzle, because, statement)), 0U);
}

Status expect_true_report(const std::string& source) {
  SCOPED_TRACE(source);
  const Puzzle puzzle = puzzle_from(source);
  const std::vector<Solution> solutions = solutions_of(puzzle);
  const CheckResult result = check_puzzle(puzzle, {});
  EXPECT_EQ(result.solved.solutions.size(), std::min<std::size_t>(solutions.size(), 2));
  if (solutions.empty()) {
    (puzzle.is_dialogue() ? expect_last_word : expect_minimal_conflict)(puzzle, result.conflict.statements);
  } else if (solutions.size() == 1) {
    expect_exact_spare_clues(puzzle, solutions, result.spare);
  } else {
    EXPECT_EQ(result.ambiguity.count, std::min(solutions.size(), Ambiguity::most_counted + 1));
    expect_common_ground(puzzle, solutions, result.ambiguity.fixed);
    expect_one_solution_after(source, result.ambiguity);
  }
  expect_true_slips(puzzle, source, result);
  expect_unmet(puzzle, solutions.size(), result.unmet);
  return result.solved.status;
}

PuzzleSort grids() {
  return {"grids",
          "positions house: 1..3\ncategory pet: cat, dog, fox\ncategory drink: tea, ale, gin\n",
          {"cat", "dog", "fox", "tea", "ale", "gin"},
          {"{A} is_left_of {B}", "{A} is_just_right_of {B}", "{A} is_adjacent_to {B}", "{A} is not {B}",
           "{A} is house {N}", "{A} is not house {N}", "{A} is {B} or {A} is house {N}"},
          8};
}

PuzzleSort numbers() {
  return {
      "numbers",
      "candidates x, y\n1, 1\n1, 2\n2, 1\n2, 3\n3, 3\n3, 4\nend\nunknown z: 1..4\n",
      {"x", "y", "z"},
      {"{A} < {B}", "{A} != {N}", "{A} + {B} >= {N} + 2", "{A} * {B} <= {N} * 3", "{A} = {N} or {B} = {N}"},
      8};
}

PuzzleSort dialogues() {
  return {"dialogues",
          "unknown x, y: 1..4\nAnn sees x + y\nBob sees x * y\nx <= y\n",
          {"Ann", "Bob"},
          {"{A} doesn't know", "{A} knows", "{A} knows that {B} doesn't know", "{A} knows whether x = {N}",
           "x != {N}", "y > {N}", "x = {N}"},
          5};
}

class CheckProperty : public testing::TestWithParam<PuzzleSort> {};

TEST_P(CheckProperty, ReportsAgreeWithBruteForce) {
  std::map<Status, int> seen;
  for (int seed = 0; seed < 400 && !HasFailure(); ++seed) {
    Random random(seed);
    ++seen[expect_true_report(random_source(GetParam(), random))];
  }
  for (const Status status : {Status::unique, Status::multiple, Status::none}) EXPECT_GE(seen[status], 8);
}

TEST_P(CheckProperty, VerifyAcceptsExactlyTheSolutions) {
  for (int seed = 0; seed < 25; ++seed) {
    Random random(seed);
    const std::string source = random_source(GetParam(), random);
    const Puzzle puzzle = puzzle_from(source);
    std::vector<Solution> accepted = all_assignments(puzzle);
    std::erase_if(accepted,
                  [&](const Solution& answer) { return !verify_answer(puzzle, answer, {}).is_solution(); });
    ASSERT_EQ(accepted, solutions_of(puzzle)) << source;
  }
}

INSTANTIATE_TEST_SUITE_P(Small, CheckProperty, testing::Values(grids(), numbers(), dialogues()),
                         [](const auto& info) { return info.param.name; });

TEST(CommonGround, IsExactWhenThereAreTooManySolutionsToList) {
  PuzzleSort family = grids();
  family.patterns = {"{A} is {B}", "{A} is house {N}", "{A} is_just_left_of {B}", "n != {N} and m = {N}"};
  int unlisted = 0;
  for (int seed = 0; seed < 16; ++seed) {
    Random random(seed);
    std::string source = std::string(family.declarations) + "unknown n: 1..300\nunknown m: 1..3\n";
    for (int count = 0; count < 2; ++count) source += random_statement(family, random) + "\n";
    SCOPED_TRACE(source);
    const Puzzle puzzle = puzzle_from(source);
    const CheckResult result = check_puzzle(puzzle, {});
    if (result.ambiguity.count <= Ambiguity::most_counted) continue;
    ++unlisted;
    expect_common_ground(puzzle, brute_force(puzzle), result.ambiguity.fixed);
  }
  EXPECT_GE(unlisted, 5);
}

}  // namespace
}  // namespace cluec
