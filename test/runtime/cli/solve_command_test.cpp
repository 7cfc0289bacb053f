#include <gmock/gmock.h>

#include "test/support/program.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;

class SolveCommand : public testing::Test {
 protected:
  Sandbox sandbox;
  const std::string loose = sandbox.write("loose.lp", "unknown x, y: 1..3\nx < y\nask x\n");
  const std::string none = sandbox.write("none.lp", "unknown x: 1..3\nx > 1\nx < 2\n");
  const std::string huge = sandbox.write("huge.lp", "unknown a, b, c, d: 1..1000\n");
};

TEST_F(SolveCommand, AlignsWideScripts) {
  const Outcome outcome =
      sandbox.cluec({"solve", "-"}, "category city: 東京, Zoë\ncategory n: p, q\n東京 is p\n");
  EXPECT_EQ(outcome.out, "city  n\n----  -\n東京  p\nZoë   q\n\nThis is the only solution.\n");
  EXPECT_EQ(outcome.exit_code, 0);
}

TEST_F(SolveCommand, SucceedsWithSeveralSolutionsOnlyIfEveryAnswerIsSettled) {
  EXPECT_EQ(sandbox.cluec({"solve", loose}).exit_code, 1);
  const Outcome settled = sandbox.cluec({"solve", loose, "--assume", "x != 2"});
  EXPECT_EQ(settled.exit_code, 0);
  EXPECT_THAT(settled.out,
              EndsWith("x: 1\n\nThere is more than one solution, but every answer is settled.\n"));
}

TEST_F(SolveCommand, PrintsAnObjectForEachFileAndExitsWithTheWorst) {
  const Outcome outcome = sandbox.shell(
      "cluec solve --json none.lp missing.lp loose.lp >all; echo $?; grep -o '\"status\":\"[a-z]*' all");
  EXPECT_EQ(outcome.out, "2\n\"status\":\"none\n\"status\":\"error\n\"status\":\"multiple\n");
}

TEST_F(SolveCommand, ListsAsManySolutionsAsAsked) {
  const auto listed = [&](const std::string& option) {
    return json_from(sandbox.cluec({"solve", loose, "--json", option}).out)["solutions"].elements().size();
  };
  EXPECT_EQ(listed("--limit=1"), 1);
  EXPECT_EQ(listed("--limit=9"), 3);
  EXPECT_EQ(listed("--all"), 3);
  EXPECT_THAT(sandbox.cluec({"solve", loose, "--all"}).out,
              HasSubstr("x: not settled (1 or 2)\n\nThere are 3 solutions."));
}

TEST_F(SolveCommand, KeepsJsonWholeWhenTimeRunsOut) {
  const Outcome outcome = sandbox.cluec({"solve", huge, "--all", "--json", "--timeout", "0.05"});
  EXPECT_EQ(outcome.exit_code, 3);
  EXPECT_EQ(json_from(outcome.out)["status"].text(), "timeout");
}

TEST_F(SolveCommand, TracesADialogueAndNamesWhereItBreaksDown) {
  const Outcome outcome = sandbox.cluec({"solve", "-v", "-"},
                                        "unknown a, b: 1..5\nabs(a - b) = 1\nAnn sees a\nBob sees b\n"
                                        "repeat 3 times\n  Ann doesn't know and Bob doesn't know\nend\n");
  EXPECT_THAT(outcome.err, HasSubstr("candidates left after line 6, repetition 1: 4\n"));
  EXPECT_THAT(outcome.out,
              HasSubstr("no candidate is left after line 6, repetition 2:\n  Ann doesn't know and"));
}

TEST_F(SolveCommand, IgnoresCadicalsEnvironmentVariables) {
  const Outcome outcome = sandbox.shell(
      "CADICAL_API_TRACE=trace CADICAL_VERBOSE=3 cluec none.lp none.lp | grep -c 'no solution'; ls trace");
  EXPECT_EQ(outcome.out, "2\n");
}

TEST_F(SolveCommand, OtherSolversReadOurDimacsAndWeReadTheirModels) {
  for (const std::string example : {"einstein", "send-more-money", "sum-and-product"}) {
    sandbox.write("p.lp", read_file(project_path("examples/" + example + ".lp")));
    const std::string solved = sandbox.cluec({"solve", "p.lp"}).out;
    for (const std::string solver :
         {"picosat p.cnf >model", "cadical p.cnf >model", "minisat p.cnf model >log"}) {
      SCOPED_TRACE(example);
      EXPECT_EQ(sandbox.shell("cluec dimacs p.lp -o p.cnf; " + solver + "; cluec decode p.lp model").out,
                solved)
          << solver;
      EXPECT_EQ(sandbox.shell("cluec dimacs p.lp --other -o p.cnf; " + solver).exit_code, 20) << solver;
    }
  }
}

TEST_F(SolveCommand, DimacsExplainsAndListsItsVariables) {
  EXPECT_THAT(sandbox.cluec({"dimacs", loose}).out,
              AllOf(HasSubstr("c 5 = y is 2\n"), HasSubstr("\nc p show 1 2 3 4 5 6 0\n")));
  EXPECT_EQ(sandbox.cluec({"dimacs", none, "--other"}).exit_code, 1);
}

TEST_F(SolveCommand, ClassicDimacsHasNoCommentAfterItsHeader) {
  const std::string cnf = sandbox.cluec({"dimacs", loose, "--classic"}).out;
  ASSERT_THAT(cnf, HasSubstr("\np cnf "));
  EXPECT_EQ(cnf.find("\nc", cnf.find("\np cnf ")), cnf.npos);
}

TEST_F(SolveCommand, DimacsKeepsToItsTimeout) {
  sandbox.write("wide.lp", "unknown n(1..100): 1..100\nall_different(i in 1..100: n(i))\n");
  const Outcome outcome = sandbox.cluec({"dimacs", "wide.lp", "--timeout", "0.000001"});
  EXPECT_EQ(outcome.exit_code, 3);
  EXPECT_EQ(outcome.out, "");
}

TEST_F(SolveCommand, DecodeSaysWhereMiniSatPutsItsModel) {
  const Outcome outcome =
      sandbox.shell("cluec dimacs " + loose + " -o cnf; minisat cnf | cluec decode " + loose + " -");
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("minisat puzzle.cnf result.txt"));
  EXPECT_EQ(sandbox.shell("minisat cnf result >/dev/null; cluec decode " + loose + " result").exit_code, 0);
}

TEST_F(SolveCommand, DecodeTellsAWrongModelFromAMalformedOne) {
  const auto decode = [&](const std::string& model) { return sandbox.cluec({"decode", loose, "-"}, model); };
  EXPECT_EQ(decode("SAT\n1 -2 -3 -4 5 -6 0\n").exit_code, 0);
  EXPECT_EQ(decode("SAT\n-1 -2 3 -4 5 -6 0\n").exit_code, 1);
  EXPECT_THAT(decode("UNSAT\n").out, HasSubstr("yet there are several solutions"));
  for (const auto& [model, message] : {std::pair("s SATISFIABLE\nv 1 -2", "cut short"),
                                       {"v 1 -2 0", "no value for variable 3"},
                                       {"v 1 2 -3 -4 5 -6 0", "does not fill"},
                                       {"v 1 -1 0", "both true and false"},
                                       {"v 99999999999 0", "not a literal"},
                                       {"p cnf 1 1", "is a CNF file"},
                                       {"s UNKNOWN", "gave up"}}) {
    const Outcome outcome = decode(model);
    EXPECT_EQ(outcome.exit_code, 2) << model;
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
}

}  // namespace
}  // namespace cluec
