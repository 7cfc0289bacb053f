#include <gmock/gmock.h>

#include "test/support/program.h"

namespace cluec {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr const char* pets = R"(puzzle "Pets"
category owner: Ann, Bob
category pet: cat, dog
7. Ann is cat as "Ann is woken by purring."
ask pet of Bob
)";
constexpr const char* loose = "category owner: Ann, Bob\ncategory pet: cat, dog\n";

TEST(Render, BothFormatsHaveTheTitleAndTheWritersWording) {
  for (const char* format : {"html", "text"}) {
    const Outcome outcome = Sandbox().cluec({"render", "-", "--format", format}, pets);
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_THAT(outcome.out, AllOf(HasSubstr("Pets"), HasSubstr("Ann is woken by purring.")));
    EXPECT_EQ(outcome.err, "");
  }
}

TEST(Render, AnswersComeOnlyWhenAskedForAndAfterEveryPuzzle) {
  const Sandbox sandbox;
  const std::string file = sandbox.write("pets.lp", pets);
  EXPECT_THAT(sandbox.cluec({"render", file}).out, Not(HasSubstr("<table")));
  EXPECT_THAT(sandbox.cluec({"render", file, "--answers"}).out, HasSubstr("<td>Bob</td>\n<td>dog</td>"));
  EXPECT_EQ(sandbox.shell("cluec render pets.lp pets.lp --answers --format text | grep ==").out,
            "== Puzzle 1 ==\n== Puzzle 2 ==\n== Solution 1 ==\n== Solution 2 ==\n");
}

TEST(Render, RefusesWithTheVerdictOfCheckAndLeavesTheOldFile) {
  const Sandbox sandbox;
  for (const char* ending : {"", "ask pet of Ann\n", "Ann is cat\nAnn is dog\n"}) {
    const std::string file = sandbox.write("bad.lp", std::string(loose) + ending);
    const Outcome outcome = sandbox.cluec({"render", file, "-o", sandbox.write("page.html", "old")});
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_THAT(outcome.err, HasSubstr(sandbox.cluec({"check", file}).out));
    EXPECT_EQ(sandbox.read("page.html"), "old");
  }
}

TEST(Render, ABookletKeepsTheGoodPuzzlesAndTheWorstExitCode) {
  const Sandbox sandbox;
  const Outcome outcome = sandbox.cluec(
      {"render", sandbox.write("loose.lp", loose), "missing.lp", sandbox.write("pets.lp", pets)});
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.out, HasSubstr("<title>Pets</title>"));
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("loose.lp"), HasSubstr("missing.lp")));
}

TEST(Render, AWritersMarkupNeverReachesThePage) {
  const Outcome outcome =
      Sandbox().cluec({"render", project_path("test/browser/puzzles/hostile.lp"), "--answers"});
  EXPECT_THAT(outcome.out, HasSubstr("&lt;/script&gt;&lt;b&gt;Tom &amp; Jerry"));
  for (const char* markup : {"<img", "<i>", "<!--", "<script>alert"})
    EXPECT_THAT(outcome.out, Not(HasSubstr(markup)));
}

TEST(Render, AHardSixBySixPageIsSmallAndNamesNoAddress) {
  const Outcome outcome =
      Sandbox().shell("cluec generate --size 6x6 --clues magazine --seed 15 | cluec render - --answers");
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_LT(outcome.out.size(), 200'000U);
  EXPECT_THAT(outcome.out, Not(HasSubstr("://")));
}

TEST(Render, MakesABookletOfOneGeneratedFile) {
  const Sandbox sandbox;
  EXPECT_EQ(
      sandbox.shell("cluec generate --size 3x2 --count 3 --seed 1 | cluec render - --format text | grep ==")
          .out,
      "== Puzzle 1 ==\n== Puzzle 2 ==\n== Puzzle 3 ==\n");
}

TEST(Render, WillNotPassOffAPageAsAPdf) {
  const Outcome outcome = Sandbox().cluec({"render", "-", "-o", "pets.PDF"}, pets);
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("print it as a PDF"));
}

}  // namespace
}  // namespace cluec
