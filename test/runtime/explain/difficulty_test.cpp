#include "runtime/explain/difficulty.h"

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "random_puzzles.h"
#include "runtime/explain/explain.h"
#include "runtime/support/random.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

Difficulty grade(const PuzzleSource& source) {
  return grade_puzzle(puzzle_from(source.text()), no_deadline);
}

/// Other ways to write a clue of random_grid, or none.
std::vector<std::string> respellings(const std::string& clue) {
  std::vector<std::string> words;
  for (std::size_t start = 0, end = 0; end != std::string::npos; start = end + 1) {
    end = clue.find(' ', start);
    words.push_back(clue.substr(start, end - start));
  }
  const std::string a = words[0];
  const std::string z = words.back();
  const auto idx = [](const std::string& item) { return "idx(" + item + ")"; };
  if (words.size() == 3 && words[1] == "is")
    return {"distance(" + a + ", " + z + " by A) = 0",
            "not " + a + " before " + z + " and not " + z + " before " + a};
  if (words[1] == "is_adjacent_to")
    return {"abs(" + idx(a) + " - " + idx(z) + ") = 1",
            a + " just_before " + z + " or " + z + " just_before " + a};
  if (words[1] == "is_left_of")
    return {idx(z) + " - " + idx(a) + " >= 1", "some n in 1..5: " + idx(a) + " <= n and n < " + idx(z)};
  if (words[1] == "is_between")
    return {"(" + idx(a) + " - " + idx(words[2]) + ") * (" + idx(a) + " - " + idx(z) + ") < 0"};
  if (words[2] == "either") return {"count(" + a + " is " + words[3] + ", " + z + " is " + a + ") = 1"};
  if (words[2] == "neither") return {"all_different(" + z + ", " + a + ", " + words[3] + ")"};
  return {"not (not (" + clue + "))"};
}

TEST(Difficulty, NamesReadBack) {
  EXPECT_EQ(difficulty_named(difficulty_name(Difficulty::hard)), Difficulty::hard);
  EXPECT_EQ(difficulty_named("tricky"), std::nullopt);
}

TEST(Difficulty, IgnoresTheOrderAndSpellingOfClues) {
  std::set<Difficulty> seen;
  for (int seed = 0; seed < 100; ++seed) {
    PuzzleSource source = random_grid(seed);
    const Difficulty level = grade(source);
    seen.insert(level);
    Random random(seed);
    random.shuffle(source.clues);
    EXPECT_EQ(grade(source), level) << source.text();
    for (std::string& clue : source.clues) {
      const std::vector<std::string> others = respellings(clue);
      clue = random.pick(others);
    }
    EXPECT_EQ(grade(source), level) << source.text();
  }
  EXPECT_EQ(seen.size(), 4U);
}

TEST(Difficulty, GraderAnswersForAnySetOfItsClues) {
  for (int seed = 0; seed < 20; ++seed) {
    const Puzzle puzzle = puzzle_from(random_grid(seed).text());
    Grader grader(puzzle, no_deadline);
    const std::vector<int> clues = grader.add_clues(puzzle.statements);
    const Difficulty level = grader.grade(clues);
    EXPECT_FALSE(grader.solves(Difficulty::hard, std::span(clues).subspan(1))) << seed;
    for (const Difficulty cap : {Difficulty::hard, Difficulty::easy, Difficulty::medium}) {
      EXPECT_EQ(grader.solves(cap, clues), level <= cap) << seed;
    }
  }
}

/// The rules that explain what follows from some clues about a 4x2 grid.
std::set<Rule> rules_for(const std::string& clues) {
  const Puzzle puzzle = puzzle_from(
      "positions house: 1..4\ncategory name: Ann, Bob, Cy, Dee\ncategory pet: cat, dog, fish, owl\n" + clues);
  std::set<Rule> rules;
  for (const Step& step : explain(puzzle, no_deadline).steps) rules.insert(step.rule);
  return rules;
}

TEST(Difficulty, EachMediumRuleIsUsedWhereItIsTheWayOn) {
  using testing::Contains;
  EXPECT_THAT(rules_for("idx(Ann) <= 2\nidx(Bob) <= 2\n"), Contains(Rule::subset));
  EXPECT_THAT(rules_for("idx(Ann) <= 2\nidx(cat) >= 3\n"), Contains(Rule::no_common_option));
  EXPECT_THAT(rules_for("cat is either Ann or house 1\nAnn is not house 3\n"), Contains(Rule::either_way));
}

TEST(Difficulty, ASmallLiarsPuzzleIsEasyHoweverItIsWritten) {
  const std::string as_claims =
      "set islander: A, B\nflag honest(islander)\nA says honest(B)\nB says honest(A) xor honest(B)\n";
  const std::string as_values =
      "unknown A, B: knight, knave\nA is knight iff B is knight\nB is knight iff A is not B\n";
  for (const std::string& text : {as_claims, as_values})
    EXPECT_EQ(explain(puzzle_from(text), no_deadline).difficulty, Difficulty::easy) << text;
}

TEST(Difficulty, ADialogueIsGradedByItsDepth) {
  const auto level_with_rounds = [](int rounds) {
    const std::string children = "set child: 1.." + std::to_string(rounds + 1);
    const Puzzle puzzle = puzzle_from(
        children + "\nflag muddy(child)\nevery c in child: c sees each(d in child where d != c: muddy(d))\n" +
        "some c in child: muddy(c)\nrepeat " + std::to_string(rounds) +
        " times\n  every c in child: c doesn't know muddy(c)\nend\n");
    return explain(puzzle, no_deadline).difficulty;
  };
  EXPECT_EQ(level_with_rounds(1), Difficulty::easy);
  EXPECT_EQ(level_with_rounds(3), Difficulty::medium);
  EXPECT_EQ(level_with_rounds(4), Difficulty::hard);
  EXPECT_EQ(level_with_rounds(5), Difficulty::expert);
}

TEST(Difficulty, TheScoreRisesWithTheLevelAndFallsWithWhatIsGiven) {
  std::map<Difficulty, std::vector<double>> scores;
  for (int seed = 0; seed < 60; ++seed) {
    const Explanation explanation = explain(puzzle_from(random_grid(seed).text()), no_deadline);
    scores[*explanation.difficulty].push_back(*explanation.score);
  }
  EXPECT_LT(std::ranges::max(scores[Difficulty::easy]), std::ranges::min(scores[Difficulty::hard]));
  const auto score_of = [](const std::string& clues) {
    return explain(puzzle_from("positions seat: 1..3\ncategory name: Ann, Bob, Cy\n" + clues), no_deadline)
        .score;
  };
  EXPECT_LT(score_of("Ann is 1\nBob is 2\n"), score_of("Ann before Bob\nBob before Cy\n"));
  EXPECT_EQ(score_of("Ann is 1\n"), std::nullopt);
}

TEST(Difficulty, AContradictionSolvesNothing) {
  const Puzzle puzzle = puzzle_from("flag p\np\nnot p\n");
  EXPECT_EQ(grade_puzzle(puzzle, no_deadline), Difficulty::expert);
}

}  // namespace
}  // namespace cluec
