#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "random_puzzles.h"
#include "runtime/explain/explain.h"
#include "runtime/report/explanation/explanation_report.h"
#include "step_checker.h"
#include "test/support/program.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

/// Explains a puzzle, and holds the steps against CaDiCaL.
Explanation checked(const std::string& text, Status status) {
  SCOPED_TRACE(text);
  const Puzzle puzzle = puzzle_from(text);
  Explanation explanation = explain(puzzle, no_deadline);
  EXPECT_EQ(explanation.status, status);
  StepChecker checker(puzzle);
  checker.check(explanation.steps);
  if (status == Status::unique) {
    EXPECT_EQ(checker.solutions_left(), 1);
    EXPECT_EQ(explanation.difficulty, grade_puzzle(puzzle, no_deadline));
  } else if (status == Status::none) {
    EXPECT_TRUE(!explanation.steps.empty() && explanation.steps.back().contradiction);
  }
  EXPECT_FALSE(explanation_text(puzzle, explanation).empty());
  return explanation;
}

TEST(Steps, FollowFromWhatTheyCiteAndFixTheGrid) {
  std::set<Rule> rules;
  for (int seed = 0; seed < 100; ++seed) {
    for (const Step& step : checked(random_grid(seed).text(), Status::unique).steps) rules.insert(step.rule);
  }
  EXPECT_THAT(rules, testing::IsSupersetOf({Rule::clue, Rule::last_option, Rule::transfer,
                                            Rule::no_common_option, Rule::either_way, Rule::supposition}));
}

TEST(Steps, FollowFromWhatTheyCiteAndFixTheUnknowns) {
  for (int seed = 0; seed < 30; ++seed) checked(random_unknowns(seed).text(), Status::unique);
}

TEST(Steps, FollowFromWhatTheyCiteWithPoolsFamiliesAndLiars) {
  std::set<Rule> rules;
  for (int seed = 0; seed < 12; ++seed) {
    for (const Step& step : checked(random_wider(seed).text(), Status::unique).steps) rules.insert(step.rule);
  }
  EXPECT_THAT(rules, testing::IsSupersetOf({Rule::pool_count, Rule::last_option, Rule::supposition}));
}

TEST(Steps, FollowFromWhatTheyCiteInWrittenSums) {
  for (int seed = 0; seed < 4; ++seed) {
    const std::string text = random_cryptarithm(seed);
    const Explanation explanation = checked(text, solve(puzzle_from(text), no_deadline).status);
    EXPECT_TRUE(std::ranges::any_of(explanation.steps, [](const Step& step) {
      return step.column || step.suppose;
    })) << text;
  }
}

TEST(Steps, ProveEachMustAndCouldThatHasNoExample) {
  int proofs = 0;
  for (int seed = 0; seed < 6; ++seed) {
    PuzzleSource source = random_wider(seed);
    source.clues.back() = "ask must(honest(Ann)), could(size(Bob) = 1), least(size(Cy)) if guest1 is_used";
    SCOPED_TRACE(source.text());
    const Explanation explanation = checked(source.text(), Status::multiple);
    for (const int ask : {0, 1}) {
      EXPECT_NE(explanation.answers[ask].witness.has_value(),
                std::ranges::count(explanation.proofs, ask, &AnswerProof::ask) == 1);
    }
    for (const AnswerProof& proof : explanation.proofs) {
      StepChecker(*proof.supposing).check(proof.steps);
      EXPECT_TRUE(proof.steps.back().contradiction);
      ++proofs;
    }
  }
  EXPECT_GE(proofs, 6);
}

TEST(Steps, OfTheRulesHaveOneClueAtMostAndNoSparePremise) {
  for (int seed = 0; seed < 40; ++seed) {
    const Puzzle puzzle = puzzle_from(random_grid(seed).text());
    StepChecker checker(puzzle);
    for (const Step& step : explain(puzzle, no_deadline).steps) {
      if (step.rule == Rule::supposition) continue;
      EXPECT_FALSE(checker.has_spare_premise(step)) << seed << ": " << step_text(puzzle, step);
      EXPECT_TRUE(step.rule == Rule::combination || step.clues.size() <= 1);
    }
  }
}

TEST(Steps, CiteOneTickForAllThatItCrossesOut) {
  const Puzzle puzzle = puzzle_from(
      "positions seat: 1..4\ncategory drink: tea, milk, cola, beer\ncategory pet: cat, dog, owl, fish\n"
      "tea is 2\nmilk is 3\nmilk is_just_between cola and cat\n");
  StepChecker checker(puzzle);
  for (const Step& step : explain(puzzle, no_deadline).steps)
    EXPECT_FALSE(checker.has_spare_premise(step)) << step_text(puzzle, step);
}

TEST(Steps, LeadToAContradictionWhenThereIsNoSolution) {
  for (int seed = 0; seed < 40; ++seed) {
    PuzzleSource source = seed % 4 == 0 ? random_unknowns(seed) : random_grid(seed);
    source.clues.push_back("not (" + source.clues[0] + ") or not (" + source.clues.back() + ")");
    checked(source.text(), Status::none);
  }
}

TEST(Steps, LeaveOpenExactlyWhatTheSolutionsDisagreeOn) {
  for (int seed = 0; seed < 40; ++seed) {
    PuzzleSource source = seed % 4 == 0 ? random_unknowns(seed) : random_grid(seed);
    source.clues.pop_back();
    const Puzzle puzzle = puzzle_from(source.text());
    std::vector<std::set<int>> expected(puzzle.variable_count());
    for_each_solution(puzzle, no_deadline, [&](const Solution& solution) {
      for (std::size_t variable = 0; variable < solution.size(); ++variable)
        expected[variable].insert(solution[variable]);
      return true;
    });
    for (const OpenChoice& choice : checked(source.text(), Status::multiple).open) {
      EXPECT_THAT(choice.values, testing::ElementsAreArray(expected[choice.variable])) << seed;
      expected[choice.variable] = {0};
    }
    EXPECT_THAT(expected, testing::Each(testing::SizeIs(1))) << seed;
  }
}

TEST(Steps, FallBackOnCoresWhereTheRulesRunOut) {
  const Explanation explanation = checked("unknown x, y: 1..500\nx + y = 700\nx - y = 24\n", Status::unique);
  EXPECT_THAT(explanation.steps, testing::Contains(testing::Field(&Step::rule, Rule::combination)));
}

TEST(Steps, ReachWideRanges) {
  const std::string unknowns = "unknown x, y: 1..1000000\nx + y = 700000\n";
  checked(unknowns + "x - y = 2468\n", Status::unique);
  checked(unknowns + "x - y = 2469\n", Status::none);
  const Explanation loose = checked(unknowns + "unknown z: 1..500\nz * 2 = 600\n", Status::multiple);
  EXPECT_EQ(loose.steps.size(), 1U);
  EXPECT_EQ(loose.open.size(), 2U);
}

TEST(Steps, NoticeAClueWithoutATableThatAFullSheetBreaks) {
  checked("unknown a, b, c, d: 1..50\na = 1\nb = 2\nc = 3\nd = 4\na + b + c + d = 11\n", Status::none);
}

TEST(Steps, HandleTheSmallestPuzzles) {
  checked("category A: a\ncategory B: b\ncategory C: c\n", Status::unique);
  checked("category A: a, b\n", Status::unique);
  checked("unknown x: 4\n", Status::unique);
  checked("unknown x: 1..3\nx > 5\n", Status::none);
  checked("flag p, q\np xor q\n", Status::multiple);
}

TEST(Steps, WriteNeighbouringCrossesAsOneFact) {
  const Puzzle puzzle = puzzle_from("unknown x: 1..99\nx > 40\nx < 42\n");
  const Json steps = steps_json(puzzle, explain(puzzle, no_deadline).steps);
  EXPECT_EQ(steps.elements().at(0)["facts"].dump(), R"(["x > 40"])");
  EXPECT_EQ(steps.elements().at(1)["premises"].dump(), R"(["x > 40"])");
}

TEST(Steps, StopWhenTimeIsUp) {
  EXPECT_THROW(explain(example_puzzle("einstein.lp"), {.deadline = Context::Clock::now()}), OutOfTime);
}

TEST(Steps, DoNotCreditAClueWithWhatTheGridAloneGives) {
  const Puzzle puzzle = puzzle_from(
      "positions house: 1..3\ncategory name: Ann, Bob, Cy\ncategory pet: cat, dog, fish\n"
      "if Bob is not cat then Ann is 3\nAnn is 3\ncat is 3\n");
  const auto is_about_anns_pet = [](const Step& step) { return step.facts[0] == Fact::cell(3, 6, true); };
  const std::vector<Step> steps = explain(puzzle, no_deadline).steps;
  const auto step = std::ranges::find_if(steps, is_about_anns_pet);
  ASSERT_NE(step, steps.end());
  EXPECT_EQ(step->rule, Rule::transfer);
  EXPECT_TRUE(step->clues.empty());
}

TEST(Steps, OfGeneratedPuzzlesHaveNoSparePremise) {
  for (const char* seed : {"27", "30"}) {
    const Puzzle puzzle = puzzle_from(Sandbox().cluec({"generate", "--size", "5x4", "--seed", seed}).out);
    StepChecker checker(puzzle);
    for (const Step& step : explain(puzzle, no_deadline).steps)
      EXPECT_FALSE(!is_built_whole(step.rule) && checker.has_spare_premise(step)) << step_text(puzzle, step);
  }
}

TEST(Steps, StateAFlagOnlyOnce) {
  const Explanation explanation =
      checked("flag p, q\nif p then q\nif p then not q\np or q\n", Status::unique);
  EXPECT_EQ(explanation.steps.size(), 2U);
}

TEST(Steps, TakeTheValueOfAWideUnknownFromAClueThatLeavesOnlyOne) {
  for (const std::string clue : {"x = 7", "6 < x < 8", "not (x * 2 != 14)"})
    EXPECT_EQ(checked("unknown x: 1..5000\n" + clue, Status::unique).difficulty, Difficulty::easy);
  checked("unknown x: 1..5000\nx = 7\nx = 8\n", Status::none);
}

}  // namespace
}  // namespace cluec
