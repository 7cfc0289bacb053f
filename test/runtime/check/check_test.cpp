#include "runtime/check/check.h"

#include <gmock/gmock.h>

#include "grammar/text/formatted.h"
#include "runtime/report/check_report.h"
#include "test/support/program.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr const char* street = "positions house: 1..3\ncategory pet: cat, dog, fox\n";

std::string text_of(const std::string& source) {
  const Puzzle puzzle = puzzle_from(source);
  return check_text(puzzle, check_puzzle(puzzle, {}));
}

std::string field_of(const std::string& source, const char* field) {
  const Puzzle puzzle = puzzle_from(source);
  return check_json("", puzzle, check_puzzle(puzzle, {}))[field].dump();
}

std::string on_street(const char* statements) {
  return std::string(street) + statements;
}

TEST(Check, FindsThatEinsteinsLastClueIsRedundant) {
  EXPECT_THAT(text_of(read_file(project_path("examples/einstein.lp"))),
              HasSubstr("One clue is redundant. The solution stays the same without it:\n  clue 15"));
}

TEST(Check, DropsOnlyOneOfTwoCluesThatSayTheSame) {
  const std::string source = on_street("cat is 1\ndog is 2\nfox is 3\n");
  EXPECT_EQ(field_of(source, "redundant"), "[3,4,5]");
  EXPECT_EQ(json_from(field_of(source, "removable")).elements().size(), 1U);
  EXPECT_THAT(text_of(source), HasSubstr("Drop this one"));
}

TEST(Check, QuotesConflictingCluesByNumberAndWording) {
  EXPECT_THAT(text_of(on_street("1. cat is 1 as \"The cat lives first.\"\n2. fox is not 2\n3. dog is 1\n")),
              AllOf(HasSubstr("contradict each other"), HasSubstr("clue 1"),
                    HasSubstr("The cat lives first."), HasSubstr("clue 3"), Not(HasSubstr("clue 2"))));
}

TEST(Check, PrefersAShortConflict) {
  EXPECT_EQ(field_of("flag a, b, c, d\na\nif a then b\nif b then c\nif c then d\nnot d\nd\n", "conflict"),
            "[6,7]");
}

TEST(Check, NamesTheRepetitionInWhichADialogueRunsOut) {
  const std::string source =
      "unknown x, y: 1..3\nAnn sees x\nBob sees y\nx < y\nrepeat 5 times\nAnn doesn't know\nBob doesn't "
      "know\nend\n";
  EXPECT_EQ(field_of(source, "conflict"), "[7]");
  EXPECT_THAT(text_of(source), HasSubstr("in repetition 1"));
}

TEST(Check, SpotsSomewhereWrittenForDirectlyAndTheReverse) {
  EXPECT_EQ(field_of(on_street("cat is 1\ncat is_left_of dog\n"), "slips"),
            R"([{"line":4,"instead":"cat is_just_left_of dog","status":"unique"}])");
  EXPECT_EQ(field_of(on_street("fox is 2\ndog is_just_right_of cat\n"), "slips"),
            R"([{"line":4,"instead":"dog is_right_of cat","status":"unique"}])");
}

TEST(Check, TriesAboveAndBelowTheOtherWayRound) {
  const std::string race = "positions place: 1st, 2nd, 3rd\ncategory player: Ann, Bo, Cy\n";
  EXPECT_EQ(field_of(race + "Ann is 1st\nAnn is_above Bo\nBo before Cy\n", "slips"),
            R"([{"line":4,"instead":"Ann is_below Bo","status":"unique"}])");
  EXPECT_EQ(field_of(race + "Ann is 1st\nAnn after Bo\nBo before Cy\n", "slips"), "[]");
  EXPECT_THAT(text_of(race + "Ann is_above Bo\nCy is_just_below Bo\nexpect Ann is 1st\n"),
              AllOf(HasSubstr("Should all of these go the other way"), HasSubstr("instead: Ann is_below Bo"),
                    HasSubstr("instead: Cy is_just_above Bo")));
}

TEST(Check, SaysWhenTooMuchMustFitInTooLittleRoom) {
  const std::string source =
      "unknown x(1..20): 1..25\nall_different(i in 1..20: x(i))\nx(1) > 1\nevery i in 1..20: x(i) < 20\n";
  EXPECT_EQ(field_of(source, "conflict"), "[2,4]");
  EXPECT_EQ(field_of(source, "shortage"), R"({"needed":20,"room":19})");
  EXPECT_THAT(text_of(source), HasSubstr("20 cannot fit in 19: x(1), x(2),"));
}

TEST(Check, ShowsWhatIsFixedOfPoolsAndFamilies) {
  EXPECT_THAT(text_of("positions year: 1..2\npool student: Ann, Bob, Cy\nflag on(1..2, 1..2)\nnot Bob "
                      "is_used\non(2, 1)\n"),
              AllOf(HasSubstr("always left out:\n  student: Bob\n"), HasSubstr("2   true  ?\n")));
}

TEST(Check, SuggestsCluesThatFinishPoolsAndFamilies) {
  std::string source =
      "positions year: 1..2\npool student: Ann, Bob, Cy\ncategory pet: cat, dog\nflag tall(pet)\nunknown "
      "n(1..2): 1..3\n";
  for (const Json& suggestion : json_from(field_of(source, "suggestions")).elements())
    source += suggestion.text() + "\n";
  EXPECT_TRUE(check_puzzle(puzzle_from(source), {}).passed()) << source;
}

TEST(Check, NeverSuggestsSomewhereLeftOfOnACircle) {
  EXPECT_EQ(field_of("circle seat: 1..4\ncategory guest: A, B, C, D\nA is 1\nB is 3\nA is_just_left_of B\n",
                     "slips"),
            "[]");
}

TEST(Check, SaysWhenSolutionsAreOneArrangementTurnedOrMirrored) {
  const std::string table = "circle seat: 1..4\ncategory guest: A, B, C, D\n";
  EXPECT_THAT(text_of(table + "A just_before B just_before C\n"),
              HasSubstr("4 solutions. They differ only by rotation round the circle."));
  EXPECT_THAT(text_of(table + "B is_just_between A and C\n"), HasSubstr("and by mirroring"));
  EXPECT_THAT(text_of(table + "A just_before B\n"), HasSubstr("8 solutions.\n"));
  EXPECT_THAT(text_of(on_street("dog is 2\n")), HasSubstr("mirror image"));
  EXPECT_THAT(text_of(on_street("dog is 1\n")), HasSubstr("2 solutions.\n"));
}

TEST(Check, ShowsWhatIsAlreadyFixed) {
  EXPECT_THAT(text_of(on_street("category age: 7..9\nunknown n: 1..5\ncat is 2\ndog is age 7\nn * n = 16\n")),
              AllOf(HasSubstr("These cells are already fixed"), HasSubstr("  dog and age 7\n"),
                    HasSubstr("  n = 4\n")));
  EXPECT_THAT(text_of(street), HasSubstr("Nothing is fixed yet."));
}

TEST(Check, ShowsTwoSolutionsThatDifferLittle) {
  const Puzzle puzzle = puzzle_from("unknown x, y, z: 1..3\ny = z\n");
  EXPECT_EQ(check_puzzle(puzzle, {}).solved.solutions, (std::vector<Solution>{{0, 0, 0}, {1, 0, 0}}));
}

TEST(Check, StopsCountingAtACap) {
  EXPECT_EQ(field_of("unknown x: 1..1000\n", "count"), "1000");
  EXPECT_EQ(field_of("unknown x: 1..1001\n", "count"), "null");
  EXPECT_THAT(text_of("unknown x, y: 1..1000000\nx + y = 1000000\n"), HasSubstr("more than 1000 solutions"));
}

TEST(Check, TellsAnOpenExpectationFromOneThatIsRuledOut) {
  EXPECT_EQ(field_of(on_street("cat is 1\nexpect dog is 2\nexpect dog is 1\nexpect dog is not 1\n"), "unmet"),
            R"([{"line":4,"ruled_out":false,"because":[]},{"line":5,"ruled_out":true,"because":[3]}])");
}

TEST(Check, SaysWhenExpectationsExcludeEachOther) {
  EXPECT_THAT(text_of(on_street("expect cat is 1\nexpect dog is 1\n")),
              HasSubstr("No solution has all that you expect."));
}

TEST(Check, UsesAnExpectationToPickTheFaultyClueOfAConflict) {
  EXPECT_THAT(text_of(on_street("cat is 1\ncat is 2\nexpect cat is 1\n")),
              HasSubstr("you expect `cat is 1`, but this clue rules that out:\n  line 4"));
}

TEST(Check, HandlesALongFile) {
  constexpr int flags = 2000;
  std::string source;
  for (int flag = 0; flag < flags; ++flag) source += formatted("flag f{0}\nf{0}\n", flag);
  source += "f1 or f2\n";
  EXPECT_EQ(field_of(source, "redundant"), formatted("[{}]", 2 * flags + 1));
}

TEST(Check, FindsAConflictThatRunsThroughALongFile) {
  constexpr int flags = 2000;
  std::string source = "flag f0\nf0\n";
  for (int flag = 1; flag < flags; ++flag)
    source += formatted("flag f{0}\nif f{1} then f{0}\n", flag, flag - 1);
  source += formatted("not f{}\n", flags - 1);
  EXPECT_EQ(json_from(field_of(source, "conflict")).elements().size(), flags + 1U);
}

TEST(Check, SuggestsCluesWhenHundredsOfThingsAreOpen) {
  std::string source = on_street("category age: 7..9\ndog is age 7\nexpect cat is 3\n");
  for (int flag = 0; flag < 300; ++flag) source += formatted("flag f{}\n", flag);
  for (const Json& suggestion : json_from(field_of(source, "suggestions")).elements())
    source += suggestion.text() + "\n";
  EXPECT_TRUE(check_puzzle(puzzle_from(source), {}).passed());
}

TEST(CheckCommand, PassesOnlyOneSolutionThatIsAsExpected) {
  const Sandbox box;
  const auto exit_code = [&](const char* statements) {
    return box.cluec({"check", box.write("p.lp", on_street(statements))}).exit_code;
  };
  EXPECT_EQ(exit_code("cat is 1\ndog is 2\nexpect fox is 3\n"), 0);
  EXPECT_EQ(exit_code("cat is 1\ndog is 2\nexpect fox is 1\n"), 1);
  EXPECT_EQ(exit_code("cat is 1\n"), 1);
  EXPECT_EQ(exit_code("cat is 1\ndog is 1\n"), 1);
  EXPECT_EQ(exit_code("cot is 1\n"), 2);
}

TEST(CheckCommand, ReportsOnEachFileThoughOneIsBroken) {
  const Sandbox box;
  const Outcome outcome =
      box.cluec({"check", "--json", box.write("a.lp", "oops\n"), box.write("b.lp", "flag a\na\n")});
  EXPECT_EQ(outcome.exit_code, 2);
  const std::size_t line_break = outcome.out.find('\n');
  EXPECT_EQ(json_from(outcome.out.substr(0, line_break))["status"].text(), "error");
  EXPECT_EQ(json_from(outcome.out.substr(line_break))["status"].text(), "unique");
}

TEST(CheckCommand, WatchesThePuzzleAndItsTable) {
  const Sandbox box;
  box.write("p.lp", "candidates from \"t.csv\"\n");
  box.write("t.csv", "x,y\n1,1\n2,1\n");
  const Outcome outcome = box.shell(R"sh(
    cluec check p.lp --watch >out 2>&1 &
    trap "kill $!" EXIT
    await() { for _ in $(seq 1200); do grep -qs "$1" out && return; sleep 0.05; done; cat out; exit 1; }
    await "2 solutions"
    echo 3,1 >>t.csv;         await "3 solutions"
    echo "x = wrong" >>p.lp;  await "error"
    printf 'flag a\na\n' >new; mv new p.lp; await "exactly one")sh");
  EXPECT_EQ(outcome.exit_code, 0) << outcome.out;
}

}  // namespace
}  // namespace cluec
