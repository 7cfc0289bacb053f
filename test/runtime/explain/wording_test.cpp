// What explanations say, and in how few words.
#include <gmock/gmock.h>

#include <algorithm>
#include <sstream>

#include "runtime/explain/explain.h"
#include "runtime/report/explanation/explanation_report.h"
#include "test/support/program.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// The explanation on one line.
std::string told(const Puzzle& puzzle, const ExplainOptions& options = {}) {
  const Explanation explanation = explain(puzzle, no_deadline, options);
  std::istringstream words(options.hint ? hint_text(puzzle, explanation)
                                        : explanation_text(puzzle, explanation));
  std::string text;
  for (std::string word; words >> word;) text += word + " ";
  return text;
}

std::string told(const std::string& source, const ExplainOptions& options = {}) {
  return told(puzzle_from(source), options);
}

std::ptrdiff_t words_in(const std::string& text) {
  return std::ranges::count(text, ' ');
}

TEST(Wording, AHintIsTheFirstRealDeductionWithTheFactsThatItNeeds) {
  EXPECT_THAT(told(example_puzzle("einstein.lp"), {.hint = true}),
              AllOf(HasSubstr("Clue 14"), HasSubstr("house 1 (clue 10)"), HasSubstr("house 2")));
}

TEST(Wording, AContradictionShowsTheStepThatMakesIt) {
  EXPECT_THAT(told("positions seat: 1..3\ncategory name: Ann, Bob, Cy\n"
                   "1. Ann is 3\n2. Cy is 2\n3. Bob is_just_left_of Ann\n"),
              AllOf(HasSubstr("clue 3 would mean that"), HasSubstr(". But ")));
}

TEST(Wording, AClueIsNamedOnceForTheFactThatItStates) {
  const std::string text = told(example_puzzle("einstein.lp"));
  EXPECT_NE(text.find("(clue 10)"), std::string::npos);
  EXPECT_EQ(text.find("(clue 10)"), text.rfind("(clue 10)"));
}

TEST(Wording, WholeGoesOnPastTheQuestion) {
  const std::string puzzle = "unknown x, y: 1..3\n1. x > 2\n2. y < 2\nask y\n";
  EXPECT_THAT(told(puzzle), Not(HasSubstr("x is 3")));
  EXPECT_THAT(told(puzzle, {.whole = true}), HasSubstr("x is 3"));
}

TEST(Wording, AnEasySudokuTakesALineForEachCell) {
  const std::string text = told(example_puzzle("sudoku.lp"), {.whole = true});
  EXPECT_THAT(text, HasSubstr("The only place for 7 in column 5 is row 2."));
  EXPECT_THAT(text, HasSubstr("The only place for 2 in box 1 is row 3, column 3."));
  EXPECT_LT(words_in(text), 900);
}

TEST(Wording, ACryptarithmGoesByColumnsAndCarries) {
  const std::string text = told(example_puzzle("send-more-money.lp"));
  EXPECT_THAT(text, HasSubstr("In the thousands column, S + M + the carry ends in O."));
  EXPECT_THAT(text, AllOf(HasSubstr("the tens column carries 1"), HasSubstr(" are taken")));
  EXPECT_LT(words_in(text), 600);
}

TEST(Wording, AFullCountIsSaidToBeFull) {
  EXPECT_THAT(told("set book: A, B, C\nunknown shelf of book: top, bottom\n"
                   "count(x in book: shelf of x is top) = 2\nshelf of A is top\nshelf of B is top\n"),
              HasSubstr("which makes two already"));
}

TEST(Wording, TooManyDifferentValuesCannotFit) {
  EXPECT_THAT(told("unknown p(1..20): 1..19\nall_different(n in 1..20: p(n))\n"),
              HasSubstr("20 cannot fit in 19"));
}

TEST(Wording, AMustGetsItsProofAndACouldItsExample) {
  const std::string text = told(
      "positions seat: 1..3\ncategory name: Ann, Bob, Cy\n1. Ann before Bob\n"
      "ask must(Ann is not 3), could(Cy is 2)\n");
  EXPECT_THAT(text, HasSubstr("Yes. Here is why. Assume that Ann is in seat 3. Clue 1"));
  EXPECT_THAT(text, HasSubstr("Yes, as this solution shows. seat name ---- ---- 1 Ann 2 Cy 3 Bob"));
}

TEST(Wording, AMustInADialogueRestsOnTheCandidatesThatAreLeft) {
  EXPECT_THAT(told("unknown x, y: 1..3\nx <= y\nAnn sees x\nAnn doesn't know y\nask must(x < 3)\n"),
              HasSubstr("Yes, as the candidates that are left show."));
}

std::string muddy_children(int count) {
  return "set child: 1.." + std::to_string(count) +
         "\nflag muddy(child)\nphrase muddy: \"child {} is muddy\"\n"
         "every c in child: c sees each(d in child where d != c: muddy(d))\nsome c in child: "
         "muddy(c)\nrepeat " +
         std::to_string(count - 1) + " times\n  every c in child: c doesn't know muddy(c)\nend\n";
}

TEST(Wording, AnAnnouncementGivesItsLineAndCountsWhatIsSeen) {
  EXPECT_THAT(told(muddy_children(4)), AllOf(HasSubstr("Line 7, round 2:"), HasSubstr("exactly one of")));
}

TEST(Wording, ADialogueOnDiagramsIsFollowedToItsEnd) {
  EXPECT_THAT(told(muddy_children(24)),
              AllOf(HasSubstr("leaves 25 candidates"), HasSubstr("leaves one candidate, so")));
}

TEST(Wording, OtherLanguagesHaveNoEnglishLeftInThem) {
  const Sandbox sandbox;
  for (const char* language : {"de", "es", "zh"}) {
    for (const char* kind : {"--liars", "--mystery", "--dialogue", "--difficulty=hard"}) {
      const Outcome puzzle = sandbox.cluec({"generate", kind, "--language", language, "--seed", "1"});
      const Outcome outcome = sandbox.cluec({"explain", "-"}, puzzle.out);
      EXPECT_EQ(outcome.exit_code, 0) << language << kind << puzzle.err << outcome.err;
      for (const char* english : {" the ", " of ", " is ", " and ", "Clue", "Line", "Difficulty"})
        EXPECT_THAT(outcome.out, Not(HasSubstr(english)));
    }
  }
}

TEST(Wording, GermanPutsItsVerbsInTheirPlaces) {
  const std::string text = told("language de\nunknown x, y: 1..3\n1. x < y\n2. x > 1\n3. y < 3\n");
  EXPECT_THAT(text, HasSubstr("also würde aus Hinweis 1 folgen, dass x 1 ist. Aber x ist nicht 1"));
}

}  // namespace
}  // namespace cluec
