#include "runtime/dialogue/dialogue.h"

#include <gmock/gmock.h>

#include "runtime/solve/solve.h"
#include "test/support/program.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

using Method = DialogueOptions::Method;
using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

/// The counts after each announcement, then each answer's possible values.
std::string course_of(const Puzzle& puzzle, Method method = Method::automatic) {
  const PlayedDialogue played = play_dialogue(puzzle, {}, {.method = method});
  std::string text;
  for (const Announcement& announcement : played.announcements) text += announcement.remaining + " ";
  text += ">";
  for (const Answer& answer : solve(played.puzzle, {}).answers) {
    for (const std::string& value : answer.possible)
      text += (&value == answer.possible.data() ? " " : "|") + value;
  }
  return text;
}

Puzzle bench_puzzle(const std::string& name) {
  return puzzle_from(read_file(project_path("test/bench/puzzles/" + name)));
}

TEST(Dialogue, PlaysTheClassics) {
  EXPECT_EQ(course_of(example_puzzle("cheryls-birthday.lp")), "5 3 1 > July 16");
  EXPECT_EQ(course_of(example_puzzle("cheryls-murder.lp")),
            "12 11 10 9 8 6 5 1 1 1 > Bernard bricklayer ball cap");
  EXPECT_EQ(course_of(example_puzzle("sum-and-product.lp")), "1747 145 86 1 > 4 13");
  EXPECT_EQ(course_of(example_puzzle("muddy-children.lp")), "4 1 1 >");
  EXPECT_EQ(course_of(example_puzzle("hats-in-a-line.lp")), "6 4 4 > black");
  EXPECT_EQ(course_of(example_puzzle("three-children.lp")), "8 2 1 1 >");
  EXPECT_EQ(course_of(example_puzzle("seating-dialogue.lp")), "3 1 >");
}

TEST(Dialogue, ListsSevenHundredThousandCandidates) {
  EXPECT_EQ(course_of(bench_puzzle("sum-and-product-1685.lp")), "584054 51011 17567 2 > 4 13|61");
}

TEST(Dialogue, AsksAboutEachViewWhenThereAreTooManyToList) {
  EXPECT_THAT(course_of(bench_puzzle("too-many-to-list.lp")), testing::EndsWith("> 3 4"));
}

TEST(Dialogue, GivesTheSizesWhenNeitherWayCanCope) {
  const Puzzle puzzle = puzzle_from("unknown x, y: 1..1000000\nAnn sees x + y\nAnn doesn't know");
  EXPECT_THAT([&] { play_dialogue(puzzle, {}); },
              ThrowsMessage<CannotBeMet>(
                  AllOf(HasSubstr("1000000000000 candidates"), HasSubstr("Ann has over 2000"))));
}

class EitherMethod : public testing::TestWithParam<Method> {};

TEST_P(EitherMethod, JudgesAQuestionAboutKnowledgeAtTheEnd) {
  const Puzzle puzzle = puzzle_from(
      "unknown x, y: 1..2\nAnn sees x\nBob sees y\nAnn doesn't know\ny = 1\nask Ann knows, Ann knew, Bob "
      "knows");
  EXPECT_THAT(course_of(puzzle, GetParam()), testing::EndsWith("> true false false"));
}

TEST_P(EitherMethod, NamesTheRepetitionThatLeavesNoCandidate) {
  const Puzzle puzzle = puzzle_from(
      "unknown a, b: 1..5\nabs(a - b) = 1\nAnn sees a\nBob sees b\n"
      "repeat 100000 times\nAnn doesn't know and Bob doesn't know\nend");
  const PlayedDialogue played = play_dialogue(puzzle, {}, {.method = GetParam()});
  ASSERT_TRUE(played.ran_out);
  EXPECT_EQ(puzzle.statements[played.ran_out->statement].line, 6);
  EXPECT_EQ(played.ran_out->repetition, 2);
  EXPECT_LT(played.puzzle.statements.size(), 10);
}

TEST_P(EitherMethod, NamesAContradictionBeforeTheOpening) {
  const Puzzle puzzle = puzzle_from("unknown x: 1..5\nx > 3\nx < 3\nx != 1\nAnn sees x\nAnn knows");
  EXPECT_EQ(play_dialogue(puzzle, {}, {.method = GetParam()}).ran_out.value().statement, 1);
}

TEST_P(EitherMethod, TellsViewsApartPastSixtyFourBits) {
  const Puzzle puzzle =
      puzzle_from("unknown x: 1..3\nAnn sees x * 4294967296 * 4294967296\nAnn knows\nask x");
  EXPECT_THAT(course_of(puzzle, GetParam()), testing::EndsWith("> 1|2|3"));
}

INSTANTIATE_TEST_SUITE_P(Dialogue, EitherMethod, testing::Values(Method::list, Method::sat),
                         [](const auto& info) { return info.param == Method::list ? "listed" : "queried"; });

TEST(Dialogue, AVariableStandsForTheAgentThatHasItsMembersName) {
  const std::string start =
      "flag Ann, Bob, Cy\ngroup children: Ann, Bob, Cy\nAnn sees Bob, Cy\nBob sees Ann, Cy\nCy sees Ann, "
      "Bob\n"
      "some c in children: c\n";
  const auto course = [&](const std::string& lines) { return course_of(puzzle_from(start + lines)); };
  EXPECT_EQ(course("every c in children: c doesn't know whether c\nsome c in children: c knows\n"), "4 3 >");
  EXPECT_EQ(course("count(c in children: c knows and c) = 1\n"), "3 >");
  EXPECT_EQ(course("every a in children: every b in children: a knows that b doesn't know\n"), "1 >");
}

TEST(Dialogue, NamesTheLineThatRanOutEvenIfALaterOneCanNeverHold) {
  const std::string puzzle = "unknown x: 1..2\nA sees nothing\nx = 1\nx = 2\nA says 1 = 2\n";
  EXPECT_THAT(Sandbox().cluec({"solve", "-"}, puzzle).out, HasSubstr("after line 4"));
  EXPECT_THAT(Sandbox().cluec({"check", "-", "--json"}, puzzle).out, HasSubstr(R"("conflict":[4])"));
}

}  // namespace
}  // namespace cluec
