#include "runtime/check/verify.h"

#include <gmock/gmock.h>

#include "runtime/report/solution_report.h"
#include "test/support/program.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

using testing::HasSubstr;
using testing::Optional;

constexpr const char* shop =
    "positions house: 1..2\ncategory smoke: Pall Mall, Blends\nunknown price: $4.50, $5\nunknown n: 10..90 "
    "step 20\n"
    "1. Pall Mall is house 1\n2. price < 5\n3. n = 30\n";
constexpr const char* right_grid =
    R"([{"house": "1", "smoke": "Pall Mall"}, {"house": "2", "smoke": "Blends"}])";
constexpr const char* right_unknowns = R"({"price": "$4.50", "n": "30"})";

std::string answer(const std::string& grid, const std::string& unknowns = right_unknowns) {
  return R"({"grid": )" + grid + R"(, "unknowns": )" + unknowns + "}";
}

Checked<Solution> read(const Puzzle& puzzle, const std::string& text) {
  return read_answer(puzzle, std::make_shared<Source>("answer.json", text));
}

std::string complaint(const std::string& text) {
  const Checked<Solution> result = read(puzzle_from(shop), text);
  return result.value ? "" : result.diagnostics[0].message + "; " + result.diagnostics[0].help;
}

TEST(ReadAnswer, ReadsBackEveryAssignment) {
  const Puzzle puzzle =
      puzzle_from("category a: x, y, z\npositions b: 1..3\nflag f\nunknown u: none, -2..2 step 2, 0.5\n");
  for (const Solution& solution : all_assignments(puzzle)) {
    EXPECT_THAT(read(puzzle, solution_json(puzzle, solution).dump()).value, Optional(solution));
  }
}

TEST(ReadAnswer, ReadsBackPoolsAndFamilies) {
  const Puzzle puzzle = puzzle_from(
      "positions p: 1..2\npool c: x, y, z\ncategory d: u, v\ngiven age of c: 7, 8, 9\nflag tall(d), on(1..1, "
      "1..2)\n");
  for (const Solution& solution : all_assignments(puzzle)) {
    EXPECT_THAT(read(puzzle, solution_json(puzzle, solution).dump()).value, Optional(solution));
  }
}

TEST(ReadAnswer, IgnoresCaseSpacingAndOrderAndTakesNumbers) {
  const Puzzle puzzle = puzzle_from(shop);
  const Solution right = brute_force(puzzle)[0];
  for (const std::string smoke : {"  pall   MALL ", "PallMall"}) {
    EXPECT_THAT(
        read(puzzle, R"({"Unknowns": {"N": 30, " Price": 4.5}, "GRID": [{"Smoke": "blends", "house": 2},
                                 {"house": "1", "smoke": ")" +
                         smoke + "\"}]}")
            .value,
        Optional(right));
  }
}

TEST(ReadAnswer, SaysWhatIsMalformed) {
  const auto with_second_row = [](const std::string& row) {
    return complaint(answer(R"([{"house": "1", "smoke": "Pall Mall"}, )" + row + "]"));
  };
  EXPECT_NE(complaint("{"), "");
  EXPECT_THAT(complaint("[]"), HasSubstr("not a JSON object"));
  EXPECT_THAT(complaint("{}"), HasSubstr("no `grid`"));
  EXPECT_THAT(complaint(R"({"solutions": []})"), HasSubstr("one entry"));
  EXPECT_THAT(complaint(answer("[{}]")), HasSubstr("has 2 rows"));
  EXPECT_THAT(with_second_row("7"), HasSubstr("row 2"));
  EXPECT_THAT(with_second_row(R"({"house": "2"})"), HasSubstr("row 2 gives no value for `smoke`"));
  EXPECT_THAT(with_second_row(R"({"house": "2", "smoke": "Blend"})"), HasSubstr("did you mean `Blends`?"));
  EXPECT_THAT(with_second_row(R"({"house": "2", "smok": "Blends"})"), HasSubstr("`smok` is not a category"));
  EXPECT_THAT(with_second_row(R"({"house": "2", "smoke": "Pall Mall"})"), HasSubstr("both row 1 and row 2"));
  EXPECT_THAT(with_second_row(R"({"house": "2", "smoke": "Blends", "Smoke": "Blends"})"), HasSubstr("twice"));
  EXPECT_THAT(complaint(answer(right_grid, R"({"price": 5, "n": 40})")),
              HasSubstr("`40` is not a value of `n`"));
  EXPECT_THAT(complaint(answer(right_grid, R"({"price": 5, "n": null})")), HasSubstr("no value for `n`"));
}

TEST(VerifyAnswer, JudgesKnowledgeOnlyUpToTheFirstFault) {
  const Puzzle puzzle =
      puzzle_from("unknown x, y: 1..3\nAnn sees x + y\nAnn doesn't know\nAnn doesn't know x\nx > 1\n");
  EXPECT_THAT(verify_answer(puzzle, {0, 0}, {}).broken, testing::ElementsAre(1, 3));
}

TEST(VerifyCommand, TellsRightFromWrongFromMalformed) {
  const Sandbox box;
  const auto verify = [&](const std::string& text) {
    return box.cluec({"verify", box.write("shop.lp", shop), "-", "--json"}, text);
  };
  EXPECT_EQ(verify(answer(right_grid)).exit_code, 0);
  const Outcome wrong = verify(answer(right_grid, R"({"price": "$5", "n": "50"})"));
  EXPECT_EQ(wrong.exit_code, 1);
  EXPECT_EQ(json_from(wrong.out)["broken"].dump(), "[6,7]");
  const Outcome malformed = verify(answer("[]"));
  EXPECT_EQ(malformed.exit_code, 2);
  EXPECT_EQ(json_from(malformed.out)["status"].text(), "malformed");
}

TEST(VerifyCommand, FindsAnAnswerThatIsNoCandidateWrong) {
  const Sandbox box;
  const Outcome outcome =
      box.cluec({"verify", box.write("p.lp", "candidates month, day\nMay, 15\nJune, 17\nend\n"),
                 box.write("a.json", R"({"unknowns": {"month": "May", "day": 17}})")});
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_THAT(outcome.out, HasSubstr("No row of the candidates has this month and day."));
}

}  // namespace
}  // namespace cluec
