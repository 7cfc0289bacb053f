#include "compiler/write_source.h"

#include <gtest/gtest.h>

#include "compiler/lower.h"
#include "compiler/relation_table.h"
#include "grammar/text/formatted.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

void expect_written_as_read(const std::string& text) {
  EXPECT_EQ(puzzle_source(puzzle_from(text)), text);
}

TEST(PuzzleSource, KeepsEveryKindOfDeclaration) {
  expect_written_as_read(R"(puzzle "A \"title\""

circle seat: 1..3
category month: May = 5, July = 7, 9
category time: 9am, 10:30am, 2pm
category rent: $800, $1000, $1200.50
phrase month: "the one born in {}"
unknown x, y: -2..2, 10..30 step 10, none
flag f, g
candidates name, age
  Ann, 3
  "Rock and Roll", 4.5
end
group some things: x, May, Ann, 7

1. x = y as "They agree."

ask x, (f or g), month of 9am
expect x = 1
)");
}

TEST(PuzzleSource, AddsQuotesCategoriesAndOrdersOnlyWhereNeeded) {
  expect_written_as_read(R"(positions house: 1..3
category colour: orange, "B+", "is"
category fruit: orange, house 3, plum

colour orange is_left_of fruit orange
"B+" is house 1
house 3 is house "3"
colour of plum is orange
plum is_adjacent_to "is" by colour
distance(plum, "is" by fruit) = idx(plum)
)");
}

TEST(PuzzleSource, KeepsANegativeItemFromReadingAsSubtraction) {
  expect_written_as_read("positions floor: -1..1\ncategory who: Ann, Bob, Cy\n\nwho of floor -1 is Ann\n");
}

TEST(PuzzleSource, KeepsANegativeItemOfAQuotedCategory) {
  expect_written_as_read("positions \"a+b\": -1..1\ncategory who: Ann, Bob, Cy\n\nAnn is \"a+b\" -1\n");
}

TEST(PuzzleSource, AddsParenthesesWhereTheMeaningNeedsThem) {
  expect_written_as_read(R"(unknown x, y: 1..9
flag f, g

x - (y - 1) = (x + y) * -2
((x + y) mod 3) + x / 2 = -(-y)
(f or g) and not (f and g)
(f xor g) iff (if f then g)
(every n in 1..5 step 2: x != n) or f
(x is either 1 or 2) or f
)");
}

TEST(PuzzleSource, KeepsDialogues) {
  expect_written_as_read(R"(unknown x, y: 1..9

Ann sees x + y, (x < y)
Bob sees nothing
Ann says Bob didn't know x and Ann doesn't know
repeat 3 times
  (Ann knows that x > 1) and Bob knows
  Bob doesn't know whether (x = 1 or y = 1)
end
)");
}

TEST(PuzzleSource, KeepsSetsFamiliesAndQuestions) {
  expect_written_as_read(R"(language en
story "Once."
setup "Twice."

positions seat: 1..3
pool guest: Ann, Bob, Cy, Di
set level: low, top
cycle day: Mon, Tue
phrase level: "the {} shelf"
given floor of seat in level: low, low, top
unknown culprit in guest
unknown cell(1..2, day): 1..3
flag honest(seat)
group corners: cell(1, Mon), cell(2, Tue)
define load(s): count(g in guest where g is_used: floor of g is s)

Ann says not honest(I) and (Bob says I is seat 1)
all_different(n in 1..2, d in day: cell(n, d)) or sum(load(low), 1) = 2

ask could(culprit is seat 1), least(load(top)), (Di is_used) if Ann is_used
ask culprit as "Who?"
)");
}

TEST(PuzzleSource, KeepsANameThatLooksLikeTheSpeaker) {
  expect_written_as_read("set who: I, J\nflag honest(who)\n\nJ says honest(\"I\") and honest(J)\n");
}

TEST(PuzzleSource, IsSafeWithNamesThatLookLikeKeywords) {
  for (const std::string name :
       {"ask", "end", "every", "count", "flag day", "repeat 2 times", "1.", "nothing", "min", "ask me",
        "2) x", "language de", "x is_used", "set x", "where"}) {
    const Puzzle first = puzzle_from(formatted("flag \"{0}\"\nA sees \"{0}\"\n\"{0}\"", name));
    const Puzzle second = puzzle_from(puzzle_source(first));
    ASSERT_EQ(second.statements.size(), 2U) << name;
    EXPECT_EQ(second.statements[0].observed.size(), 1U) << name;
    EXPECT_EQ(second.statements[1].formula, first.statements[1].formula) << name;
  }
}

TEST(MakeStatement, GivesTheFormulaAndTextOfABuiltTerm) {
  Puzzle puzzle = puzzle_from("positions seat: 1..3\ncategory guest: Ann, Bob, Cy\nAnn just_before 3");
  const Statement statement =
      make_statement(puzzle, relation_term(Relation::just_left_of, {item_term(3), item_term(2)}));
  EXPECT_EQ(statement.text, "Ann is_just_left_of seat 3");
  EXPECT_EQ(statement.formula, puzzle.statements[0].formula);
}

}  // namespace
}  // namespace cluec
