#include <gmock/gmock.h>

#include "runtime/report/solution_report.h"
#include "test/support/program.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

using testing::HasSubstr;

constexpr const char* school = R"(positions year: 1..2
pool student: Ann, Bob, Cy
given age of student: 7, 8, 9
unknown hall of year: East, West
unknown cell(1..2, 1..2): 1..4
flag lit(1..2)
Cy is year 1 and Ann is year 2
every y in year: hall of y is West
every r in 1..2, c in 1..2: cell(r, c) = 2 * r + c - 2
lit(1) and not lit(2)
)";

TEST(Results, ShowColumnsLeftOutItemsTablesAndLists) {
  const PlayedPuzzle puzzle(puzzle_from(school));
  const Solution solution = solve(puzzle, no_deadline).solutions.at(0);
  EXPECT_EQ(solution_text(puzzle, solution), R"(year  student  age  hall
----  -------  ---  ----
1     Cy       9    West
2     Ann      7    West

Left out (student): Bob

cell  1  2
----  -  -
1     1  2
2     3  4

lit(1) = true
lit(2) = false
)");
  EXPECT_EQ(
      solution_json(puzzle, solution).dump(),
      R"j({"grid":[{"year":"1","student":"Cy","hall":"West"},{"year":"2","student":"Ann","hall":"West"}],)j"
      R"j("unknowns":{"cell(1, 1)":"1","cell(1, 2)":"2","cell(2, 1)":"3","cell(2, 2)":"4",)j"
      R"j("lit(1)":"true","lit(2)":"false"},"left_out":{"student":["Bob"]}})j");
}

TEST(Results, ShowTheSolutionThatBearsOutAnAnswer) {
  const Outcome outcome =
      Sandbox().cluec({"solve", "-"}, "unknown x: 1..9\nx > 2\nask must(x < 9), greatest(x)\n");
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_THAT(outcome.out, HasSubstr("This solution breaks must(x < 9),\nand reaches greatest(x):\nx = 9\n"));
}

TEST(Results, SayWhyAQuestionWhoseConditionNeverHoldsIsNotSettled) {
  const Outcome outcome =
      Sandbox().cluec({"solve", "-"}, "unknown x: 1..9\nx = 2\nask could(x = 1) if x > 5\n");
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_THAT(outcome.out, HasSubstr("not settled, since no solution has x > 5"));
}

}  // namespace
}  // namespace cluec
