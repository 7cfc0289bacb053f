#include <gtest/gtest.h>

#include <filesystem>
#include <utility>

#include "compiler/relations.h"
#include "compiler/write_source.h"
#include "grammar/format.h"
#include "runtime/dialogue/dialogue.h"
#include "runtime/solve/solve.h"
#include "test/support/program.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

TEST(Examples, HaveOneSolutionAndTheirKnownAnswers) {
  const std::vector<std::pair<std::string, std::string>> examples{
      {"einstein.lp", "German"},        {"jindosh.lp", "Finch"},
      {"sherlock.lp", "Clara"},         {"magazine.lp", "Greta"},
      {"round-table.lp", "Gawain"},     {"liars.lp", "Cleo Cedar"},
      {"send-more-money.lp", "10652"},  {"sudoku.lp", "1"},
      {"code-lock.lp", "718"},          {"mystery.lp", "Dr. Okafor"},
      {"knights-and-knaves.lp", "true"}};
  for (const auto& [file, answer] : examples) {
    const SolveResult result = solve(PlayedPuzzle(example_puzzle(file)), {});
    EXPECT_EQ(result.status, Status::unique) << file;
    EXPECT_EQ(result.answers.at(0).possible, std::vector{answer}) << file;
  }
}

std::vector<std::string> settled_answers(const std::string& file) {
  std::vector<std::string> values;
  for (const Answer& answer : solve(play_dialogue(example_puzzle(file), {}).puzzle, {}).answers)
    values.push_back(answer.settled() ? answer.possible[0] : "open");
  return values;
}

TEST(Examples, WithManySolutionsSettleTheirQuestions) {
  EXPECT_EQ(settled_answers("exam-game.lp"), (std::vector<std::string>{"true", "false", "true", "Jun"}));
  EXPECT_EQ(settled_answers("muddy-family.lp"), std::vector<std::string>{"3"});
}

TEST(Examples, StateTheirPremiseAndAskAndAreTidyAndCanBeWrittenBack) {
  for (const auto& entry : std::filesystem::directory_iterator(project_path("examples"))) {
    if (entry.path().extension() != ".lp") continue;
    SCOPED_TRACE(entry.path().string());
    const Puzzle puzzle = example_puzzle(entry.path().filename().string());
    EXPECT_FALSE(puzzle.story.empty() && puzzle.setup.empty());
    EXPECT_FALSE(puzzle.asks.empty());
    EXPECT_EQ(format_puzzle(puzzle.source, relation_spellings()).value, puzzle.source->text());
    const std::string written = puzzle_source(puzzle);
    EXPECT_EQ(puzzle_source(puzzle_from(written)), written);
  }
}

}  // namespace
}  // namespace cluec
