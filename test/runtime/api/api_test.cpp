#include <gmock/gmock.h>

#include "cluec/check.h"
#include "cluec/explain.h"
#include "cluec/generate.h"
#include "test/support/program.h"

namespace cluec::api {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Library, ReturnsErrorsWithTheirPlace) {
  const Result<Puzzle> puzzle = parse("unknown hat: red, blue\r\nhat is blu", "hats.lp");
  ASSERT_EQ(puzzle.failure, Failure::bad_input);
  EXPECT_EQ(puzzle.diagnostics.at(0).line, 2);
  EXPECT_EQ(puzzle.diagnostics.at(0).column, 8);
  EXPECT_THAT(puzzle.diagnostics.at(0).text, HasSubstr("hats.lp:2:8"));
}

TEST(Library, SolvesADialogue) {
  const Result<Solved> solved = solve(*parse_file(project_path("examples/cheryls-birthday.lp")));
  EXPECT_EQ(solved->status, Status::unique);
  EXPECT_EQ(solved->solutions.at(0).unknowns.at("day"), "16");
  EXPECT_EQ(solved->answers.at(0).value, "July");
}

TEST(Library, NamesConflictingLines) {
  EXPECT_THAT(check(*parse("unknown x: 1..5\nx > 3\nx != 1\nx < 3"))->conflict, ElementsAre(2, 4));
}

TEST(Library, ExplainsInSteps) {
  const Result<Explanation> explanation =
      explain(*parse("positions house: 1..2\ncategory pet: cat, dog\ncat is house 2"));
  EXPECT_EQ(explanation->difficulty, "easy");
  EXPECT_THAT(explanation->steps.at(0).lines, ElementsAre(3));
  EXPECT_THAT(explanation->steps.at(0).facts, testing::Contains("cat is house 2"));
}

TEST(Library, GeneratesWhatTheProgramDoes) {
  EXPECT_EQ(generate({.rows = 4, .categories = 3, .clues = "zebra", .seed = 7})->source,
            Sandbox().cluec({"generate", "--size", "4x3", "--clues", "zebra", "--seed", "7"}).out);
}

TEST(Library, ReportsWhatStopsASearch) {
  EXPECT_EQ(solve(*parse("flag a"), {.seconds = 0}).failure, Failure::out_of_time);
  EXPECT_EQ(generate({.clues = "same"}).failure, Failure::cannot_be_met);
  EXPECT_EQ(generate({.difficulty = "fiendish"}).failure, Failure::bad_input);
  EXPECT_EQ(generate({.theme = "no such theme"}).failure, Failure::bad_input);
}

}  // namespace
}  // namespace cluec::api
