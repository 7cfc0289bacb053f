#include <gmock/gmock.h>

#include "cluec/check.h"
#include "cluec/dimacs.h"
#include "cluec/explain.h"
#include "cluec/generate.h"
#include "cluec/render.h"
#include "cluec/score.h"
#include "cluec/strategy.h"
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
  EXPECT_EQ(puzzle.diagnostics.at(0).end_line, 2);
  EXPECT_EQ(puzzle.diagnostics.at(0).end_column, 11);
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

TEST(Library, GivesFamiliesLeftOutItemsAndWitnesses) {
  const Puzzle puzzle = *parse(
      "positions seat: 1..2\npool guest: Ann, Bob, Cy\nset drink: tea, milk\nflag sold(drink)\n"
      "unknown tip of seat: 1..3\nAnn is 1\nask could(Cy is_used and sold(tea) and tip of Ann = 3)");
  const Answer answer = solve(puzzle)->answers.at(0);
  EXPECT_EQ(answer.value, "true");
  const Solution& witness = answer.witness.value();
  EXPECT_THAT(witness.left_out.at("guest"), ElementsAre("Bob"));
  EXPECT_EQ(witness.grid.at(0).at("tip"), "3");
  EXPECT_EQ(witness.unknowns.at("sold(tea)"), "true");
  EXPECT_TRUE(verify(puzzle, witness)->is_solution);
}

TEST(Library, ScoresAReply) {
  const std::string record =
      R"({"answer": "Bob", "solution": {"grid": [{"name": "Ann", "pet": "cat"}, {"name": "Bob", "pet": "dog"}]}})";
  EXPECT_TRUE(score(record, "It is Bob.")->correct);
  EXPECT_EQ(score(record, "It is Ann.")->read, "Ann");
  EXPECT_EQ(score(record, "Ann or Bob")->read, std::nullopt);
  EXPECT_EQ(score("[]", "Bob").failure, Failure::bad_input);
}

TEST(Library, CanBeCancelled) {
  std::atomic<bool> cancel = false;
  const auto stop_at_once = [&](const Solution&) { return cancel = true; };
  const auto listed =
      list_solutions(*parse("unknown a, b, c, d: 1..1000"), stop_at_once, {.cancel = &cancel});
  EXPECT_EQ(listed.failure, Failure::out_of_time);
  EXPECT_THAT(listed.diagnostics.at(0).message, HasSubstr("cancelled"));
}

TEST(Library, ListsSolutionsUnderAssumptions) {
  const Puzzle puzzle = *assume(*assume(*parse("unknown x: 1..9"), {"x > 3"}), {"x < 8"});
  std::vector<std::string> values;
  const auto collect = [&](const Solution& solution) {
    values.push_back(solution.unknowns.at("x"));
    return true;
  };
  EXPECT_EQ(*list_solutions(puzzle, collect), 4);
  EXPECT_THAT(values, ElementsAre("4", "5", "6", "7"));
  EXPECT_EQ(*list_solutions(puzzle, [](const Solution&) { return false; }), 1);
  EXPECT_THROW(list_solutions(puzzle, [](const Solution&) -> bool { throw std::range_error("mine"); }),
               std::range_error);
  EXPECT_EQ(assume(puzzle, {"y > 3"}).failure, Failure::bad_input);
}

TEST(Library, ReadsTablesThroughACallback) {
  const auto read_table = [](const std::string& path) {
    return path == "cards.csv" ? std::optional<std::string>("who,hat\nAnn,red\nBob,blue\n") : std::nullopt;
  };
  const ParseOptions options{.name = "in/memory.lp", .read_table = read_table};
  const Puzzle puzzle = *parse_with("candidates from \"cards.csv\"", options);
  EXPECT_EQ(solve(*assume(puzzle, {"hat is red"}))->solutions.at(0).unknowns.at("who"), "Ann");
  const std::string on_disk = "candidates from \"" + project_path("examples/faces.csv") + "\"";
  EXPECT_TRUE(parse(on_disk));
  EXPECT_FALSE(parse_with(on_disk, options));
}

TEST(Library, JudgesAnswersAndModels) {
  const Puzzle puzzle = *parse("unknown x: 1..3\nx > 2");
  EXPECT_TRUE(verify(puzzle, solve(puzzle)->solutions.at(0))->is_solution);
  EXPECT_THAT(verify(puzzle, {.unknowns = {{"x", "1"}}})->broken, ElementsAre(2));
  EXPECT_EQ(verify_json(puzzle, "three").failure, Failure::bad_input);
  EXPECT_EQ(decode(puzzle, "SAT\n-1 -2 3 0\n")->model.value().unknowns.at("x"), "3");
  EXPECT_FALSE(decode(puzzle, "SAT\n1 -2 -3 0\n")->is_solution);
}

TEST(Library, FindsAStrategy) {
  const Result<Strategy> best = table_strategy("name,hat\nAnn,yes\nBob,no\n");
  const StrategyNode& first = best->tree.at(0);
  EXPECT_EQ(first.question, "hat");
  EXPECT_THAT(best->tree.at(first.no).names, ElementsAre("Bob"));
  EXPECT_EQ(strategy(*parse("flag a, b"), {.goal = "worst"})->worst, 2);
  EXPECT_EQ(strategy(*parse("flag a"), {.goal = "best"}).failure, Failure::bad_input);
}

TEST(Library, GivesTheProgramsReports) {
  const std::string path = project_path("examples/cheryls-birthday.lp");
  const Puzzle puzzle = *parse_file(path);
  const Sandbox sandbox;
  const auto printed = [&](const std::string& command) {
    return sandbox.shell("cluec " + command + " '" + path + "'").out;
  };
  EXPECT_EQ(solve(puzzle)->text, printed("solve"));
  EXPECT_EQ(solve(puzzle)->json + "\n", printed("solve --json"));
  EXPECT_EQ(check(puzzle)->json + "\n", printed("check --json"));
  EXPECT_EQ(hint(puzzle)->text, printed("explain --hint"));
  EXPECT_EQ(*dimacs_with(puzzle, {.other = true, .classic = true}), printed("dimacs --other --classic"));
  EXPECT_EQ(*render({puzzle}, {.answers = true}), printed("render --answers"));
  EXPECT_EQ(*format_source(read_file(path)), printed("fmt -o -"));
  EXPECT_EQ(strategy(puzzle)->dot, printed("strategy --format dot"));
}

TEST(Library, GeneratesABook) {
  const GenerateRequest request{{{"size", "3x2"}, {"seed", "1"}, {"count", "2"}, {"format", "markdown"}}};
  EXPECT_EQ(*generate_book(request),
            Sandbox().shell("cluec generate --size 3x2 --seed 1 --count 2 --format markdown").out);
  EXPECT_EQ(generate_each(request, [](const Generated&) { return true; }).failure, Failure::bad_input);
}

TEST(Library, SaysWhyAPuzzleCannotBeRendered) {
  const Result<std::string> page = render({*parse("flag a\na\nnot a")});
  EXPECT_EQ(page.failure, Failure::cannot_be_met);
  EXPECT_THAT(page.diagnostics.at(0).text, HasSubstr("line 3"));
}

}  // namespace
}  // namespace cluec::api
