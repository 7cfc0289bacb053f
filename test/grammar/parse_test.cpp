#include "grammar/parse.h"

#include <gmock/gmock.h>

#include "compiler/relations.h"
#include "outline.h"

namespace cluec {
namespace {

using testing::HasSubstr;

/// Pairs of a text and its outline.
void expect_outlines(std::initializer_list<std::pair<const char*, const char*>> cases) {
  for (const auto& [text, expected] : cases) EXPECT_EQ(parsed(text), expected) << text;
}

TEST(Parse, ReadsNamesOfEveryKind) {
  expect_outlines({
      {"flag Pall   Mall, 3rd, hip-hop, O’Hara, Mr. Smith, 9:30am",
       "flag [<Pall Mall> 3rd hip-hop O’Hara <Mr. Smith> 9:30am][]"},
      {"flag Zoë, 東京, हिन्दी, 🐈, 20°C, Rock 'n' Roll, dogs' home",
       "flag [Zoë 東京 हिन्दी 🐈 20°C <Rock 'n' Roll> <dogs' home>][]"},
      {"flag $100 million, -5 degrees, Mach 2.3, 1,200 ft, 4€",
       "flag [<$100 million> <-5 degrees> <Mach 2.3> <1,200 ft> 4€][]"},
      {R"(flag "a \"b\" \\", “B+”)", R"(flag ["a "b" \" "B+"][])"},
      {"flag Acme Inc., Washington D.C.", "flag [<Acme Inc.> <Washington D.C.>][]"},
      {"grade \"B+\" is price $6.75.", "(is (qualified grade \"B+\") <price $6.75>)"},
  });
}

TEST(Parse, ReadsNumbers) {
  expect_outlines({
      {"unknown x: 12, -3, 4.50, $4.50, -€2, 15%, 1,200",
       "unknown [x][#12 #-3 #4.50 #$4.50 #-€2 #15% #1,200]"},
      {"unknown x:1,2,30", "unknown [x][#1 #2 #30]"},
      {"unknown x1:10..20", "unknown [x1][(range #10 #20)]"},
      {"unknown x: 1..1,000", "unknown [x][(range #1 #1,000)]"},
      {"x = 1,200.", "(comparison x = #1,200)"},
      {"x is_one_of (1,200, 1,300)", "(is_one_of x (parentheses #1,200 #1,300))"},
      {"count(n in 1..5:10 > 1,200)", "(count_of n (range #1 #5) (comparison #10 > #1,200))"},
  });
}

TEST(Parse, ReadsDeclarations) {
  expect_outlines({
      {"Puzzle \"A title\"", "title [][\"A title\"]"},
      {"category month: May = 5, July = -7", "category [month][(numbered May #5) (numbered July #-7)]"},
      {"positions house: -2..1, 5, 10..45 step 10",
       "positions [house][(range #-2 #1) #5 (range #10 #45 #10)]"},
      {"circle \"a.i.\": a, b.", "circle [\"a.i.\"][a b]"},
      {"group top two: grade \"A+\", house 1", "group [<top two>][(qualified grade \"A+\") <house 1>]"},
      {"phrase pet: \"the {} owner\"", "phrase [pet][\"the {} owner\"]"},
      {"candidates a, b\n 1. FC Köln, 2\n\n flag pole, \"end\"\nEND",
       "candidates [a b][(list <1. FC Köln> #2) (list <flag pole> \"end\")]"},
      {"candidates from \"guests.csv\"", "candidates_from [][\"guests.csv\"]"},
      {"candidates from, to\n a, b\nend", "candidates [from to][(list a b)]"},
      {"ask pet of Ann, -x, (p)", "ask [][(of pet Ann) (minus x) (parentheses p)]"},
      {"expect not p", "expect (not p)"},
  });
}

TEST(Parse, TakesKeywordsAsNamesOutsideTheirPlace) {
  expect_outlines({
      {"positions is not count", "(is_not positions count)"},
      {"flag pole is group 1", "(is <flag pole> <group 1>)"},
      {"every day before some cake", "(before <every day> <some cake>)"},
      {"circle sees end, step", "sees [circle][end step]"},
      {"ask - min = repeat", "(comparison (sum ask - min) = repeat)"},
      {"category some: do, does, from", "category [some][do does from]"},
      {"puzzle solved", "<puzzle solved>"},
      {"group leader is a or some p in g: p", "(or (is <group leader> a) (some p g p))"},
  });
}

TEST(Parse, ReadsRelations) {
  expect_outlines({
      {"A IS NOT B", "(is_not A B)"},
      {"A before B just_before C by age", "(by (chain A before B just_before C) age)"},
      {"A before B and A after C by day", "(and (before A B) (by (after A C) day))"},
      {"B is_between A and C and p", "(and (is_between B A C) p)"},
      {"A is_at_an_end by age", "(by (is_at_an_end A) age)"},
      {"A is either B or C or p", "(or (either A B C) p)"},
      {"A is neither B nor C", "(neither A B C)"},
      {"(A, B) are (C, D)", "(are (parentheses A B) (parentheses C D))"},
      {"before(A, B by age) or before(A, B) by age", "(or (by (before A B) age) (by (before A B) age))"},
      {"all_different (A, B, C)", "(all_different A B C)"},
  });
}

TEST(Parse, BindsValuesAsTheManualSays) {
  expect_outlines({
      {"a - b - c + 2 * d / 3 == e mod 2",
       "(comparison (sum a - b - c + (product #2 * d / #3)) = (product e mod #2))"},
      {"-price of pet of A * 2 < x-y <= x -3",
       "(comparison (product (minus (of price (of pet A))) * #2) < x-y <= (sum x - #3))"},
      {"x mod 7 + y ≥ abs(idx(A by age))",
       "(comparison (sum (product x mod #7) + y) >= (abs (by (idx A) age)))"},
      {"a × b − c ≠ d ÷ 2", "(comparison (sum (product a * b) - c) != (product d / #2))"},
  });
}

TEST(Parse, BindsLogicAsTheManualSays) {
  expect_outlines({
      {"if a then not b and c or d xor e", "(if a (xor (or (and (not b) c) d) e))"},
      {"not x = 1 iff b", "(iff (not (comparison x = #1)) b)"},
      {"a and every p in g: b or some q in 1..2: c and d",
       "(and a (every p g (or b (some q (range #1 #2) (and c d)))))"},
      {"if a then if b then c", "(if a (if b c))"},
  });
}

TEST(Parse, ReadsDialogue) {
  expect_outlines({
      {"Mr. Sum sees x + y, z\nCy sees nothing.", "sees [<Mr. Sum>][(sum x + y) z]\nsees [Cy][]"},
      {"A knows and B knew x + y", "(and (knows_all A) (knows_value past B (sum x + y)))"},
      {"A doesn’t know or A Does  Not know or A do not know",
       "(or (knows_all denied A) (knows_all denied A) (knows_all denied A))"},
      {"A did not know whether not B knows that p", "(knows_whether past denied A (not (knows_that B p)))"},
      {"A says I didn't know and I know that B knows",
       "(says A (and (knows_all past denied I) (knows_that I (knows_all B))))"},
      {"(A knows that p) and q", "(and (parentheses (knows_that A p)) q)"},
      {"repeat 2 times\n repeat 3 times\n p\n end\nend", "repeat #2\nrepeat #3\np\nend\nend"},
  });
}

TEST(Parse, ReadsLabelsAndWordings) {
  expect_outlines({
      {"4. a is 2. as \"Clue #4 (\".", "4. (is a #2) as Clue #4 ("},
      {"12) -x = 1", "12. (comparison (minus x) = #1)"},
      {"4.Ann is red", "4. (is Ann red)"},
      {"1. -5 degrees is a\n2) -3 is b", "1. (is <-5 degrees> a)\n2. (is #-3 b)"},
      {"4.5 = x", "(comparison #4.5 = x)"},
      {"1. Sam sees x as \"Sam is told x\"", "1. sees [Sam][x] as Sam is told x"},
  });
}

TEST(Parse, GoesOnAfterAnOperatorOrInsideParentheses) {
  expect_outlines({
      {"flag a, # why\n\n # not\n b", "flag [a b][]"},
      {"if a or\n b then\n x =\n -3", "(if (or a b) (comparison x = #-3))"},
      {"(x\n -3 = Pall # a brand\n Mall)", "(parentheses (comparison (sum x - #3) = <Pall Mall>))"},
      {"every p in g:\n p", "(every p g p)"},
      {"x = 1\n-5 degrees is y", "(comparison x = #1)\n(is <-5 degrees> y)"},
  });
}

std::string recovered(const std::string& text, std::size_t errors) {
  const Parsed result = parse_puzzle(source_of(text), relation_spellings());
  EXPECT_EQ(result.diagnostics.size(), errors) << parsed(text);
  return outline(result.tree);
}

TEST(Recovery, KeepsTheNamesOfABrokenDeclaration) {
  EXPECT_EQ(recovered("unknown x, y: a, b+\nx is\ny is a", 2), "broken unknown [x y][]\n(is y a)");
}

TEST(Recovery, KeepsADeclarationWithAMisspeltKeyword) {
  EXPECT_EQ(recovered("catagory pet: cat, dog", 1), "category [pet][cat dog]");
}

TEST(Recovery, EndsAStatementWhoseParenthesisIsNeverClosed) {
  EXPECT_EQ(recovered("(a is b\nc is d\n(e or\n f)", 1), "(is c d)\n(parentheses (or e f))");
  EXPECT_EQ(recovered("1) (a is b\n2) c is d", 1), "2. (is c d)");
}

TEST(Recovery, EndsAListWithASpareCommaAtTheNextDeclaration) {
  EXPECT_EQ(recovered("category a: b, c,\ncategory d: e, f", 1), "broken category [a][]\ncategory [d][e f]");
}

TEST(Recovery, DoesNotLetABadRowSwallowItsEnd) {
  EXPECT_THAT(recovered("candidates a, b\n 1, B+\n 2,\nend\na is 2", 2), HasSubstr("\n(is a #2)"));
}

TEST(Recovery, BlamesAMissingEndOnce) {
  EXPECT_EQ(recovered("repeat 2 times\n p\nask x", 1), "repeat #2\np\nask [][x]\nend");
  EXPECT_THAT(recovered("candidates a, b\n 1, 2\nAnn sees a\nAnn knows", 1), HasSubstr("\nsees [Ann][a]\n"));
}

TEST(Recovery, ReportsEachBadRow) {
  EXPECT_THAT(recovered("candidates a, b\n 1\n 2, 3\n x and y, 4\nend\na is 2", 2), HasSubstr("\n(is a #2)"));
}

TEST(ParseStatement, TakesExactlyOneStatement) {
  const auto errors = [](const char* text) {
    return parse_statement(source_of(text), relation_spellings()).diagnostics.size();
  };
  EXPECT_EQ(errors("Ann is red."), 0);
  for (const char* text : {"", "a\nb", "flag a", "Ann is", "repeat 2 times"})
    EXPECT_EQ(errors(text), 1) << text;
}

}  // namespace
}  // namespace cluec
