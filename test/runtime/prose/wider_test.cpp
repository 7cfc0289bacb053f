// The words for sets, families, definitions, pools and claims.
#include <gmock/gmock.h>

#include <map>

#include "runtime/support/random.h"
#include "test/runtime/prose/wording.h"

namespace cluec {
namespace {

constexpr const char* island = R"(set islander: Ann, Bob, Cy
flag honest(islander)
phrase honest: "{} is a knight", denial "{} is a knave"
)";

TEST(WiderWording, SubjectsShareAPredicate) {
  expect_wording(
      island,
      {{"honest(Ann) and honest(Bob)", "Both Ann and Bob are knights."},
       {"not honest(Ann) and not honest(Bob)", "Neither Ann nor Bob is a knight."},
       {"not honest(Ann) or not honest(Bob)", "At least one of Ann and Bob is a knave."},
       {"not (not honest(Ann) or not honest(Bob))", "Both Ann and Bob are knights."},
       {"count(honest(Ann), honest(Bob), honest(Cy)) = 2", "Exactly two of Ann, Bob and Cy are knights."},
       {"honest(Ann) and not honest(Bob)", "Ann is a knight, and Bob is a knave."},
       {"honest(Ann) xor honest(Ann)", "Either Ann is a knight, or Ann is a knight, but not both."},
       {"Ann says honest(I) and honest(Bob)", "Ann says, “Both Bob and I are knights.”"},
       {"Ann says honest(I) xor honest(Bob)", "Ann says, “Exactly one of Bob and me is a knight.”"},
       {"Ann says count(p in islander: honest(p)) = 2", "Ann says, “Exactly two of us are knights.”"}});
  expect_wording("category post: Rome, Oslo\npool envoy: Jo, Kay, Lan\n",
                 {{"Jo is_used xor Kay is_used", "Exactly one of Jo and Kay is chosen."}});
}

TEST(WiderWording, QuantifiersDoWithoutLettersWhereTheyCan) {
  expect_wording(
      "set student: Ann, Bob\nset play: Faust, Medea\nflag reviews(student, play), admires(student, "
      "student)\n",
      {{"count(p in play: reviews(Ann, p)) = 2", "Ann reviews exactly two plays."},
       {"every s in student: some p in play: reviews(s, p)", "Every student reviews at least one play."},
       {"every s in student: not admires(s, s)", "No student admires themselves."},
       {"some p in play: not reviews(Ann, p)",
        "There is at least one play p such that Ann does not review p."},
       {"count(p in play: reviews(Ann, p)) != 1", "The number of plays that Ann reviews is not 1."},
       {"every s in student, t in student where s < t: admires(s, t) iff admires(t, s)",
        "For any two different students s and t, s admires t if and only if t admires s."},
       {"every s in student, t in student where s < t: admires(s, t)",
        "For every student s and every student t such that s comes before t, s admires t."},
       {"every n in 1..3 where n = 1 or n = 3: reviews(Ann, Faust)",
        "For every n from 1 to 3, if n is 1, or n is 3, or both, then Ann reviews Faust."}});
}

TEST(WiderWording, TheSpeakerIsMeAfterAVerb) {
  expect_wording(std::string(island) + "flag trusts(islander, islander)\n",
                 {{"Ann says trusts(Bob, I)", "Ann says, “Bob trusts me.”"},
                  {"Ann says trusts(I, I)", "Ann says, “I trust myself.”"}});
}

TEST(WiderWording, PhrasesCoverFamiliesDefinitionsUnknownsAndFlags) {
  expect_wording(R"(set dog: Rex, Fido
unknown weight of dog: 1..9
unknown age of dog: 1..9
unknown x, y: 1..9
flag wet
define load(d): weight of d + 1
phrase weight: "{}'s weight", fact "{} weighs {} kg"
phrase age: higher "is older than", lower "is younger than", more "is {} older than", unit "years"
phrase load: "{}'s load", more "carries {} more than", unit "kg"
phrase x: "the red die", question "What does the red die show?"
phrase y: "the blue die"
phrase wet: "it is raining", denial "it is dry", question "Is it raining?"
)",
                 {{"weight of Rex = 3", "Rex weighs 3 kg."},
                  {"weight of Rex != 3", "Rex does not weigh 3 kg."},
                  {"weight of Rex > weight of Fido", "Rex weighs more than Fido."},
                  {"weight of Rex = weight of Fido - 2", "Rex weighs exactly 2 kg less than Fido."},
                  {"age of Rex < age of Fido", "Rex is younger than Fido."},
                  {"age of Rex = age of Fido + 1", "Rex is exactly 1 year older than Fido."},
                  {"age of Rex >= 3", "Rex's age is at least 3 years."},
                  {"load(Rex) = load(Fido) + 2", "Rex carries exactly 2 kg more than Fido."},
                  {"x = y + 2", "The red die is exactly 2 more than the blue die."},
                  {"if not wet then x = 1", "If it is dry, then the red die is 1."},
                  {"ask x", "What does the red die show?"},
                  {"ask wet", "Is it raining?"}});
}

TEST(WiderWording, TheSetUpSaysWhoLies) {
  EXPECT_THAT(puzzle_text(puzzle_from(std::string(island) + "Ann says honest(Bob)\n")),
              testing::HasSubstr("A knight always tells the truth. Everyone else always lies."));
}

std::string random_claim(Random& random, int depth) {
  if (depth == 0 || random.below(4) == 0)
    return random.pick(std::vector<std::string>{"honest(Ann)", "honest(Bob)", "not honest(Ann)",
                                                "not honest(Bob)", "(some p in islander: honest(p))",
                                                "(Cy says honest(Ann))"});
  const std::string a = "(" + random_claim(random, depth - 1) + ")";
  const std::string b = "(" + random_claim(random, depth - 1) + ")";
  return random.pick(std::vector{"not " + a, a + " and " + b, a + " or " + b, a + " xor " + b,
                                 a + " iff " + b, "if " + a + " then " + b, "count(" + a + ", " + b + ") = 0",
                                 "Bob says " + a});
}

TEST(WiderWording, ClaimsWithOneWordingHaveOneMeaningInEveryLanguage) {
  std::map<std::string, std::vector<Solution>> meanings;
  Random random(1);
  for (int trial = 0; trial < 600; ++trial) {
    Puzzle puzzle = puzzle_from(island + random_claim(random, 2) + "\n");
    const std::vector<Solution> meaning = brute_force(puzzle);
    for (const std::string& language : words::languages()) {
      puzzle.language = language;
      const std::string text = statement_prose(puzzle, puzzle.statements[0]);
      ASSERT_EQ(meanings.emplace(text, meaning).first->second, meaning) << text;
    }
  }
}

}  // namespace
}  // namespace cluec
