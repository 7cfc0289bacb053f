#include <gmock/gmock.h>

#include <filesystem>

#include "runtime/report/prose/prose.h"
#include "runtime/report/prose/writer.h"
#include "test/support/program.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::string text_of(const std::string& source) {
  return puzzle_text(puzzle_from(source));
}

std::vector<std::string> labels_of(const std::string& source) {
  std::vector<std::string> labels;
  for (const PuzzleProse::Clue& clue : puzzle_prose(puzzle_from(source)).clues) labels.push_back(clue.label);
  return labels;
}

TEST(Prose, AGridHasItsSetUpCluesAndQuestions) {
  EXPECT_EQ(text_of(R"(puzzle "Neighbours"
positions house: 1..3
category name: Ann, Bob, Cy
category drink: tea, milk, cola
Ann is_left_of tea
ask name of milk, house of Bob, drink of Cy, Ann is cola
)"),
            R"(Neighbours

There are three houses in a row, with one person in each. From left to right, they are numbered 1 to 3. No two people have the same drink.
Name: Ann, Bob and Cy.
Drink: tea, milk and cola.

1. Ann is somewhere to the left of the person who drinks tea.

Who drinks milk?
In which house is Bob?
What is Cy's drink?
Is it true that Ann drinks cola?
)");
}

TEST(Prose, TheSetUpGivesAllThatTheCluesRelyOn) {
  EXPECT_THAT(text_of("circle seat: 1..4\n"), HasSubstr("The first is directly to the right of the last."));
  EXPECT_THAT(text_of("category month: May = 5, July = 7\n"), HasSubstr("May (5) and July (7)"));
  EXPECT_THAT(text_of("unknown x: 0..90 step 30\n"),
              HasSubstr("x is a whole number from 0 to 90 in steps of 30."));
  EXPECT_THAT(text_of("unknown a, b: red, blue\ngroup hats: a, b\n"), HasSubstr("The hats are a and b."));
  EXPECT_THAT(text_of("flag Ann\n"), HasSubstr("“Ann” is either true or false."));
  EXPECT_THAT(text_of("unknown x: 1..3\nSam sees x\n"),
              HasSubstr("Sam knows all this and reasons perfectly."));
}

TEST(Prose, AConventionIsStatedOnlyWhenAClueNeedsIt) {
  const std::string grid =
      "positions seat: 1..3\ncategory guest: Ann, Bob, Cy\ncategory day: Mon, Tue, Wed\n";
  EXPECT_THAT(text_of(grid + "Ann is_not_adjacent_to Mon\n"), HasSubstr("may fit the same guest"));
  EXPECT_THAT(text_of(grid + "Ann is_not_adjacent_to Bob\n"), Not(HasSubstr("may fit the same")));
  EXPECT_THAT(text_of(grid + "Ann before Bob by day\n"),
              HasSubstr("goes by day, it follows the list above."));
  EXPECT_THAT(text_of(grid + "Ann before Bob\n"), Not(HasSubstr("list above")));
}

TEST(Prose, CandidatesAreListedUnlessABoardShowsThem) {
  const Puzzle puzzle = puzzle_from("candidates month, day\n May, 15\n June, 17\nend\n");
  EXPECT_THAT(puzzle_prose(puzzle).setup,
              ElementsAre("The month and the day together are one of these: May, 15; June, 17."));
  EXPECT_THAT(puzzle_prose(puzzle, false).setup, Contains(HasSubstr("the candidates shown")));
}

TEST(Prose, ABoardReplacesTheListsThatAddNothing) {
  const Puzzle puzzle = puzzle_from("category name: Ann, Bob\ncategory month: May = 5, July = 7\n");
  EXPECT_THAT(puzzle_prose(puzzle, false).setup,
              ElementsAre(HasSubstr("two people"), "Month: May (5) and July (7)."));
}

TEST(Prose, TheCategoryThatThePhrasesSpeakOfNamesTheRows) {
  EXPECT_THAT(
      text_of(R"(category ship: Ark, Bounty
category cargo: rum, salt
phrase ship: "the {}"
phrase cargo: "the ship that carries {}"
ask ship of rum
)"),
      testing::AllOf(HasSubstr("No two ships have the same cargo."), HasSubstr("Which ship carries rum?")));
}

TEST(Prose, OurNumbersPassOverTheWriters) {
  EXPECT_THAT(labels_of("unknown x: 1..9\nx > 1\n2. x > 2\nx > 3\n"), ElementsAre("1", "2", "3"));
}

TEST(Prose, ARepeatedStatementKeepsTheNumberThatStepsCite) {
  const std::string source = "unknown x: 1..9\nSam sees nothing\nrepeat 2 times\nSam doesn't know\nend\n";
  EXPECT_THAT(labels_of(source), ElementsAre("", "1", "1"));
  EXPECT_THAT(text_of(source), HasSubstr("1. Round 2: Sam doesn't know the solution."));
  EXPECT_EQ(with_page_numbers(puzzle_from(source)).statements.back().label, "1");
}

TEST(Prose, ANameThatCouldPassForOurWordsIsQuoted) {
  EXPECT_THAT(text_of("unknown x: \"salt and pepper\", lime\nx is \"salt and pepper\"\n"),
              HasSubstr("1. x is “salt and pepper”."));
}

TEST(Prose, CategoriesThatShareItemsAreToldApart) {
  const Puzzle puzzle = puzzle_from("category man: Al, Bo\ncategory wife: Di, Jo\ncategory pony: Di, Jo\n");
  EXPECT_EQ(prose::Writer(puzzle).mention(item_term(2)).noun().plain, "the man whose wife is Di");
  EXPECT_EQ(prose::Writer(puzzle).mention(item_term(4)).noun().plain, "the man whose pony is Di");
}

TEST(Speech, NounsChangeNumber) {
  const prose::Speech speech(words::phrasebook(), 0);
  for (const auto& [one, many] : {std::pair{"price", "prices"},
                                  {"country", "countries"},
                                  {"witness", "witnesses"},
                                  {"child", "children"},
                                  {"movie", "movies"},
                                  {"species", "species"},
                                  {"人", "人"},
                                  {"pair of skis", "pairs of skis"},
                                  {"lucky charm", "lucky charms"}}) {
    EXPECT_EQ(speech.noun(many).plain, one);
    EXPECT_EQ(speech.noun(one).plain, one);
    EXPECT_EQ(speech.book().inflect(speech.noun(one), "plural").plain, many);
  }
  EXPECT_EQ(speech.noun("FavoriteSport").plain, "favorite sport");
}

TEST(Speech, AVerbIsDeniedOnlyWhereThatIsCertain) {
  const prose::Speech speech(words::phrasebook(), 0);
  const auto denial_of = [&](std::string_view fact) {
    const prose::Predicate predicate = speech.split(fact);
    return speech.can_deny(predicate) ? speech.clause({"Ann"}, speech.denied(predicate)).plain : "";
  };
  EXPECT_EQ(denial_of("carries a {}"), "Ann does not carry a {}");
  EXPECT_EQ(denial_of("watches {}"), "Ann does not watch {}");
  EXPECT_EQ(denial_of("has a {}"), "Ann does not have a {}");
  EXPECT_EQ(denial_of("can {}"), "Ann cannot {}");
  EXPECT_EQ(denial_of("bought {}"), "Ann did not buy {}");
  for (const char* unsure : {"has won {}", "always drinks {}", "sings and plays {}"})
    EXPECT_EQ(denial_of(unsure), "");
}

TEST(Prose, EveryExampleStatesItsPremiseAndAsksAQuestionInEveryLanguage) {
  int examples = 0;
  for (const auto& file : std::filesystem::directory_iterator(project_path("examples"))) {
    if (file.path().extension() != ".lp") continue;
    SCOPED_TRACE(file.path().filename());
    ++examples;
    Puzzle puzzle = example_puzzle(file.path().filename());
    EXPECT_FALSE(puzzle.story.empty() && puzzle.setup.empty());
    EXPECT_FALSE(puzzle.asks.empty());
    for (Statement& statement : puzzle.statements) statement.wording.clear();
    for (Ask& ask : puzzle.asks) ask.wording.clear();
    for (const std::string& language : words::languages()) {
      puzzle.language = language;
      const std::string text = puzzle_text(puzzle);
      for (const char* scrap : {"{", "}", "  ", " ,", ",,", ",."}) EXPECT_THAT(text, Not(HasSubstr(scrap)));
    }
  }
  EXPECT_GE(examples, 20);
}

TEST(Prose, TimesKeepTheirUnitAndTheirStyle) {
  const std::string text = text_of(
      "category name: Ann, Bob\ncategory time: 9:00am, 1.30pm\ntime of Ann - time of Bob > 60\ntime of Bob < "
      "780\n");
  EXPECT_THAT(text, HasSubstr("times count in minutes"));
  EXPECT_THAT(text, HasSubstr("earlier than 1:00pm"));
}

TEST(Prose, AsksWhoAPersonIs) {
  EXPECT_THAT(text_of("unknown thief: Ann, Bob\nask thief\n"), HasSubstr("Who is the thief?"));
}

}  // namespace
}  // namespace cluec
