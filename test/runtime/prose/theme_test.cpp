#include "runtime/generate/theme.h"

#include <gmock/gmock.h>

#include <set>

#include "compiler/write_source.h"
#include "runtime/report/prose/prose.h"
#include "runtime/report/prose/writer.h"
#include "test/support/program.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Puzzle drawn(const Theme& theme, int rows, int categories, int seed = 1) {
  Random random(seed);
  return draw_declarations(theme, rows, categories, random);
}

Theme built_in(const std::string& name) {
  return load_theme(name).value.value();
}

Checked<Theme> theme_from(const std::string& text) {
  const Sandbox sandbox;
  return load_theme(sandbox.path(sandbox.write("theme.lp", text)));
}

std::vector<std::string> names_of(const Category& category) {
  std::vector<std::string> names;
  names.reserve(category.items.size());
  for (const Value& item : category.items) names.push_back(item.name);
  return names;
}

void expect_round_trip(const Puzzle& puzzle) {
  const std::string source = puzzle_source(puzzle);
  const Puzzle again = puzzle_from(source);
  EXPECT_EQ(puzzle_source(again), source);
  EXPECT_EQ(again.default_order, puzzle.default_order);
  EXPECT_EQ(puzzle_text(again), puzzle_text(puzzle));
}

TEST(Theme, EveryBuiltInHasWordsOfItsOwnForTwelveByTwelve) {
  ASSERT_GE(theme_names().size(), 8);
  for (const std::string& language : words::languages()) {
    EXPECT_THAT(theme_names(language), testing::IsSupersetOf({"houses", "manor", "market"}));
    for (const std::string& name : theme_names(language)) {
      SCOPED_TRACE(testing::Message() << language << " " << name);
      const Checked<Theme> theme = load_theme(name, language);
      EXPECT_TRUE(theme.diagnostics.empty());
      EXPECT_EQ(theme.value.value().order.items.size(), 12);
      EXPECT_EQ(theme.value.value().categories.size(), 12);
      const Puzzle puzzle = drawn(theme.value.value(), 12, 12);
      std::set<std::string> mentions;
      prose::Writer writer(puzzle);
      for (ItemId item = 0; item < puzzle.item_count(); ++item)
        mentions.insert(writer.mention(item_term(item)).noun().plain);
      EXPECT_EQ(mentions.size(), 12 * 13);
      expect_round_trip(puzzle);
    }
  }
}

TEST(Theme, TheSeedPicksATitleAndAStory) {
  for (const std::string& name : theme_names()) {
    const Theme theme = built_in(name);
    std::set<std::string> titles;
    std::set<std::string> stories;
    for (int seed = 0; seed < 30; ++seed) {
      const Puzzle puzzle = drawn(theme, 3, 2, seed);
      titles.insert(puzzle.title);
      stories.insert(puzzle.story.at(0));
      EXPECT_EQ((puzzle.title + puzzle.story[0]).find_first_of("{|}"), std::string::npos);
    }
    EXPECT_GE(std::min(titles.size(), stories.size()), 4) << name;
  }
}

TEST(Theme, TitlesAndStoriesLeaveTheItemsOfASeedAlone) {
  Theme plain = built_in("houses");
  plain.title = "Plain";
  plain.story.clear();
  EXPECT_EQ(names_of(drawn(plain, 4, 3).categories[3]),
            names_of(drawn(built_in("houses"), 4, 3).categories[3]));
}

TEST(Theme, ItsPhrasesShowItsLanguage) {
  const auto language_of = [](const std::string& phrase) {
    return theme_from("category a: X, Y\nphrase a: \"" + phrase + "\"\n").value.value().language;
  };
  EXPECT_EQ(language_of("die Person, die {} trinkt"), "de");
  EXPECT_EQ(language_of("la persona que bebe {}"), "es");
  EXPECT_EQ(language_of("喝{}的人"), "zh");
  EXPECT_EQ(language_of("die {}"), "");
  EXPECT_EQ(language_of("the person who drinks {}"), "");
}

TEST(Theme, EveryBuiltInReadsBackAtSmallAndLargeSizes) {
  for (const std::string& name : theme_names()) {
    SCOPED_TRACE(name);
    for (const auto& [rows, categories] : {std::pair{2, 1}, {5, 4}, {5, 14}, {15, 15}}) {
      const Puzzle puzzle = drawn(built_in(name), rows, categories);
      EXPECT_EQ(puzzle.rows(), rows);
      EXPECT_EQ(puzzle.category_count(), categories + 1);
      expect_round_trip(puzzle);
    }
  }
}

TEST(Theme, NumberedNamesReachTheLimitsOfTheLanguage) {
  const Theme theme = built_in("houses");
  expect_round_trip(drawn(theme, 100, 63));
  EXPECT_THROW(drawn(theme, 101, 3), LimitExceeded);
  EXPECT_THROW(drawn(theme, 3, 64), LimitExceeded);
}

TEST(Theme, TheSeedDecidesTheWords) {
  const Theme theme = built_in("train");
  EXPECT_EQ(puzzle_source(drawn(theme, 4, 3, 1)), puzzle_source(drawn(theme, 4, 3, 1)));
  EXPECT_NE(puzzle_source(drawn(theme, 4, 3, 1)), puzzle_source(drawn(theme, 4, 3, 2)));
}

TEST(Theme, AMagazineThemeGivesAnUnbrokenRunOfItsNumbers) {
  const Theme theme = built_in(std::string(default_magazine_theme));
  ASSERT_TRUE(theme.is_magazine());
  for (int seed = 0; seed < 20; ++seed) {
    const std::vector<Value> prices = drawn(theme, 4, 2, seed).categories[0].items;
    EXPECT_TRUE(prices.back().number.value() - prices.front().number.value() == Rational(15));
  }
}

TEST(Theme, AWritersFileWithNoOrderGetsPositions) {
  const Puzzle puzzle = drawn(theme_from("category ship: Ark, Bounty, Cutty\n").value.value(), 3, 1);
  EXPECT_THAT(names_of(puzzle.categories[0]), ElementsAre("1", "2", "3"));
  EXPECT_THAT(names_of(puzzle.categories[1]), ElementsAre("Ark", "Bounty", "Cutty"));
  expect_round_trip(puzzle);
}

TEST(Theme, PlainNumbersGoOnInTheirStep) {
  const Theme theme = theme_from("category name: Ann, Bob\ncategory age: 10, 15\n").value.value();
  EXPECT_THAT(names_of(drawn(theme, 4, 1).categories[0]), ElementsAre("10", "15", "20", "25"));
}

TEST(Theme, SaysWhatIsWrongWithABadOne) {
  EXPECT_THAT(load_theme("hauses").diagnostics.at(0).help, HasSubstr("`houses`"));
  EXPECT_THAT(load_theme("zzzzzz").diagnostics.at(0).help, HasSubstr("airport, banquet"));
  EXPECT_THAT(theme_from("positions seat: 1..3\n").diagnostics.at(0).message, HasSubstr("needs a category"));
  EXPECT_THAT(
      theme_from("positions seat: 1..2\ncategory name: Ann, Bob\nAnn is seat 1\n").diagnostics.at(0).message,
      HasSubstr("no clues"));
  EXPECT_FALSE(theme_from("category name Ann\n").value);
}

}  // namespace
}  // namespace cluec
