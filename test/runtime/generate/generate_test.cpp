#include <gmock/gmock.h>

#include <map>

#include "compiler/relation_table.h"
#include "grammar/text/formatted.h"
#include "runtime/generate/clue_plan.h"
#include "runtime/generate/graph_digest.h"
#include "runtime/generate/written_puzzle.h"
#include "runtime/solve/solve.h"
#include "test/support/program.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

GeneratedPuzzle generated(const GridGenerator& generator, std::uint64_t number = 0,
                          const Context& context = no_deadline) {
  Random random(1, number);
  return generator.generate(random, context);
}

PlayedPuzzle without(const Puzzle& puzzle, int statement) {
  return PlayedPuzzle(without_statements(puzzle, std::array{statement}));
}

/// The puzzle as printed and read again, once it is seen to have just the stated solution.
Puzzle checked_puzzle(const GridGenerator& generator, std::uint64_t number) {
  const WrittenPuzzle written = write_grid(generator, 1, number, no_deadline);
  Puzzle puzzle = puzzle_from(written.source);
  EXPECT_EQ(solve(PlayedPuzzle(puzzle), no_deadline).solutions, std::vector<Solution>{written.solution})
      << written.source;
  return puzzle;
}

void expect_minimal(const Puzzle& puzzle) {
  for (int i = 0; i < std::ssize(puzzle.statements); ++i) {
    EXPECT_EQ(count_solutions_up_to(without(puzzle, i), 2, no_deadline), 2U)
        << puzzle.statements[i].text << " is spare in\n"
        << puzzle.source->text();
  }
}

TEST(Generate, EveryKindGivesUniqueMinimalPuzzles) {
  for (const ClueKind& kind : clue_kinds()) {
    const std::string clues = formatted("{}:4{}", kind.name, kind.pins ? "" : ",at");
    for (const auto& [rows, categories] : {std::pair(3, 4), {4, 2}, {5, 3}}) {
      SCOPED_TRACE(formatted("{} at {}x{}", clues, rows, categories));
      expect_minimal(checked_puzzle(GridGenerator({rows, categories, clues}), 0));
    }
  }
}

TEST(Generate, EveryPresetGivesUniqueMinimalPuzzles) {
  for (const std::string& preset : clue_preset_names()) {
    for (const auto& [rows, categories] : {std::pair(2, 1), {2, 12}, {3, 1}, {3, 3}, {6, 5}, {12, 1}}) {
      SCOPED_TRACE(formatted("{} at {}x{}", preset, rows, categories));
      const GridGenerator generator({rows, categories, preset});
      for (int number = 0; number < 2; ++number) expect_minimal(checked_puzzle(generator, number));
    }
  }
}

TEST(Generate, NoPresetSplitsAGridIntoBlocks) {
  for (const std::string& preset : clue_preset_names())
    EXPECT_EQ(block_count(parse_clue_mix(preset), {12, 13}), 1) << preset;
}

TEST(Generate, WeakCluesStayMinimalWhenTheGridIsSplitIntoBlocks) {
  ASSERT_EQ(block_count(parse_clue_mix("xor"), {5, 8}), 2);
  expect_minimal(checked_puzzle(GridGenerator({5, 7, "xor"}), 0));
}

TEST(Generate, EveryThemeReadsBack) {
  for (const std::string& name : theme_names()) {
    SCOPED_TRACE(name);
    expect_minimal(
        checked_puzzle(GridGenerator({.rows = 4, .categories = 3, .theme = load_theme(name).value}), 0));
  }
}

TEST(Generate, AWritersThemeMayBeACircleOrUnevenlyNumbered) {
  const Sandbox sandbox;
  for (const char* order : {"circle seat: 1..5", "category age: 3, 4, 7, 12, 30"}) {
    sandbox.write(
        "theme.lp",
        formatted("{}\ncategory who: Al, Bo, Cy, Di, Ed\ncategory pet: ant, bat, cat, dog, eel\n", order));
    const GridGenerator generator(
        {4, 2, "mixed,magazine", std::nullopt, load_theme(sandbox.path("theme.lp")).value});
    for (int number = 0; number < 20; ++number) expect_minimal(checked_puzzle(generator, number));
  }
}

TEST(Generate, ALargeGridIsUniqueAndSaysThatItMayNotBeMinimal) {
  for (const char* clues : {"zebra", "magazine"}) {
    const GridGenerator generator({14, 2, clues});
    EXPECT_THAT(checked_puzzle(generator, 0).source->text(), HasSubstr("propagation"));
    EXPECT_FALSE(generated(generator).minimal);
  }
}

TEST(Generate, NoSingleClueAnswersTheQuestion) {
  for (const auto& [rows, categories] : {std::pair(3, 1), {2, 3}, {3, 2}, {4, 3}}) {
    const GridGenerator generator({rows, categories, "zebra"});
    for (int number = 0; number < 10; ++number) {
      const Puzzle puzzle = checked_puzzle(generator, number);
      EXPECT_TRUE(categories == 1 || puzzle.asks.size() == 1) << puzzle.source->text();
      for (const Statement& clue : puzzle.statements) {
        Puzzle one_clue = puzzle;
        one_clue.statements = {clue};
        one_clue.script = {{0}};
        for (const Answer& answer : solve(PlayedPuzzle(one_clue), no_deadline).answers)
          EXPECT_FALSE(answer.settled()) << clue.text;
      }
    }
  }
}

std::map<Relation, int> count_relations(const std::string& clues) {
  std::map<Relation, int> counts;
  const GridGenerator generator({5, 4, clues});
  for (int number = 0; number < 40; ++number) {
    for (const Statement& clue : generated(generator, number).puzzle.statements)
      ++counts[clue.term->relation];
  }
  return counts;
}

TEST(Generate, WeightsShapeTheMix) {
  EXPECT_GE(count_relations("").size(), 8U);
  EXPECT_EQ(count_relations("sherlock,adjacent:0").count(Relation::adjacent), 0U);
  EXPECT_GT(count_relations("at,adjacent:9")[Relation::adjacent],
            3 * count_relations("at:9,adjacent")[Relation::adjacent]);
}

TEST(Generate, KindsThatCannotPinASolutionAreRefused) {
  const auto generating = [](const GridOptions& options) {
    return [options] { generated(GridGenerator(options)); };
  };
  EXPECT_THAT(generating({5, 4, "same"}), ThrowsMessage<CannotBeMet>(HasSubstr("`same` clues cannot pin")));
  EXPECT_THAT(generating({12, 12, "adjacent,between,end"}),
              ThrowsMessage<CannotBeMet>(HasSubstr("mirrored")));
  EXPECT_THAT(generating({2, 2, "neither"}), ThrowsMessage<CannotBeMet>(HasSubstr("a 2x2 grid")));
}

TEST(ClueMix, BadListsSayHowToMendThem) {
  const auto parsing = [](const char* text) { return [text] { parse_clue_mix(text); }; };
  EXPECT_THAT(parsing("at,adjacnet"),
              ThrowsMessage<std::invalid_argument>(HasSubstr("did you mean `adjacent`")));
  for (const char* text : {"", "at,", "at:", "at:-1", "at:1.5", "at:1001", "at:99999999999", "at:0"}) {
    EXPECT_THROW(parse_clue_mix(text), std::invalid_argument) << text;
  }
}

TEST(Generate, HonoursItsDeadline) {
  EXPECT_THROW(generated(GridGenerator({12, 12}), 0, {.deadline = Context::Clock::now()}), OutOfTime);
}

TEST(GenerateGraded, HitsTheLevelAndEveryClueIsNeededForIt) {
  for (const Difficulty level :
       {Difficulty::easy, Difficulty::medium, Difficulty::hard, Difficulty::expert}) {
    for (const char* clues : {"sherlock", "magazine"}) {
      SCOPED_TRACE(formatted("{} {}", difficulty_name(level), clues));
      const Puzzle puzzle = checked_puzzle(GridGenerator({5, 4, clues, level}), 0);
      EXPECT_EQ(grade_puzzle(puzzle, no_deadline), level);
      for (int i = 0; i < std::ssize(puzzle.statements); ++i) {
        const PlayedPuzzle fewer = without(puzzle, i);
        EXPECT_TRUE(count_solutions_up_to(fewer, 2, no_deadline) == 2 ||
                    grade_puzzle(fewer, no_deadline) > level);
      }
    }
  }
}

TEST(GenerateGraded, GivesUpOnALevelThatTheSizeCannotReach) {
  EXPECT_THAT(
      [] {
        generated(GridGenerator({2, 2, "", Difficulty::expert}));
      },
      ThrowsMessage<CannotBeMet>(HasSubstr("no expert puzzle of size 2x2")));
}

/// Of the clues and questions of the first puzzles of seed 1.
std::uint64_t fingerprint(const GridOptions& options) {
  const GridGenerator generator(options);
  std::uint64_t hash = 0;
  for (int number = 0; number < 5; ++number) {
    const Puzzle puzzle = generated(generator, number).puzzle;
    for (const Statement& clue : puzzle.statements) hash = combined(hash, label_of(clue.text));
    hash = combined(hash, label_of(puzzle.asks.at(0).text));
  }
  return hash;
}

// People cite a seed in place of a data set. If this fails, find what changed the puzzles and undo it.
TEST(Generate, ASeedGivesTheSamePuzzlesForEver) {
  EXPECT_EQ(fingerprint({5, 4}), 12862198069778631440U);
  EXPECT_EQ(fingerprint({6, 6, "sherlock"}), 17898047016083646399U);
  EXPECT_EQ(fingerprint({9, 9, "zebra"}), 18414618106135241478U);
  EXPECT_EQ(fingerprint({12, 8, "magazine"}), 9250904670860487803U);
  EXPECT_EQ(fingerprint({5, 6, "if,xor,not_at,not_adjacent"}), 12344937258991775538U);
  EXPECT_EQ(fingerprint({14, 3}), 9458109025609931161U);
  EXPECT_EQ(fingerprint({5, 4, "", Difficulty::medium}), 16522576450127817545U);
}

}  // namespace
}  // namespace cluec
