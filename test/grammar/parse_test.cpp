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
      {"count(n in 1..5:10 > 1,200)", "(count (for (in n (range #1 #5)) (comparison #10 > #1,200)))"},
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
      {"group leader is a or some p in g: p", "(or (is <group leader> a) (some (in p g) p))"},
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
       "(and a (every (in p g) (or b (some (in q (range #1 #2)) (and c d)))))"},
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

TEST(Parse, ReadsSetsFamiliesAndDefinitions) {
  expect_outlines({
      {"set a: b\nCycle c: d\npool e: 1..3", "set [a][b]\ncycle [c][d]\npool [e][(range #1 #3)]"},
      {"unknown killer, some day in person", "unknown [killer <some day>][][person]"},
      {"unknown x in 1..9", "unknown [x][(range #1 #9)]"},
      {"unknown shelf of book in level", "unknown [(call shelf book)][][level]"},
      {"unknown cell(1..2, row), x: a", "unknown [(call cell (range #1 #2) row) x][a]"},
      {"flag honest(islander)\nflag lit of room",
       "flag [(call honest islander)][]\nflag [(call lit room)][]"},
      {"given day of slot in weekday: Wed,\n Wed", "given [(call day slot)][Wed Wed][weekday]"},
      {"given price(gift): 7, 7", "given [(call price gift)][#7 #7]"},
      {"define fox lies(d, e): d or\n e", "define [(call <fox lies> d e)][(or d e)]"},
      {"define bill: (a\n + 1,200)", "define [bill][(parentheses (sum a + #1,200))]"},
      {"group corners: cell(1, 1), x", "group [corners][(call cell #1 #1) x]"},
  });
}

TEST(Parse, ReadsCallsAndSeveralVariables) {
  expect_outlines({
      {"fox lies(today - 1)", "(call <fox lies> (sum today - #1))"},
      {"every p in g, q in 1..4 where p < q: f(p)",
       "(every (in p g) (in q (range #1 #4)) (where (comparison p < q)) (call f p))"},
      {"sum(g in gift where (b): price of g)",
       "(call sum (for (in g gift) (where (parentheses b)) (of price g)))"},
      {"all_different(c in g: c)", "(all_different (for (in c g) c))"},
      {"if a, then b", "(if a b)"},
      {"flag bearer says if a, then b", "(says <flag bearer> (if a b))"},
      {"A says whether p xor q", "(says_whether A (xor p q))"},
      {"every c in g where p: c sees x, y as \"z\"", "sees [c][x y][(in c g) (where p)] as z"},
  });
}

TEST(Parse, ReadsQuestionsAndWords) {
  expect_outlines({
      {"ask could(p), x as \"Who?\" if r", "ask [][(call could p) (worded x \"Who?\")][r]"},
      {"ask x if r as \"Who?\"", "ask [][(worded x \"Who?\")][r]"},
      {"ask x, if p then q", "ask [][x (if p q)]"},
      {"story \"a\"\nsetup \"b\"\nlanguage de", "story [][\"a\"]\nsetup [][\"b\"]\nlanguage [][de]"},
      {"phrase pet: \"a\", not \"b\",\n past plural \"c\"",
       "phrase [pet][\"a\" (qualified not \"b\") (qualified <past plural> \"c\")]"},
  });
}

TEST(Parse, LetsDeclaredNamesWinOverNewerWords) {
  const auto first_line = [](const std::string& text) {
    return parsed(text).substr(0, parsed(text).find('\n'));
  };
  for (const auto& [text, expected] : std::initializer_list<std::pair<const char*, const char*>>{
           {"language de\nflag language de", "<language de>"},
           {"story \"B+\" is set piece", "(is (qualified story \"B+\") <set piece>)"},
           {"every p in inns where we eat: p\ngroup inns where we eat: a",
            "(every (in p <inns where we eat>) p)"},
           {"some p in a where b where c: p\ngroup a where b: x", "(some (in p <a where b>) (where c) p)"},
           {"count(where in where: where)", "(count (for (in where where) where))"},
           {"count(some p in g: some p)", "(count (for (in <some p> g) <some p>))"},
           {"count(some p in g: p, q)", "(count (some (in p g) p) q)"},
           {"must(every p in g: p)", "(call must (every (in p g) p))"},
           {"car is_used\nflag car is_used", "<car is_used>"},
           {"ask is_used, is_opposite is 1", "ask [][is_used (is is_opposite #1)]"},
           {"every is_used in g: house is_used", "(every (in is_used g) <house is_used>)"},
           {"admin is_user\nflag admin is_user", "<admin is_user>"},
           {"distance(a, b)\ngiven distance(town, town): 1", "(call distance a b)"},
           {"x is floor -1 * 2\npositions floor: -1..1", "(is x (product <floor -1> * #2))"},
           {"floor -1\npositions floor: -1..1\nunknown floor: 1", "(sum floor - #1)"},
           {"some floor in g: floor -1\npositions floor: -1..1", "(some (in floor g) (sum floor - #1))"},
       }) {
    EXPECT_EQ(first_line(text), expected) << text;
  }
}

TEST(Parse, ReadsRelationsThatYieldToNames) {
  using Form = RelationSpelling::Form;
  const std::array<RelationSpelling, 2> relations{
      {{"is_in", Form::postfix, true}, {"faces", Form::infix, true}}};
  for (const char* text : {"Ann is_in", "is_in(Ann)", "\"B+\" faces house 1", "flat cap faces \"B+\""}) {
    const Parsed result = parse_puzzle(source_of(text), relations);
    ASSERT_TRUE(result.diagnostics.empty()) << text;
    EXPECT_EQ(result.tree.lines.at(0).body.kind, Syntax::Kind::relation) << text;
  }
}

TEST(Parse, WarnsOfDecimalCommasOnlyInAListThatIsSpacedOtherwise) {
  for (const char* text : {"unknown x: 4,50, 5,75", "unknown x: 1 kg, 2,5 kg", "x is_one_of (1,5, 2)"})
    EXPECT_THAT(parsed(text), testing::StartsWith("warning: ")) << text;
  for (const char* text :
       {"unknown x: 1,2,3, 4", "unknown x: 1..5,7, 9", "ask f(1,2), f(3,4)", "unknown x: 1,2"})
    EXPECT_THAT(parsed(text), testing::Not(HasSubstr("warning"))) << text;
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
      {"every p in g:\n p", "(every (in p g) p)"},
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
