#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "compiler/compile.h"
#include "compiler/evaluate.h"
#include "compiler/write_source.h"
#include "grammar/text/formatted.h"
#include "test/support/program.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;

/// What the puzzle's questions come to in each solution, without repeats.
std::set<std::string> answers(const Puzzle& puzzle) {
  std::set<std::string> found;
  Evaluator evaluator(puzzle.formulas);
  for (const Solution& solution : brute_force(puzzle)) {
    evaluator.load(solution);
    std::string text;
    for (const Quantity& ask : puzzle.asks)
      text += (text.empty() ? "" : ", ") + ask.describe(evaluator.value(ask.node));
    found.insert(text);
  }
  return found;
}

std::set<std::string> answers(const std::string& text) {
  return answers(puzzle_from(text));
}

std::vector<std::string> numbers_of(const std::string& items) {
  const Puzzle puzzle = puzzle_from("category c: " + items);
  std::vector<std::string> numbers;
  for (const Value& item : puzzle.categories[0].items) {
    if (item.number) numbers.push_back(to_string(*item.number));
  }
  return numbers;
}

std::string grid(const std::string& lines) {
  return "positions seat: 1..3\ncategory guest: Ann, Bob, Cy\n" + lines;
}

TEST(Categories, AreOrderedByTheirNumbersIfAllHaveOne) {
  EXPECT_THAT(numbers_of("30, 5, May = 7, 1..2"), ElementsAre("1", "2", "5", "7", "30"));
  EXPECT_THAT(numbers_of("30, 5, none"), ElementsAre("30", "5"));
  EXPECT_THAT(numbers_of("$4.50, 15%, -3, \"$1,200\""), ElementsAre("-3", "4.5", "15", "1200"));
}

TEST(Categories, InferNumbersFromOrdinalsTimesAndUnits) {
  EXPECT_THAT(numbers_of("1st, 2nd, 23rd"), ElementsAre("1", "2", "23"));
  EXPECT_THAT(numbers_of("1st place, 2ND place"), ElementsAre("1", "2"));
  EXPECT_THAT(numbers_of("12am, 9:30 AM, 12:15pm, 2 p.m., 14:05"),
              ElementsAre("0", "570", "735", "840", "845"));
  EXPECT_THAT(numbers_of("1 day, 2.5 days, \"1,000 days\""), ElementsAre("1", "2.5", "1000"));
  EXPECT_THAT(numbers_of("-5 degrees, 5 degrees"), ElementsAre("-5", "5"));
}

TEST(Categories, InferNothingFromMixedOrOtherNames) {
  for (const char* items :
       {"5 kg, 6 m", "1st, 2pm", "1st, last", "Chapter 1, Chapter 2", "\"1/2\", \"3/2\""}) {
    EXPECT_THAT(numbers_of(items), IsEmpty()) << items;
  }
}

TEST(Categories, GiveTheDefaultOrderOnlyWhenOneIsClear) {
  EXPECT_EQ(puzzle_from("category age: 1, 2\ncircle seat: a, b").default_order, 1);
  EXPECT_EQ(puzzle_from("category who: a, b\ncategory month: May = 5, July = 7").default_order, 1);
  EXPECT_EQ(puzzle_from("category car: F150, T2\ncategory age: 1, 2").default_order, std::nullopt);
  EXPECT_EQ(puzzle_from("category car: F150, T2").default_order, std::nullopt);
}

TEST(Names, MayBeUsedBeforeTheyAreDeclared) {
  EXPECT_THAT(answers("ask x\nx is_one_of odd\ngroup odd: 1..9 step 2\nunknown x: 2..5"),
              ElementsAre("3", "5"));
}

TEST(Names, ThatAreItemsAreNeverSplit) {
  const std::string text = "positions colour: red, blue\ncategory fruit: plum, colour red\n";
  EXPECT_THAT(answers(text + "colour red is blue\nask fruit of red"), ElementsAre("plum"));
  EXPECT_THAT(answers(text + "colour \"red\" is plum\nask fruit of blue"), ElementsAre("colour red"));
}

TEST(Names, ThatCategoriesShareNeedNoPrefixAsValues) {
  const std::string text = "category who: May, Bob\ncategory month: May = 5, July = 7\n";
  EXPECT_THAT(answers(text + "month of Bob is May\nask who of July"), ElementsAre("May"));
  EXPECT_THAT(answers(text + "month of Bob > May\nask month of Bob"), ElementsAre("July"));
}

TEST(Numbers, StandForTheItemThatHasThem) {
  const std::string text = "category who: Ann, Bob\ncategory month: May = 5, July = 7\n";
  EXPECT_THAT(answers(text + "Ann is 7\nask month of Bob"), ElementsAre("May"));
  EXPECT_THAT(answers(text + "Ann is month 5.0\nask month of Bob"), ElementsAre("July"));
}

TEST(Numbers, BelowZeroMayHaveTheirCategoryInFront) {
  const std::string text = "positions floor: -1..1\ncategory who: Ann, Bob, Cy\n";
  EXPECT_THAT(answers(text + "Ann is floor -1\nask who of floor -1, idx(floor -1) -1, 3 + floor -1 + 1"),
              ElementsAre("Ann, 0, 3"));
}

TEST(Numbers, BelowZeroKeepTheirCategoryInAProduct) {
  const std::string text = "positions floor: -2..0\ncategory who: Ann, Bob, Cy\n";
  EXPECT_THAT(answers(text + "ask floor of floor -1 * 3, 10 - floor -2 * 3, 6 * floor -1 / 2 + 1, "
                             "floor -2 * floor -2 * 5"),
              ElementsAre("-3, 16, -2, 20"));
}

TEST(Numbers, BesideAnUnknownAreOnlyValues) {
  EXPECT_THAT(
      answers("positions a: 1..2\ncategory b: 2..3\nunknown x: 1..4\nall_different(x, 1, 2, 3)\nask x"),
      ElementsAre("4"));
}

TEST(Arithmetic, IsExact) {
  EXPECT_THAT(answers("unknown x: 0.1, 0.2\nx + 0.1 = 0.3\nask x / 3, x * x, -x mod 0.15"),
              ElementsAre("1/15, 0.04, 0.1"));
  EXPECT_THAT(answers("unknown x: 999999999999999999\nask x * x"),
              ElementsAre("999999999999999998000000000000000001"));
}

TEST(Arithmetic, GoesFromTheLeft) {
  EXPECT_THAT(
      answers("unknown x: 24\nask x / 4 / 2, x / 4 * 2, x - 4 - 2, x mod 7 * 3 mod 5, x * 2 mod 7 mod 4"),
      ElementsAre("3, 12, 18, 4, 2"));
}

TEST(Arithmetic, AcceptsADivisorThatIsPositiveInEveryCase) {
  EXPECT_THAT(answers("unknown x: 0..3\nask 10 mod (x * x - x + 1)"), ElementsAre("0", "1", "3"));
}

TEST(Values, AreEqualByNameOrByNumber) {
  const std::string text = "unknown a: May = 5, none, 9\nunknown b: 5, NONE, other\na is b\nask a, b";
  EXPECT_THAT(answers(text), ElementsAre("May, 5", "none, NONE"));
}

TEST(Values, WithoutANumberEqualNoNumber) {
  EXPECT_THAT(answers("unknown a: none, 1\nunknown x: 0..1\na = x * x\nask a, x"), ElementsAre("1, 1"));
}

TEST(Values, InSeveralLongRangesKeepTheirNumbers) {
  EXPECT_THAT(answers("unknown x: 5000..7000, -3, 1..2000\nx mod 1000 = 997\nask x + 0"),
              ElementsAre("-3", "1997", "5997", "6997", "997"));
}

TEST(Values, OfUnknownsInferNumbersToo) {
  EXPECT_THAT(answers("unknown t: 9am, 11:30am, 2pm\nt > 11:30am\nask t"), ElementsAre("2pm"));
}

TEST(Flags, AreStatementsAndValues) {
  EXPECT_THAT(answers("flag a, b, c\na is not b\nb is true\nc iff a\nask a, b, c"),
              ElementsAre("false, true, false"));
}

TEST(Rows, CanBeReachedThroughOf) {
  EXPECT_THAT(answers(grid("seat of Ann before Bob before Cy\nask guest of seat of Bob, idx(guest of 3)")),
              ElementsAre("Bob, 3"));
}

TEST(Quantifiers, BindVariablesThatActAsTheirMembers) {
  EXPECT_THAT(answers(grid("every n in 1..2: Ann is not n and n < 3\nask seat of Ann")), ElementsAre("3"));
  EXPECT_THAT(answers(grid("ask count(p in guest: some q in guest: p != q and p before q)")),
              ElementsAre("2"));
  EXPECT_THAT(answers("flag a, b\ngroup g: a, b\nevery m in g: m\nask a, b"), ElementsAre("true, true"));
  EXPECT_THAT(
      answers("unknown x: red, blue\ngroup g: red, blue\nask count(p in g: some q in g: p != q and x is q)"),
      ElementsAre("1"));
}

TEST(Quantifiers, AllowACategoryInFrontOfTheVariable) {
  EXPECT_THAT(answers(grid("category age: 1..3\nevery n in 1..3: seat n is age n\nask age of seat 2")),
              ElementsAre("2"));
}

TEST(Groups, CanBeAllDifferent) {
  EXPECT_THAT(answers("unknown a, b, c: 1..3\ngroup g: a, b\nall_different(g, c)\na < b < 3\nask c"),
              ElementsAre("3"));
}

TEST(Candidates, CountARepeatedRowOnce) {
  const Puzzle puzzle = puzzle_from("candidates m, d\nMay, 15\nmay, 15.0\nJune, 2\nend");
  EXPECT_EQ(brute_force(puzzle).size(), 2U);
  EXPECT_EQ(puzzle.unknowns[1].values->at(0).name, "2");
}

TEST(Candidates, ComeFromATableBesideTheFile) {
  const Sandbox sandbox;
  sandbox.write("guests.csv", "name,age\nAnn,30\nBob,4.5\n");
  sandbox.write("party.lp", "candidates from \"guests.csv\"\nage < 5\nask name");
  const Checked<Puzzle> puzzle = compile_file(sandbox.path("party.lp"));
  ASSERT_TRUE(puzzle.value);
  EXPECT_THAT(answers(*puzzle.value), ElementsAre("Bob"));
}

TEST(Statements, KeepTheirLabelWordingAndText) {
  const Statement statement =
      puzzle_from(grid("4) (Ann is 1 or  # why \"not\"\n  Ann is 2\n) as \"Not last\"")).statements[0];
  EXPECT_EQ(statement.line, 3);
  EXPECT_EQ(statement.label, "4");
  EXPECT_EQ(statement.wording, "Not last");
  EXPECT_EQ(statement.text, "(Ann is 1 or Ann is 2)");
}

TEST(Statements, CanBeAssumed) {
  const Checked<Puzzle> puzzle =
      compile(std::make_shared<Source>("p.lp", "unknown x: 1..3\nask x\n"), {"", {"x > 1", "x < 3"}});
  ASSERT_TRUE(puzzle.value);
  EXPECT_THAT(answers(*puzzle.value), ElementsAre("2"));
  EXPECT_TRUE(puzzle.value->statements[1].assumed);
  EXPECT_EQ(puzzle.value->statements[1].line, 4);
}

TEST(Repeat, UnrollsItsStatements) {
  const Puzzle puzzle =
      puzzle_from("flag a\nrepeat 2 times\na\nrepeat 2 times\na\nend\nend\nrepeat 0 times\nnot a\nend\na");
  std::vector<std::pair<int, int>> turns;
  turns.reserve(puzzle.script.size());
  for (const Turn& turn : puzzle.script) turns.emplace_back(turn.statement, turn.repetition);
  EXPECT_THAT(
      turns, ElementsAre(Pair(0, 1), Pair(1, 1), Pair(1, 2), Pair(0, 2), Pair(1, 3), Pair(1, 4), Pair(2, 0)));
  EXPECT_EQ(puzzle.statements.size(), 3U);
}

/// Whether two statements of a dialogue become the same formula.
bool mean_the_same(const std::string& first, const std::string& second) {
  const Puzzle puzzle = puzzle_from(grid("Ann sees seat of Ann\nSam sees nothing\n" + first + "\n" + second));
  return puzzle.statements[2].formula == puzzle.statements[3].formula;
}

TEST(Dialogue, SayingIsKnowingThat) {
  EXPECT_TRUE(mean_the_same("Ann says Bob is 1", "Ann knows that Bob is 1"));
  EXPECT_TRUE(mean_the_same("Ann knows that Bob is 1", "Bob is 1 and Ann knows whether Bob is 1"));
  EXPECT_FALSE(mean_the_same("Ann says Bob is 1", "Bob is 1"));
}

TEST(Dialogue, IIsTheSpeaker) {
  EXPECT_TRUE(mean_the_same("Sam says I don't know", "Sam knows that Sam doesn't know"));
  EXPECT_TRUE(mean_the_same("Ann says seat of I = 1", "Ann says Ann is 1"));
}

TEST(Dialogue, AllInsideThePastIsPast) {
  EXPECT_TRUE(mean_the_same("Sam knew that Ann knows", "Sam knew that Ann knew"));
  EXPECT_FALSE(mean_the_same("Sam knows that Ann knows", "Sam knows that Ann knew"));
}

TEST(Categories, ReadAFullStopInATimeAsAColon) {
  EXPECT_THAT(numbers_of("9.00am, 9.30 am, 1.15pm"), ElementsAre("540", "570", "795"));
  EXPECT_THAT(numbers_of("9.5am, 10.5am"), IsEmpty());
}

TEST(Names, MayHaveAQuotedCategoryInFront) {
  const std::string text =
      "category who: Ann, Bob\ncategory \"years of service\": -1, 2\ncategory floor: -1, 2\n";
  EXPECT_THAT(answers(text + "Ann is \"years of service\" 2\nask \"years of service\" of Bob"),
              ElementsAre("-1"));
  EXPECT_THAT(answers(text + "\"years of service\" \"-1\" is Ann\nask \"years of service\" of Bob"),
              ElementsAre("2"));
}

TEST(Names, OfItemsAreWrittenSoThatTheyReadBack) {
  for (const std::string category : {"from", "end", "ask", "nothing", "flag pole", "\"a or b\""}) {
    const std::string text =
        "category who: Ann, Bob\ncategory " + category + ": -1, Rome\ncategory to: -1, Rome\n";
    for (const ItemId item : {2, 3}) {
      const std::string source = term_source(puzzle_from(text), item_term(item));
      EXPECT_THAT(answers(formatted("{0}{1} is Bob\nask who of {1}", text, source)), ElementsAre("Bob"))
          << source;
    }
  }
}

TEST(Numbers, WithASignChooseTheCategoryThatHasIt) {
  const std::string text = "category who: Ann, Bob\ncategory price: $5, $6\ncategory age: 5, 9\n";
  EXPECT_THAT(answers(text + "Ann is $5\nask price of Bob"), ElementsAre("$6"));
  EXPECT_THAT(answers("category who: Ann, Bob\ncategory price: 5, 6\nAnn is $5\nask price of Bob"),
              ElementsAre("6"));
}

TEST(Numbers, OfARangeKeepItsSign) {
  EXPECT_THAT(answers("unknown x: -£10..£10 step 10\nask x"), ElementsAre("-£10", "£0", "£10"));
  EXPECT_THAT(answers("category share: 5..6%\ncategory who: Ann, Bob\nask share of Ann"),
              ElementsAre("5%", "6%"));
}

}  // namespace
}  // namespace cluec
