#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "test/support/program.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

using testing::HasSubstr;

#if defined(__SANITIZE_ADDRESS__)
#define CLUEC_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define CLUEC_SANITIZED
#endif
#endif

// A sanitizer reserves terabytes of address space, and is slow.
#ifdef CLUEC_SANITIZED
constexpr const char* caps = "";
#else
constexpr const char* caps = "ulimit -v 1048576 -t 10; ";
#endif

void expect_refusal(const std::string& text, const std::string& limit) {
  const Sandbox sandbox;
  sandbox.write("big.lp", text);
  const Outcome outcome = sandbox.shell(std::string(caps) + "cluec solve big.lp");
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.err, HasSubstr(limit));
  EXPECT_LT(outcome.err.size(), 1000U);
}

/// `count` pieces, each with its number between `before` and `after`.
std::string numbered(int count, const std::string& before, const std::string& after) {
  std::string text;
  for (int i = 0; i < count; ++i) text.append(before).append(std::to_string(i)).append(after);
  return text;
}

std::string repeated(int count, const std::string& piece) {
  std::string text;
  for (int i = 0; i < count; ++i) text += piece;
  return text;
}

TEST(Limits, ACategoryHasAHundredItems) {
  EXPECT_EQ(puzzle_from("category c: 1..100").rows(), 100);
  expect_refusal("category c: 1..101", "the limit is 100");
  expect_refusal("category c: last" + numbered(100'000, ", i", ""), "the limit is 100");
}

TEST(Limits, AGridHasSixtyFourCategories) {
  EXPECT_EQ(puzzle_from(numbered(64, "category c", ": 1..2\n")).category_count(), 64);
  expect_refusal(numbered(65, "category c", ": 1..2\n"), "the limit is 64");
}

TEST(Limits, APuzzleHasAHundredThousandUnknowns) {
  EXPECT_EQ(puzzle_from(numbered(10'000, "unknown x", ": 1..1000000\n")).unknowns.size(), 10'000U);
  EXPECT_EQ(puzzle_from("flag f(1..100, 1..1000)").unknowns.size(), 100'000U);
  expect_refusal("flag f(1..100, 1..1000)\nflag g", "too many unknowns: the limit is 100,000");
  expect_refusal("flag f(1..60000), g(1..60000)", "too many unknowns: the limit is 100,000");
}

TEST(Limits, AFamilyHasAHundredThousandMembers) {
  const std::string limit = "too many members: the limit is 100,000";
  expect_refusal("flag f(1..100001)", limit);
  expect_refusal("unknown x(1..1000" + repeated(50, ", 1..1000000") + "): 1..2", limit);
  expect_refusal("flag f\ngiven g(1..1000, 1..1000): 1..1000000", limit);
}

TEST(Limits, ASetHasTenThousandMembers) {
  EXPECT_EQ(puzzle_from("set s: 1..10000\nunknown x in s").sets.at(0).values->size(), 10'000);
  expect_refusal("set s: 0..10000\nunknown x in s", "the limit is 10,000");
  expect_refusal("flag f\ncycle c: last" + numbered(10'000, ", m", ""), "the limit is 10,000");
}

/// Definitions d1 to d`count`, each of which is `body` with the one before it for every `@`.
std::string chain_of_definitions(int count, const std::string& body) {
  std::string text = "unknown x: 0..1\ndefine d0(a): a + x\n";
  for (int i = 1; i <= count; ++i) {
    text += "define d" + std::to_string(i) + "(a): ";
    for (const char letter : body) text += letter == '@' ? "d" + std::to_string(i - 1) : std::string{letter};
    text += '\n';
  }
  return text + "d" + std::to_string(count) + "(x) > 0\n";
}

TEST(Limits, DefinitionsCountTowardsNestingAndTerms) {
  EXPECT_EQ(puzzle_from(chain_of_definitions(150, "@(a)")).statements.size(), 1U);
  expect_refusal(chain_of_definitions(5000, "@(a) + 1"), "the limit is 200 levels");
  expect_refusal(chain_of_definitions(40, "@(a) + @(a + 1)"), "10,000,000 terms");
  expect_refusal(chain_of_definitions(40, "@(a + a)"), "10,000,000 terms");
}

TEST(Limits, ARangeHasAMillionValues) {
  EXPECT_LT(
      puzzle_from("unknown x, y: none, 1..1000000\nunknown z: 1..1000000\nx is y\nx = 2 * z").formulas.size(),
      30);
  expect_refusal("unknown x: 0..1000000", "the limit is 1,000,000");
  expect_refusal("flag f\nevery n in 1..999999999999999999: f", "the limit is 1,000,000");
}

TEST(Limits, ABlockIsRepeatedAHundredThousandTimes) {
  EXPECT_EQ(puzzle_from("flag f\nrepeat 100000 times\nf\nend").script.size(), 100'000U);
  expect_refusal("flag f\nrepeat 100001 times\nf\nend", "the limit is 100,000");
  expect_refusal("flag f\nrepeat 1000 times\nrepeat 1000 times\nf\nend\nend", "the limit is 100,000");
}

TEST(Limits, InlineCandidatesHaveAMillionRows) {
  expect_refusal("candidates x\n" + repeated(1'000'001, "1\n") + "end", "1,000,000 rows");
}

TEST(Limits, APuzzleExpandsToTenMillionTerms) {
  const std::string limit = "10,000,000 terms";
  const std::string x = "unknown x: 1..9\n";
  expect_refusal(x + numbered(100, "every n", " in 1..1000000: ") + "x = 1", limit);
  expect_refusal(x + "sum(a in 1..1000, b in 1..1000, c in 1..1000 where a = 0: x) = 1", limit);
  expect_refusal(x + "ask each(a in 1..10000, b in 1..10000: x + a + b)", limit);
  expect_refusal(x + "repeat 100000 times\nevery n in 1..1000: x != n\nend", limit);
  expect_refusal(x + repeated(40, "0 < count(") + "x = 1" + repeated(40, ") < 2"), limit);
  expect_refusal(x + "all_different(x" + repeated(10'000, ", x") + ")", limit);
  expect_refusal(x + numbered(20, "group g", ": 1..1000000\n"), limit);
  expect_refusal("unknown x: 0" + repeated(3000, ", 1..1000000"), limit);
}

TEST(Limits, ArithmeticNeverOverflows) {
  expect_refusal("unknown x: 1..999999\n" + repeated(7, "x * ") + "x = 1", "10^37");
}

TEST(Limits, FlatChainsAreNotNesting) {
  const std::string declarations = "unknown x: 0..1\nflag f\npositions p: a, b\n";
  for (const char* link : {"x + ", "x * ", "x <= "}) {
    EXPECT_EQ(puzzle_from(declarations + repeated(20'000, link) + "1 = 1").statements.size(), 1U) << link;
  }
  for (const char* link : {" / 1", " mod 7", " and f", " or f"}) {
    EXPECT_EQ(puzzle_from(declarations + "1 = x" + repeated(20'000, link)).statements.size(), 1U) << link;
  }
  EXPECT_EQ(puzzle_from(declarations + repeated(20'000, "a before ") + "b").statements.size(), 1U);
  EXPECT_EQ(puzzle_from(declarations + "x = max(x" + numbered(20'000, ", x * ", "") + ")").statements.size(),
            1U);
}

TEST(Limits, AHugeListIsLeftAtItsFirstRepeat) {
  expect_refusal("unknown x: 1" + repeated(500'000, ", 1"), "in this list twice");
}

TEST(Limits, AFileFullOfMistakesIsGivenUp) {
  const Sandbox sandbox;
  sandbox.write("bad.lp", "flag f\n" + numbered(50'000, "g", "\n"));
  const Outcome outcome =
      sandbox.shell(std::string(caps) + "cluec solve bad.lp 2>&1 | grep -c 'unknown name'");
  EXPECT_EQ(outcome.out, "100\n");
}

}  // namespace
}  // namespace cluec
