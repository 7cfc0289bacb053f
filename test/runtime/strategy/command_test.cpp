#include <gmock/gmock.h>

#include "test/support/program.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::UnorderedElementsAre;

constexpr const char* greedy_loses =
    "name,q1,q2,q3,q4,q5\nA,0,0,0,0,0\nB,1,0,0,0,0\nC,0,1,0,0,0\nD,0,0,1,0,0\nE,0,0,0,1,0\nF,1,0,0,0,1\n"
    "G,0,1,0,0,1\nH,0,0,0,1,1\n";

/// Each leaf as the questions answered yes on the way to it, then its names.
void collect_paths(const Json& tree, const std::string& yeses, std::vector<std::string>& paths) {
  if (tree["question"].is_null()) return paths.push_back(yeses + tree["names"].dump());
  collect_paths(tree["yes"], yeses + tree["question"].text() + " ", paths);
  collect_paths(tree["no"], yeses, paths);
}

class StrategyCommand : public testing::Test {
 protected:
  Outcome run(const std::string& text, std::vector<std::string> options = {}, const std::string& input = "") {
    options.insert(options.begin(), {"strategy", box.write(file, text)});
    return box.cluec(options, input);
  }

  Json json(const std::string& text, std::vector<std::string> options = {}) {
    options.insert(options.end(), {"--format", "json"});
    return json_from(run(text, options).out);
  }

  std::vector<std::string> paths(const std::string& text, const std::vector<std::string>& options = {}) {
    std::vector<std::string> found;
    collect_paths(json(text, options)["tree"], "", found);
    return found;
  }

  void expect_refusal(const Outcome& outcome, int exit_code, const std::string& message) {
    EXPECT_EQ(outcome.exit_code, exit_code);
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }

  Sandbox box;
  std::string file = "game.csv";
};

TEST_F(StrategyCommand, LookingAheadBeatsGreedy) {
  const Json greedy = json(greedy_loses, {"--goal", "greedy"});
  EXPECT_EQ(greedy["total"].text(), "27");
  EXPECT_EQ(greedy["worst"].text(), "5");
  EXPECT_EQ(greedy["optimal"].text(), "false");
  const Json mean = json(greedy_loses);
  EXPECT_EQ(mean["candidates"].text(), "8");
  EXPECT_EQ(mean["total"].text(), "26");
  EXPECT_EQ(mean["mean"].text(), "3.25");
  EXPECT_EQ(mean["optimal"].text(), "true");
  EXPECT_EQ(json(greedy_loses, {"--goal", "worst"})["worst"].text(), "4");
}

TEST_F(StrategyCommand, ReadsEachSpellingOfYesAndNoAsOneQuestion) {
  for (const char* cells :
       {"B,0\nA,1", "B,No\nA,YES", "B,false\nA,True", "B,\nA,x", "B,n\nA,y", "B,\nA,yes"}) {
    EXPECT_THAT(paths(std::string("name,hat\n") + cells), ElementsAre(R"(hat ["A"])", R"(["B"])")) << cells;
  }
}

TEST_F(StrategyCommand, AsksAboutEachValueOfOtherColumns) {
  EXPECT_THAT(paths("name,hair\nA,\nB,red\nC,Red\nD,fair\n"),
              ElementsAre(R"(hair is blank ["A"])", R"(hair is red ["B","C"])", R"(["D"])"));
  EXPECT_THAT(paths("name,axis\nA,x\nB,y\n"), ElementsAre(R"(axis is x ["A"])", R"(["B"])"));
}

TEST_F(StrategyCommand, CountsLookAlikesOnceAndNamesThem) {
  const std::string twins = "name,hat\nAnn,1\nBob,0\nCy,1\n";
  EXPECT_EQ(json(twins)["candidates"].text(), "2");
  EXPECT_THAT(run(twins).err, HasSubstr("Ann or Cy"));
  EXPECT_EQ(run(twins, {"--without", "ann"}).err, "");
  EXPECT_THAT(paths(twins, {"--without", "ann"}), ElementsAre(R"(hat ["Cy"])", R"(["Bob"])"));
}

TEST_F(StrategyCommand, NeedsNoQuestionForOneCard) {
  EXPECT_THAT(paths("name,hat\nAnn,1\n"), ElementsAre(R"(["Ann"])"));
  EXPECT_EQ(json("name,hat\nAnn,1\n", {"--goal", "worst"})["worst"].text(), "0");
}

TEST_F(StrategyCommand, RefusesWhatIsNoGame) {
  expect_refusal(run("name,hat\nCarlos,1\nBob,0\n", {"--without", "Carlso"}), 2, "did you mean `Carlos`?");
  expect_refusal(run("name,hat\nAnn,1\n", {"--without", "Ann"}), 1, "no card");
  expect_refusal(run("name\nAnn\nBob\n"), 2, "nothing to ask");
  expect_refusal(run("name,hat\nAnn,1\n,0\n"), 2, "no name");
  EXPECT_EQ(run("name,hat\n").exit_code, 2);
}

TEST_F(StrategyCommand, PlaysWithTheSolutionsOfAPuzzle) {
  file = "game.lp";
  EXPECT_THAT(paths("unknown hat: red, blue\nflag tall\ntall or hat is red\n"),
              UnorderedElementsAre(R"(hat is red tall ["red, tall"])", R"(hat is red ["red, not tall"])",
                                   R"(["blue, tall"])"));
  EXPECT_THAT(paths("positions house: 1..3\ncategory pet: cat, dog, fox\nfox is 3\n"),
              ElementsAre(R"(cat is house 1 ["1: cat; 2: dog"])", R"(["1: dog; 2: cat"])"));
  EXPECT_EQ(json("unknown x, y: 1..3\nAnn sees x + y\nAnn knows\n")["candidates"].text(), "2");
  expect_refusal(run("flag a\na\nnot a\n"), 1, "no solution");
}

TEST_F(StrategyCommand, SaysSoWhenTheTreeIsNotProvedOptimal) {
  file = "game.lp";
  const Outcome outcome = run("unknown x, y: 1..40\nx < y\n", {"--timeout", "0.5", "--goal", "mean"});
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_THAT(outcome.out, HasSubstr("not proved optimal. No tree has a mean under"));
}

TEST_F(StrategyCommand, WritesVeryDeepTrees) {
  file = "game.lp";
  const std::string chain = "unknown x: 1..20000\n";
  EXPECT_THAT(run(chain).out, HasSubstr("\n19998. x is 19998?  yes: 19998  no: go to 19999\n"));
  EXPECT_THAT(run(chain, {"--format", "json"}).out, testing::EndsWith(std::string(20001, '}') + "\n"));
}

TEST_F(StrategyCommand, KeepsNamesAsTextInEachFormat) {
  const std::string table = "name,<b>&amp;\n\"say \"\"hi\"\" \\N\",1\nB\x1b[2J,0\n";
  EXPECT_THAT(run(table).out, Not(HasSubstr("\x1b")));
  EXPECT_EQ(json(table)["tree"]["yes"]["names"].elements()[0].text(), R"(say "hi" \N)");
  EXPECT_THAT(run(table, {"--format", "dot"}).out, HasSubstr(R"(label="say \"hi\" \\N")"));
  if (box.shell("command -v dot").exit_code != 0) GTEST_SKIP() << "Graphviz is not installed";
  const std::string svg = run(table, {"--format", "svg"}).out;
  EXPECT_THAT(svg, HasSubstr(">&lt;b&gt;&amp;amp;?</text>"));
  EXPECT_THAT(svg, HasSubstr(R"(>say &quot;hi&quot; \N</text>)"));
}

TEST_F(StrategyCommand, DrawsLongNamesAndThoseThatXmlForbids) {
  const std::string table = "name,hat\n" + std::string(20'000, 'a') + ",1\nb\uFFFE\uFFFFc,0\n";
  const std::string graph = run(table, {"--format", "dot"}).out;
  EXPECT_LT(graph.size(), 2000);
  EXPECT_THAT(graph, testing::AllOf(HasSubstr("aaa…"), Not(HasSubstr("\uFFFE")), Not(HasSubstr("\uFFFF"))));
  if (box.shell("command -v dot").exit_code != 0) GTEST_SKIP() << "Graphviz is not installed";
  EXPECT_THAT(run(table, {"--format", "svg"}).out, HasSubstr("aaa…</text>"));
}

TEST_F(StrategyCommand, SaysWhichColumnNamesTheCards) {
  const std::string table = "hat,who\nyes,Ann\nno,Bob\n";
  const Outcome first = run(table);
  EXPECT_THAT(first.out, HasSubstr("The cards go by the column `hat`."));
  EXPECT_THAT(first.err, HasSubstr("`hat` is taken for the names of the cards, such as `yes`"));
  EXPECT_EQ(json(table, {"--names", "WHO"})["name_column"].text(), "who");
  EXPECT_THAT(paths(table, {"--names", "who"}), ElementsAre(R"(hat ["Ann"])", R"(["Bob"])"));
  expect_refusal(run(table, {"--names", "whom"}), 2, "no column is headed `whom`");
}

TEST_F(StrategyCommand, ReadsATableInAMarkdownFence) {
  EXPECT_THAT(paths("Here it is:\n```\n| name | hat |\n|---|---|\n| Ann | yes |\n| Bob | no |\n```\n"),
              ElementsAre(R"(hat ["Ann"])", R"(["Bob"])"));
}

TEST_F(StrategyCommand, TakesRowNumbersForNamesOnlyIfThereAreNoOthers) {
  EXPECT_THAT(paths(",who,hat\n0,Ann,yes\n1,Bob,no\n"), ElementsAre(R"(hat ["Ann"])", R"(["Bob"])"));
  EXPECT_THAT(paths(",beard,hat\n1,yes,no\n2,no,no\n3,no,yes\n"),
              ElementsAre(R"(beard ["1"])", R"(hat ["3"])", R"(["2"])"));
}

TEST_F(StrategyCommand, PlaysWithFamiliesAndItemsThatAreLeftOut) {
  file = "game.lp";
  EXPECT_THAT(paths("set child: Ann, Bob\nflag muddy(child)\nnot muddy(Bob)\n"),
              ElementsAre(R"x(muddy(Ann) ["muddy(Ann)"])x", R"(["none of them"])"));
  EXPECT_THAT(paths("set book: A, B\nunknown shelf of book: low, top\nshelf of A is low\n"),
              ElementsAre(R"x(shelf(B) is low ["shelf(B) = low"])x", R"(["shelf(B) = top"])"));
  EXPECT_THAT(paths("positions seat: 1..2\npool guest: Ann, Bob, Cy\nAnn is 1\n"),
              ElementsAre(R"(Bob is seat 2 ["2: Bob"])", R"(["2: Cy"])"));
}

TEST_F(StrategyCommand, SaysThatGraphvizIsMissingAndKeepsTheOldPicture) {
  box.write(file, greedy_loses);
  box.write("tree.svg", "old");
  expect_refusal(
      box.shell(
          R"(program=$(command -v cluec); PATH=$PWD "$program" strategy game.csv --format svg -o tree.svg)"),
      1, "install Graphviz");
  EXPECT_EQ(box.read("tree.svg"), "old");
}

TEST_F(StrategyCommand, PlaysAtTheTerminal) {
  const std::string table = "name,hat,beard\nAnn,1,0\nBob,1,1\nCy,0,0\nDee,0,1\n";
  EXPECT_THAT(run(table, {"--play"}, "Yes\r\nn").out, HasSubstr("Your card is Ann."));
  const Outcome hesitant = run(table, {"--play"}, "b\ny\nmaybe\nback\nno\ny\n");
  EXPECT_THAT(hesitant.out, HasSubstr("Please answer"));
  EXPECT_THAT(hesitant.out, HasSubstr("Your card is Dee."));
  expect_refusal(run(table, {"--play"}, "y\n"), 1, "input ended");
  expect_refusal(run(table, {"--play", "--format", "json"}), 2, "--play");
}

TEST_F(StrategyCommand, ReadsFloatingPointFlagsAndTellsLikeColumnsApart) {
  EXPECT_THAT(paths("name,hat,hat\nA,1.0,0.0\nB,0.0,1.0\nC,0.0,0.0\n"),
              ElementsAre(R"(hat ["A"])", R"(hat (column 3) ["B"])", R"(["C"])"));
}

}  // namespace
}  // namespace cluec
