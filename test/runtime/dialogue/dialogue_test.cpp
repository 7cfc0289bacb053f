#include "runtime/dialogue/dialogue.h"

#include <gmock/gmock.h>

#include <thread>

#include "grammar/text/formatted.h"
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
  for (const Announcement& announcement : played.announcements)
    text += announcement.remaining ? announcement.remaining->decimal() + " " : "? ";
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
  EXPECT_EQ(course_of(example_puzzle("muddy-children.lp")), "4 1 1 > muddy muddy muddy");
  EXPECT_EQ(course_of(example_puzzle("hats-in-a-line.lp")), "6 4 4 > black");
  EXPECT_EQ(course_of(example_puzzle("three-children.lp")), "8 2 1 1 > 2 2 9");
  EXPECT_EQ(course_of(example_puzzle("seating-dialogue.lp")), "3 1 > Bob 4");
}

TEST(Dialogue, ListsSevenHundredThousandCandidates) {
  EXPECT_EQ(course_of(bench_puzzle("sum-and-product-1685.lp")), "584054 51011 17567 2 > 4 13|61");
}

TEST(Dialogue, AsksAboutEachViewWhenThereAreTooManyToList) {
  EXPECT_THAT(course_of(bench_puzzle("too-many-to-list.lp")), testing::EndsWith("> 3 4"));
}

TEST(Dialogue, GivesTheSizesWhenNoWayCanCope) {
  const Puzzle puzzle = puzzle_from("unknown x, y: 1..1000000\nAnn sees x + y\nAnn doesn't know");
  EXPECT_THAT(
      [&] { play_dialogue(puzzle, {}); },
      ThrowsMessage<CannotBeMet>(AllOf(HasSubstr("over 21000000 candidates"), HasSubstr("Ann has over 2000"),
                                       HasSubstr("decision diagrams"))));
}

class EveryMethod : public testing::TestWithParam<Method> {};

TEST_P(EveryMethod, JudgesAQuestionAboutKnowledgeAtTheEnd) {
  const Puzzle puzzle = puzzle_from(
      "unknown x, y: 1..2\nAnn sees x\nBob sees y\nAnn doesn't know\ny = 1\nask Ann knows, Ann knew, Bob "
      "knows");
  EXPECT_THAT(course_of(puzzle, GetParam()), testing::EndsWith("> true false false"));
}

TEST_P(EveryMethod, NamesTheRepetitionThatLeavesNoCandidate) {
  const Puzzle puzzle = puzzle_from(
      "unknown a, b: 1..5\nabs(a - b) = 1\nAnn sees a\nBob sees b\n"
      "repeat 100000 times\nAnn doesn't know and Bob doesn't know\nend");
  const PlayedDialogue played = play_dialogue(puzzle, {}, {.method = GetParam()});
  ASSERT_TRUE(played.ran_out);
  EXPECT_EQ(puzzle.statements[played.ran_out->statement].line, 6);
  EXPECT_EQ(played.ran_out->repetition, 2);
  EXPECT_LT(played.puzzle.statements.size(), 10);
}

TEST_P(EveryMethod, NamesAContradictionBeforeTheOpening) {
  const Puzzle puzzle = puzzle_from("unknown x: 1..5\nx > 3\nx < 3\nx != 1\nAnn sees x\nAnn knows");
  EXPECT_EQ(play_dialogue(puzzle, {}, {.method = GetParam()}).ran_out.value().statement, 1);
}

TEST_P(EveryMethod, TellsViewsApartPastSixtyFourBits) {
  const Puzzle puzzle =
      puzzle_from("unknown x: 1..3\nAnn sees x * 4294967296 * 4294967296\nAnn knows\nask x");
  EXPECT_THAT(course_of(puzzle, GetParam()), testing::EndsWith("> 1|2|3"));
}

TEST_P(EveryMethod, LetsEveryoneHearAnAnswerThatIsNotGiven) {
  const std::string start = "flag a, b\na or b\nAnn sees b\nBob sees a\n";
  const auto course = [&](const std::string& lines) {
    return course_of(puzzle_from(start + lines), GetParam());
  };
  EXPECT_THAT(course("ask Bob knows b\n"), testing::EndsWith("> false|true"));
  EXPECT_THAT(course("Ann says whether (Ann knows a)\nask Bob knows b\n"), testing::EndsWith("> true"));
}

TEST_P(EveryMethod, PlaysOverItemsThatMayBeLeftOut) {
  const Puzzle puzzle = puzzle_from(
      "category person: Ann, Bob\npool hat: red, blue, green\nA sees hat of Bob\nB sees hat of Ann\n"
      "not green is_used\nA knows\nask A knows hat of Ann");
  EXPECT_THAT(course_of(puzzle, GetParam()), testing::EndsWith("> true"));
}

INSTANTIATE_TEST_SUITE_P(Dialogue, EveryMethod, testing::Values(Method::list, Method::sat, Method::diagram),
                         [](const auto& info) {
                           if (info.param == Method::diagram) return "drawn";
                           return info.param == Method::list ? "listed" : "queried";
                         });

/// Children who each see what `view` says, and who do not know their own state for some rounds.
Puzzle children(int count, const std::string& view, int rounds) {
  std::vector<std::string> names;
  for (int i = 1; i <= count; ++i) names.push_back(formatted("C{}", i));
  return puzzle_from(
      formatted("set child: {}\nflag muddy(child)\nevery c in child: c sees {}\nsome c in child: muddy(c)\n"
                "repeat {} times\nevery c in child: c doesn't know muddy(c)\nend\nask least(count(c in "
                "child: muddy(c)))",
                joined(names, ", "), view, rounds));
}

// These diagrams outgrow BuDDy's first caches. What is left makes 60 without a 12, or 61 without a 1.
TEST(Dialogue, PlaysNumbersOnForeheads) {
  const Puzzle puzzle = puzzle_from(
      "set p: 1..9\nunknown n(p): 1..12\nevery c in p: c sees each(d in p where d != c: n(d))\n"
      "sum(c in p: n(c)) = 60 or sum(c in p: n(c)) = 61\nevery c in p: c doesn't know n(c)");
  EXPECT_EQ(play_dialogue(puzzle, {}).announcements.back().remaining->decimal(), "176261316");
}

TEST(Dialogue, PlaysFarMoreCandidatesAndViewsThanCouldBeListed) {
  const std::string faces = "each(d in child where d != c: muddy(d))";
  EXPECT_THAT(course_of(children(40, faces, 39)), testing::EndsWith(" 821 41 1 > 40"));
  EXPECT_EQ(course_of(children(70, faces, 1)), "1180591620717411303353 > 2");
  EXPECT_THAT(course_of(children(30, "count(d in child where d != c: muddy(d))", 29)),
              testing::EndsWith(" 31 1 > 30"));
}

TEST(Dialogue, CountsWhatDiagramsLeave) {
  const std::string puzzle =
      "set child: 1..64\nflag muddy(child)\nevery c in child: c sees each(d in child where d != c: "
      "muddy(d))\n"
      "some c in child: muddy(c)\nrepeat 2 times\nevery c in child: c doesn't know muddy(c)\nend\n";
  EXPECT_EQ(Sandbox().cluec({"count", "-"}, puzzle).out, "18446744073709549535\n");
}

TEST(Dialogue, CanBeCancelledAmongItsDiagramsAndPlayedAgain) {
  const Puzzle puzzle = children(30, "each(d in child where d != c: muddy(d))", 29);
  int asked = 0;
  EXPECT_THROW(play_dialogue(puzzle, {.is_cancelled = [&] { return ++asked > 1000; }}), OutOfTime);
  EXPECT_THAT(course_of(puzzle), testing::EndsWith(" 1 > 30"));
}

TEST(Dialogue, PlaysDiagramsInSeveralThreadsAtOnce) {
  const Puzzle puzzle = children(24, "each(d in child where d != c: muddy(d))", 23);
  std::array<std::string, 3> courses;
  std::vector<std::thread> threads;
  threads.reserve(courses.size());
  for (std::string& course : courses) threads.emplace_back([&] { course = course_of(puzzle); });
  for (std::thread& thread : threads) thread.join();
  EXPECT_THAT(courses, testing::Each(testing::EndsWith(" 25 1 > 24")));
}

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
