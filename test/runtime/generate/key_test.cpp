#include <gmock/gmock.h>

#include <map>
#include <numeric>
#include <set>
#include <sstream>

#include "compiler/relation_table.h"
#include "compiler/write_source.h"
#include "runtime/dialogue/dialogue.h"
#include "runtime/generate/graph_digest.h"
#include "runtime/generate/series.h"
#include "runtime/solve/solve.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

std::uint64_t key_of_text(const std::string& source) {
  const Puzzle puzzle = puzzle_from(source);
  const SolveResult solved = solve(play_dialogue(puzzle, no_deadline).puzzle, no_deadline);
  EXPECT_EQ(solved.status, Status::unique) << source;
  return puzzle_key(puzzle, solved.solutions.at(0));
}

void replace_all(std::string& text, const std::string& from, const std::string& to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
}

/// The same puzzle with new names for its items and people, and with its items, categories and statements in
/// another order.
std::string disguised(Puzzle puzzle, Random& random) {
  for (Category& category : puzzle.categories) {
    for (Value& item : category.items) {
      if (!item.number) item.name = formatted("n{}x", random.next());
    }
  }
  std::vector<std::string> lines;
  for (Category category : puzzle.categories) {
    if (!category.items[0].number) random.shuffle(category.items);
    category.phrases.clear();
    Puzzle alone{.categories = {category}};
    lay_out_grid(alone);
    lines.push_back(puzzle_source(alone));
  }
  for (const Statement& statement : puzzle.statements)
    lines.push_back(term_source(puzzle, *statement.term) + '\n');
  random.shuffle(lines);

  Puzzle rest = puzzle;
  rest.statements.clear();
  rest.script.clear();
  rest.asks.clear();
  std::string source;
  std::istringstream declarations(puzzle_source(rest));
  for (std::string line; std::getline(declarations, line);) {
    if (line.starts_with("set") || line.starts_with("unknown") || line.starts_with("define"))
      source += line + '\n';
  }
  source += joined(lines, "");
  for (const ValueSet& set : puzzle.sets) {
    for (int i = 0; i < set.values->size(); ++i) {
      for (const char* after : {",", " ", ")", "\n"})
        replace_all(source, " " + set.values->at(i).name + after,
                    formatted(" m{}x{}", set.values->size() - i, after));
      replace_all(source, "\n" + set.values->at(i).name + " ", formatted("\nm{}x ", set.values->size() - i));
      replace_all(source, "(" + set.values->at(i).name + " ", formatted("(m{}x ", set.values->size() - i));
    }
  }
  return source;
}

TEST(Key, IsUnchangedByRenamingAndReordering) {
  using Kind = SeriesOptions::Kind;
  const std::vector<SeriesOptions> runs{{.rows = {3, 5}, .categories = {2, 4}},
                                        {.rows = {3, 4}, .categories = {2, 3}, .clues = "magazine,if,xor"},
                                        {.kind = Kind::liars, .rows = {2, 6}},
                                        {.kind = Kind::liars, .rows = {3, 3}, .spies = 1},
                                        {.kind = Kind::mystery, .rows = {3, 3}, .categories = {1, 2}}};
  Random random(1);
  for (const SeriesOptions& options : runs) {
    const Series series(options);
    for (int number = 0; number < 6; ++number) {
      const WrittenPuzzle written = series.puzzle(number, no_deadline);
      const std::string source = disguised(written.puzzle, random);
      EXPECT_EQ(key_of_text(source), puzzle_key(written.puzzle, written.solution))
          << written.source << source;
    }
  }
}

TEST(Key, IsUnchangedByTheSpellingOfAClue) {
  const std::string rest = "category who: Ann, Bob, Cy\nCy is not 10\n";
  const std::uint64_t key =
      key_of_text("positions price: 10, 11, 12\n" + rest + "Ann is_just_left_of Bob\nBob before Cy\n");
  EXPECT_EQ(key_of_text("positions price: 10, 11, 12\n" + rest + "Bob just_after Ann\nCy is_right_of Bob\n"),
            key);
  EXPECT_EQ(key_of_text("category age: 10, 15, 20\n" + rest +
                        "age of Bob = age of Ann + 5\nage of Cy > age of Bob\n"),
            key);
  EXPECT_NE(key_of_text("positions price: 10, 11, 12\n" + rest + "Ann before Bob\nBob is_just_left_of Cy\n"),
            key);
}

TEST(Key, GoesByTheOrderOfADialogueButNotOfItsCandidates) {
  const auto story = [](const char* rows, const char* first, const char* second) {
    return key_of_text(
        formatted("candidates x, y\n{}end\nAl sees x\nBo sees y\n{}\n{}\n", rows, first, second));
  };
  const std::uint64_t key =
      story("a, p\na, q\nb, q\nb, r\nc, r\n", "Al doesn't know", "Bo knows and y is not r");
  EXPECT_EQ(story("k, r\nm, s\nn, r\nm, t\nn, t\n", "Al doesn't know", "Bo knows and y is not r"), key);
  const char* two = "a, p\nb, q\n";
  EXPECT_NE(story(two, "Al knows", "Bo knows and x is a"), story(two, "Bo knows and x is a", "Al knows"));
}

/// The clues with each item known by its category and row, in the order of categories that makes them least.
std::vector<std::string> least_form(const WrittenPuzzle& written) {
  const Puzzle& puzzle = written.puzzle;
  std::vector<int> order(puzzle.category_count());
  std::iota(order.begin(), order.end(), 0);
  std::vector<std::string> least;
  do {
    std::vector<std::string> clues;
    for (const Statement& clue : puzzle.statements) {
      std::vector<std::string> items;
      for (const Term& item : clue.term->operands)
        items.push_back(
            formatted("{}@{}", order[puzzle.category_of(item.index)], written.solution[item.index]));
      const Relation relation = clue.term->relation;
      if (relation != Relation::left_of) std::sort(items.begin() + (items.size() == 3 ? 1 : 0), items.end());
      clues.push_back(std::string(rule_of(relation).word) + joined(items, ","));
    }
    std::ranges::sort(clues);
    if (least.empty() || clues < least) least = clues;
  } while (std::next_permutation(order.begin() + 1, order.end()));
  return least;
}

TEST(Key, IsSharedExactlyByPuzzlesThatBruteForceFindsAlike) {
  std::map<std::uint64_t, std::vector<std::string>> by_key;
  std::set<std::vector<std::string>> forms;
  const Series series({.rows = {2, 3}, .categories = {1, 3}, .clues = "sherlock"});
  for (int number = 0; number < 400; ++number) {
    const WrittenPuzzle written = series.puzzle(number, no_deadline);
    const std::vector<std::string> form = least_form(written);
    EXPECT_EQ(by_key.try_emplace(puzzle_key(written.puzzle, written.solution), form).first->second, form);
    forms.insert(form);
  }
  EXPECT_EQ(by_key.size(), forms.size());
  EXPECT_THAT(forms.size(), testing::AllOf(testing::Gt(100U), testing::Lt(350U)));
}

TEST(Key, PutsAboutATenthOfPuzzlesInTheTestSplit) {
  const Series series({.rows = {3, 3}, .categories = {3, 3}});
  int for_testing = 0;
  for (int number = 0; number < 300; ++number) {
    const WrittenPuzzle written = series.puzzle(number, no_deadline);
    for_testing += split_of(puzzle_key(written.puzzle, written.solution)) == DatasetSplit::test ? 1 : 0;
  }
  EXPECT_NEAR(for_testing, 30, 15);
}

TEST(Key, TellsTwoSmallRingsFromALargeOne) {
  const auto rings = [](int length) {
    GraphDigest graph;
    for (int i = 0; i < 6; ++i) graph.add(0);
    for (int i = 0; i < 6; ++i) graph.link(i, 0, i - i % length + (i + 1) % length);
    return graph.digest();
  };
  EXPECT_NE(rings(3), rings(6));
}

}  // namespace
}  // namespace cluec
