// What cluec writes in English, it must read back with the same meaning.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "compiler/write_source.h"
#include "reading.h"
#include "runtime/generate/theme.h"
#include "runtime/solve/puzzle_solver.h"
#include "test/support/program.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

constexpr const char* kinds_of_clue =
    "at,not_at,same,not_same,adjacent,not_adjacent,left_of,just_left_of,between,just_between,distance,end,"
    "either,neither,pairs,all_different,less,difference,if,xor";

std::vector<Json> generated(std::vector<std::string> options) {
  options.insert(options.begin(), {"generate", "--format", "jsonl", "--seed", "1"});
  const Outcome outcome = Sandbox().cluec(options);
  EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
  std::vector<Json> records;
  for (const std::string& line : lines_in(outcome.out)) records.push_back(json_from(line));
  return records;
}

std::vector<std::string> item_names(const Category& category) {
  std::vector<std::string> names;
  names.reserve(category.items.size());
  for (const Value& item : category.items) names.push_back(item.name);
  return names;
}

/// The reader names the categories by the text, so each is known by its items.
void adopt_names(Puzzle& written, const Puzzle& read) {
  for (Category& category : written.categories) {
    const auto same = std::ranges::find(read.categories, item_names(category), item_names);
    ASSERT_NE(same, read.categories.end()) << category.name;
    category.name = same->name;
  }
}

void expect_same_clues(const Json& record) {
  SCOPED_TRACE(record["text"].text());
  const reading::Draft draft = draft_of(record["text"].text());
  ASSERT_EQ(draft.status, "unique") << draft.lp;
  Puzzle written = puzzle_from(record["lp"].text());
  const std::size_t clues = written.statements.size();
  ASSERT_EQ(draft.clues.size(), clues);
  ASSERT_NO_FATAL_FAILURE(adopt_names(written, puzzle_from(draft.lp)));

  std::string text = draft.lp;
  for (const Statement& statement : written.statements) text += term_source(written, *statement.term) + '\n';
  const Puzzle both = puzzle_from(text);
  PuzzleSolver solver(both, no_deadline);
  for (std::size_t i = 0; i < clues; ++i) {
    const Lit read = solver.literal(both.statements[i].formula);
    const Lit meant = solver.literal(both.statements[clues + i].formula);
    EXPECT_FALSE(solver.solve(std::array{read, ~meant}) || solver.solve(std::array{~read, meant}))
        << draft.clues[i].text << "\nis read as " << both.statements[i].text << "\nbut means "
        << both.statements[clues + i].text;
  }
  EXPECT_EQ(both.asks.size(), written.asks.size()) << draft.lp;
}

class RoundTrip : public testing::TestWithParam<std::string> {};

// Each kind has a puzzle of its own, in which it outweighs the plain clues that complete the puzzle.
TEST_P(RoundTrip, KeepsEachKindOfClue) {
  std::string kinds = kinds_of_clue;
  std::ranges::replace(kinds, ',', '\n');
  int number = 0;
  for (const std::string& kind : lines_in(kinds)) {
    const std::string mix = kind == "at" ? kind : kind + ":20,at";
    for (const Json& record : generated(
             {"--theme", GetParam(), "--size", "4x2", "--clues", mix, "--start", std::to_string(number++)}))
      expect_same_clues(record);
  }
}

TEST_P(RoundTrip, KeepsAMixOfCluesOverManyCategories) {
  for (const Json& record :
       generated({"--theme", GetParam(), "--size", "4x8", "--clues", kinds_of_clue, "--count", "2"}))
    expect_same_clues(record);
}

INSTANTIATE_TEST_SUITE_P(Themes, RoundTrip, testing::ValuesIn(theme_names()),
                         [](const auto& info) { return info.param; });

TEST(GeneratedLiars, KeepTheirSolution) {
  for (const char* spies : {"0", "1"}) {
    for (const Json& record : generated({"--liars", "--size", "4", "--spies", spies, "--count", "6"})) {
      const reading::Draft draft = draft_of(record["text"].text());
      ASSERT_EQ(draft.status, "unique") << record["text"].text() << draft.lp;
      // The draft has a variable for each islander in front of those for their roles.
      const Solution read = listed_solutions(puzzle_from(draft.lp)).at(0);
      const Solution meant = listed_solutions(puzzle_from(record["lp"].text())).at(0);
      EXPECT_EQ(Solution(read.end() - std::ssize(meant), read.end()), meant) << draft.lp;
    }
  }
}

TEST(GeneratedMysteries, AreDeclinedSinceTheCulpritLies) {
  for (const Json& record : generated({"--mystery", "--count", "3"}))
    EXPECT_FALSE(draft_of(record["text"].text()).is_finished()) << record["text"].text();
}

}  // namespace
}  // namespace cluec
