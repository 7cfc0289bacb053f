#include "compiler/encode/dimacs.h"

#include <gmock/gmock.h>

#include <cstdlib>

#include "compiler/encode/model.h"
#include "runtime/solve/solve.h"
#include "test/support/program.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string dimacs_of(const std::string& text, const DimacsOptions& options = {}) {
  std::string cnf;
  write_dimacs(PlayedPuzzle(puzzle_from(text)), options, [&](std::string_view piece) { cnf += piece; });
  return cnf;
}

TEST(Dimacs, HasNoCommentAfterItsHeaderIfClassic) {
  const std::string classic = dimacs_of("unknown x: 1..3\nx > 1", {.classic = true});
  EXPECT_THAT(classic.substr(classic.find("p cnf")), Not(HasSubstr("\nc")));
  EXPECT_THAT(dimacs_of("unknown x: 1..3\nx > 1"), HasSubstr("\nc p show 1 2 3 0\n"));
}

TEST(Dimacs, StopsWhenTimeIsUp) {
  EXPECT_THROW(dimacs_of("unknown x: 1..3\nx > 1", {.check_time = [] { throw OutOfTime(); }}), OutOfTime);
}

TEST(Dimacs, NamesTheVariableForAnItemThatIsLeftOut) {
  EXPECT_THAT(dimacs_of("positions p: 1..2\npool c: Ann, Bob, Cy"), HasSubstr("c 3 = c Ann is left out\n"));
}

TEST(Decode, ReadsPastWhatMinisatPrints) {
  const std::string chatter =
      "WARNING: for repeatability, setting FPU to use double precision\n"
      "============================[ Problem Statistics ]=============================\n"
      "|  Number of variables:           1                                         |\n"
      "Solved by simplification\nrestarts              : 1\nconflicts             : 0  (0 /sec)\n"
      "decisions             : 1\npropagations          : 0\nconflict literals     : 0\n"
      "Memory used           : 11.00 MB\nCPU time              : 0.001 s\n\n";
  const auto read = [&](const char* verdict) {
    return read_model(PlayedPuzzle(puzzle_from("flag a")),
                      std::make_shared<Source>("out", chatter + verdict));
  };
  EXPECT_THAT(read("SATISFIABLE\n").diagnostics.at(0).help, HasSubstr("result file"));
  EXPECT_FALSE(read("UNSATISFIABLE\n").value.value().solution);
}

TEST(SatSolver, RefusesToRunUnderTracingAndLeavesTheEnvironmentAlone) {
  const Sandbox box;
  const PlayedPuzzle puzzle(puzzle_from("flag a\na"));
  setenv("CADICAL_API_TRACE", box.path("trace").c_str(), 1);
  EXPECT_THROW(solve(puzzle, no_deadline), CannotBeMet);
  EXPECT_NE(std::getenv("CADICAL_API_TRACE"), nullptr);
  unsetenv("CADICAL_API_TRACE");
}

TEST(SatSolver, GivesTheProgramTheSameResultsWhateverTheEnvironmentSays) {
  const Sandbox box;
  box.write("p.lp", "unknown x, y, z: 1..9\nx != y\n");
  EXPECT_EQ(box.shell("CADICAL_PHASE=0 CADICAL_VERBOSE=2 CADICAL_API_TRACE=trace cluec solve p.lp").out,
            box.shell("cluec solve p.lp").out);
}

TEST(SatSolver, EndsCleanlyWhereverMemoryRunsOut) {
  const Sandbox box;
  if (box.shell("ulimit -v 100000; cluec --version").exit_code != 0)
    GTEST_SKIP() << "sanitizers need more address space";
  box.write("p.lp", "unknown x(1..12000): 1..30\n");
  for (const std::string kilobytes : {"60000", "75000", "90000", "105000"}) {
    const Outcome outcome = box.shell("ulimit -v " + kilobytes + "; cluec solve p.lp");
    EXPECT_EQ(outcome.exit_code, 2) << kilobytes;
    EXPECT_THAT(outcome.err, HasSubstr("out of memory"));
  }
}

}  // namespace
}  // namespace cluec
