#include <gmock/gmock.h>

#include "grammar/limits.h"
#include "reading.h"
#include "runtime/read/wordings.h"
#include "test/support/program.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string lists = "Three houses stand in a row.\nNames: Ann, Bob, Cy\nPets: cat, dog, hen\n";
const std::string finished =
    lists + "1. Ann lives left of the cat.\n2. Bob has the dog, and lives in house 3.\n";

std::string repeated(const std::string& text, std::size_t times) {
  std::string all;
  for (std::size_t i = 0; i < times; ++i) all += text;
  return all;
}

TEST(ReadCommand, WritesAFileThatSolves) {
  const Sandbox sandbox;
  const Outcome outcome = sandbox.shell("cluec read - | cluec solve -", finished + "Who has the hen?\n");
  EXPECT_THAT(outcome.out, HasSubstr("name of hen: Ann"));
  EXPECT_EQ(outcome.err, "");
}

TEST(ReadCommand, KeepsAnUnreadClueAndSaysWhy) {
  const Outcome outcome = Sandbox().cluec({"read", "-", "--json"}, finished + "3. Cy lives near the hen.\n");
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_THAT(outcome.err, HasSubstr("clue 3 is unread, since \"near\" could change its meaning"));
  const Json draft = json_from(outcome.out);
  EXPECT_THAT(draft["lp"].text(), HasSubstr("# 3. Cy lives near the hen.\n"));
  EXPECT_TRUE(draft["clues"].elements().at(2)["statement"].is_null());
  EXPECT_THAT(draft["clues"].elements().at(0)["alternatives"].dump(), HasSubstr("Ann is_just_left_of cat"));
}

TEST(ReadCommand, SaysWhichReadingTheSolverPicked) {
  const Outcome outcome = Sandbox().cluec(
      {"read", "-"},
      lists + "1. Ann is left of Bob.\n2. Ann is in house 1 and has the cat.\n3. Cy has the hen.\n");
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_THAT(outcome.err, HasSubstr("clue 1 is read as `Ann is_just_left_of Bob`"));
  EXPECT_THAT(outcome.out, HasSubstr("# The next clue is read as `Ann is_just_left_of Bob`"));
}

TEST(ReadCommand, RefusesWhatIsNoText) {
  const Sandbox sandbox;
  EXPECT_EQ(sandbox.cluec({"read", "-"}, "").exit_code, 2);
  EXPECT_EQ(sandbox.cluec({"read", "-"}, std::string("\x89PNG\r\n\x1a\n\0\0\0\xff", 12)).exit_code, 2);
  const Outcome large = sandbox.cluec({"read", sandbox.write("large.txt", repeated("word ", 220'000))});
  EXPECT_EQ(large.exit_code, 2);
  EXPECT_THAT(large.err, HasSubstr("1 MiB"));
}

TEST(OtherCommands, PointToReadWhenGivenEnglish) {
  for (const char* command : {"solve", "explain"}) {
    const Outcome outcome = Sandbox().cluec({command, "-"}, finished);
    EXPECT_EQ(outcome.exit_code, 2);
    EXPECT_THAT(outcome.err, HasSubstr("`cluec read FILE"));
  }
  const Outcome slip = Sandbox().cluec({"solve", "-"}, "category pet: cat, dog\nthe cat is a dog\nthe end\n");
  EXPECT_THAT(slip.err, testing::Not(HasSubstr("cluec read")));
}

TEST(Reading, DeclinesEquallyLikelyReadingsThatDisagree) {
  const reading::Draft draft = draft_of(
      "Names: Ann, Bob\nGoals: 1, 2\nFouls: 3, 4\n1. Ann had more than Bob.\n2. The one with 2 goals had 3 "
      "fouls.\n");
  EXPECT_EQ(draft.status, "incomplete");
  EXPECT_THAT(draft.clues.at(0).note, HasSubstr("which give different solutions"));
}

TEST(Reading, NamesEachLimit) {
  const auto refusal = [](const std::string& text) { return try_reading(text).diagnostics.at(0).message; };
  EXPECT_THAT(refusal(lists + repeated("- A.\n", reading::max_sentences + 1)),
              HasSubstr("the limit is 5000"));
  EXPECT_THAT(refusal("Names: " + repeated("Ann, ", max_category_items) + "Bob\n"),
              HasSubstr("the limit is 100"));
  EXPECT_THAT(refusal(repeated("Names: Ann, Bob\n", max_categories)), HasSubstr("the limit is 63"));
  EXPECT_THAT(refusal(lists + "1. Ann has the " + repeated("very ", 200) + "old cat.\n"),
              HasSubstr("longer than 200 words"));
}

TEST(Reading, GivesUpOnATangledSentence) {
  const reading::Draft draft =
      draft_of(lists + "1. Ann is " + repeated("left of Bob, who is not the cat or ", 15) + "the hen.\n");
  EXPECT_THAT(statements_of(draft.clues), ElementsAre("unread"));
}

TEST(Corrections, AreStatementsOrEnglishOrNothing) {
  const std::string text = lists + "1. Ann lives near the cat.\n2. Bob barks.\n3. It rains.\n4. Cy purrs.\n";
  const reading::Draft draft = draft_of(text, {{"Ann lives near the cat.", "Ann is_just_left_of cat"},
                                               {"Bob barks.", "Bob has the dog, and lives in house 3."},
                                               {"It rains.", ""},
                                               {"Cy purrs.", "Cy is cat # or not"}});
  EXPECT_THAT(statements_of(draft.clues),
              ElementsAre("Ann is_just_left_of cat", "Bob is dog and Bob is house 3", "", "unread"));
  EXPECT_THAT(draft.lp, HasSubstr("2. Bob is dog and Bob is house 3 as \"Bob barks.\"\n"));
  EXPECT_THAT(draft.lp, HasSubstr("in a row. It rains.\"\n"));
}

std::vector<std::string> warnings_on(const std::string& clue) {
  const Puzzle puzzle = puzzle_from(
      "positions house: 1..3\ncategory name: Ann, Bob, Cy\ncategory age: 7, 8, 9\n" + clue + '\n');
  std::vector<std::string> messages;
  for (const Diagnostic& warning : reading::mismatched_wordings(puzzle, no_deadline))
    messages.push_back(warning.message);
  return messages;
}

TEST(Wordings, DrawAWarningWhenTheyPlainlyDiffer) {
  EXPECT_THAT(warnings_on(R"(Ann is_left_of Bob as "Ann lives just left of Bob.")"),
              ElementsAre(HasSubstr("says `Ann is_just_left_of Bob`")));
  EXPECT_THAT(warnings_on(R"(Ann is house 2 as "Ann is not in house 2.")"),
              ElementsAre(HasSubstr("says `Ann is not house 2`")));
  EXPECT_THAT(warnings_on(R"(age of Ann > age of Bob as "Ann is younger than Bob.")"),
              ElementsAre(HasSubstr("says `age of Ann < age of Bob`")));
}

TEST(Wordings, DrawNoneWhenTheyMayFitOrCannotBeRead) {
  for (const char* clue :
       {R"(Bob is_right_of Ann as "Ann is somewhere left of Bob.")",
        R"(Ann is_just_left_of Bob as "Ann lives on the left of Bob.")",
        R"(Ann is_adjacent_to Bob as "Ann hears Bob's radio through the wall.")",
        R"(Ann is_left_of Bob as "Ann lives in house 1 or 2, nearer the sea than her rival.")"})
    EXPECT_THAT(warnings_on(clue), ElementsAre()) << clue;
}

TEST(Wordings, AreCheckedByTheCommand) {
  const Outcome outcome = Sandbox().cluec({"check", "-"},
                                          "positions house: 1..3\ncategory name: Ann, Bob, Cy\nAnn is house "
                                          "1\nCy is_left_of Bob as \"Cy is just right of Bob.\"\n");
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_THAT(outcome.err, HasSubstr("the wording of this clue says `Cy is_just_right_of Bob`"));
}

}  // namespace
}  // namespace cluec
