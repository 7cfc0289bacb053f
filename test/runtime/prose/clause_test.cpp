#include <gmock/gmock.h>

#include <map>

#include "runtime/report/prose/prose.h"
#include "runtime/support/random.h"
#include "test/runtime/prose/wording.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

constexpr const char* street = R"(
positions house: 1..4
category name: Ann, Bob, Cy, Dee
category colour: red, blue, green, white
category drink: tea, milk, cola, beer
category pet: cat, dog, owl, eel
phrase pet: "the {} owner"
group women: Ann, Dee
)";

constexpr const char* numbers = "unknown x, y, z: 1..9\nflag P, Q, R\n";

TEST(Clause, SamenessTakesItsVerbFromThePhrase) {
  expect_wording(street, {{"tea is Ann", "Ann drinks tea."},
                          {"cat is not tea", "The cat owner does not drink tea."},
                          {"Ann is cat", "Ann is the cat owner."},
                          {"house 3 is milk", "The person who drinks milk is in house 3."},
                          {"red is Bob", "Bob is in the red house."},
                          {"red is not house 1", "The red house is not house 1."},
                          {"Ann != cat", "Ann is not the cat owner."},
                          {"Ann is cat as \"Ann adores cats!\"", "Ann adores cats!"}});
}

TEST(Clause, ACategoryWithNoPhraseIsNamed) {
  expect_wording(
      "category ship: Ark, Bounty, Cutty\ncategory cargo: salt, rum, silk\ncategory ports: Hull, Rye, Cork\n",
      {{"Ark is salt", "Ark's cargo is salt."},
       {"Hull is not rum", "The ship whose port is Hull does not have rum as its cargo."},
       {"Ark is neither rum nor silk", "Ark has neither rum nor silk as its cargo."},
       {"idx(rum by ports) - idx(Ark by ports) = 1",
        "(The place of the ship whose cargo is rum in order of port) − (Ark's place in order of port) is "
        "1."}});
}

TEST(Clause, AlternativesSayWhetherTheyCanOverlap) {
  expect_wording(
      street,
      {{"Ann is either tea or milk", "Ann drinks either tea or milk."},
       {"Ann is either tea or cat",
        "Ann is either the cat owner or the person who drinks tea, but not both."},
       {"Ann is neither red nor blue", "Ann is in neither the red house nor the blue house."},
       {"Ann is neither red nor cat", "Ann is neither the cat owner nor the person in the red house."},
       {"Ann is_one_of (tea, cat)", "Ann is the cat owner or the person who drinks tea, or both."},
       {"cat is_one_of women", "The cat owner is one of the women."},
       {"not cat is_one_of women", "The cat owner is not one of the women."},
       {"cat is_one_of (women, Bob)", "The cat owner is Ann, Dee or Bob."},
       {"(Ann, cat) are (tea, red)",
        "Of Ann and the cat owner, one drinks tea and the other is in the red house."},
       {"(Ann, Bob, Cy) are (cat, dog, owl)",
        "Ann, Bob and Cy are all different, and in some order they are the cat owner, the dog owner and the "
        "owl owner."},
       {"all_different(Ann, cat, house 2)",
        "Ann, the cat owner and the person in house 2 are three different people."}});
}

TEST(Clause, OrderIsAlwaysDirectOrSomewhere) {
  expect_wording(street,
                 {{"Ann is_left_of Bob", "Ann is somewhere to the left of Bob."},
                  {"Ann is_just_right_of red", "Ann is directly to the right of the red house."},
                  {"red is_just_left_of blue", "The red house is directly to the left of the blue house."},
                  {"not Ann is_right_of cat", "Ann is not anywhere to the right of the cat owner."},
                  {"red is_adjacent_to Bob", "The person in the red house is next to Bob."},
                  {"not Ann is_not_adjacent_to Bob", "Ann is next to Bob."},
                  {"Ann is_between Bob and Cy", "Ann is somewhere between Bob and Cy, in either order."},
                  {"Ann is_just_between Bob and Cy", "Ann is directly between Bob and Cy, in either order."},
                  {"Ann is_at_an_end", "Ann is at one of the two ends."},
                  {"distance(Ann, Bob) = 3", "There are exactly two houses between Ann and Bob."},
                  {"offset(Ann, Bob) = -2", "Bob is exactly two houses to the left of Ann."},
                  {"distance(Ann, Bob) > 1", "The distance from Ann to Bob is greater than 1."},
                  {"offset(Ann, Bob) < 2", "The number of steps forward from Ann to Bob is less than 2."},
                  {"idx(Ann) mod 2 = 1", "Ann's house number is odd."},
                  {"idx(Ann by drink) = 2", "Ann's place in order of drink is 2."},
                  {"Ann just_before Bob by drink", "In order of drink, Ann comes directly before Bob."}});
}

TEST(Clause, OrderSuitsItsCategory) {
  const std::string names = "category name: Ann, Bob, Cy, Dee\n";
  expect_wording("positions floor: 1..4\n" + names, {{"Ann is_below Bob", "Ann is somewhere below Bob."},
                                                     {"Ann is floor 2", "Ann is on floor 2."}});
  expect_wording(
      "positions place: 1st, 2nd, 3rd, 4th\n" + names,
      {{"Ann before Bob", "Ann comes somewhere before Bob."}, {"Ann is 2nd", "Ann is in 2nd place."}});
  expect_wording("circle seat: 1..4\n" + names,
                 {{"distance(Ann, Bob) = 2",
                   "There is exactly one seat between Ann and Bob, going the shorter way round."}});
  expect_wording("category age: 20..23\n" + names,
                 {{"Ann after Bob", "Ann is older than Bob."},
                  {"age of Ann = age of Bob - 1", "Ann is exactly 1 year younger than Bob."}});
  expect_wording("category prices: $1.50, $2.00, $2.50, $3.00\n" + names,
                 {{"Ann before Bob", "Ann has a lower price than Bob."},
                  {"prices of Ann >= 2.5", "Ann's price is at least $2.50."}});
  expect_wording("category time: 9am, 9:30am, 10am, 11am\n" + names,
                 {{"time of Ann = time of Bob + 30", "Ann has a time exactly 30 minutes later than Bob's."},
                  {"time of Ann - time of Bob = 120", "Ann has a time exactly 2 hours later than Bob's."}});
}

TEST(Clause, AComparisonBorrowsTheVerbOfThePhrase) {
  expect_wording(
      R"(category name: Ann, Bob
category price: $5, $10
category time: 9am, 10am
phrase price: "the guest who pays {}"
phrase time: "the guest who arrives at {}"
)",
      {{"Ann before Bob by price", "Ann pays less than Bob."},
       {"price of Ann = price of 9am + 5", "Ann pays exactly $5 more than the guest who arrives at 9am."},
       {"time of Ann > time of Bob", "Ann arrives later than Bob."},
       {"not Ann before Bob by time", "Ann does not arrive earlier than Bob."}});
}

TEST(Clause, ArithmeticBecomesAFormulaOnceItNests) {
  expect_wording(numbers, {{"x + y <= 9", "The sum of x and y is at most 9."},
                           {"x * y != z", "The product of x and y is not equal to z."},
                           {"not x < y", "x is at least y."},
                           {"x / 2 = 3 * y", "x divided by 2 is equal to 3 times y."},
                           {"x - (y - z) = 2 * (x + 1)", "x − (y − z) is equal to 2 × (x + 1)."},
                           {"(x + y) mod 4 = 3", "The remainder when (x + y) is divided by 4 is 3."},
                           {"x mod 3 = 0", "x is a multiple of 3."},
                           {"abs(x - y) = 1", "The gap between x and y is 1."},
                           {"abs(x) + min(x, y) > 2",
                            "(The absolute value of x) + (the smaller of x and y) is greater than 2."},
                           {"max(x, y, z) = 2", "The largest of x, y and z is 2."},
                           {"x is either y or 2", "x is either y or 2, but not both."},
                           {"x is neither y nor 2", "x is neither y nor 2."},
                           {"x is_one_of (1, 2, 4)", "x is 1, 2 or 4."},
                           {"(x, y) are (z, 2)", "Of x and y, which differ, one is z and the other is 2."},
                           {"all_different(x, y, z)", "x, y and z are all different."}});
}

TEST(Clause, LogicShowsItsGrouping) {
  expect_wording(
      numbers,
      {{"P and not Q", "“P” is true, and “Q” is false."},
       {"x = 1 or y = 2", "x is 1, or y is 2, or both."},
       {"x = 1 xor y = 2", "Either x is 1, or y is 2, but not both."},
       {"x = 1 iff y = 2", "x is 1 if and only if y is 2."},
       {"if x = 1 and y = 2 then z = 3", "If x is 1, and y is 2, then z is 3."},
       {"x = 1 and y = 2 or z = 3", "At least one of these is true: x is 1, and y is 2; z is 3."},
       {"x = 1 and (y = 2 or z = 3)", "x is 1. y is 2, or z is 3, or both."},
       {"not (x = 1 and y = 2)", "At most one of these is true: x is 1; y is 2."},
       {"not (x = 1 or y = 2)", "None of these is true: x is 1; y is 2."},
       {"count(x = 1, y = 2, z = 3) >= 2", "At least two of these are true: x is 1; y is 2; z is 3."},
       {"count(P, Q) = x", "The number of true statements among (“P” is true; “Q” is true) is equal to x."}});
}

TEST(Clause, QuantifiersNameWhatTheyRangeOver) {
  expect_wording(
      street, {{"every p in women: p is not tea", "None of the women drinks tea."},
               {"some p in pet: p is red", "At least one person is in the red house."},
               {"every n in 1..2: Ann is not house n", "For every n from 1 to 2, Ann is not in house n."},
               {"count(p in name: p before Bob) = 2", "Exactly two people are somewhere to the left of Bob."},
               {"count(p in name: p before Bob) != 2",
                "The number of people who are somewhere to the left of Bob is not 2."}});
}

TEST(Clause, KnowledgeKeepsItsSpeakerAndTense) {
  expect_wording(std::string(numbers) + "Sam sees x\nPat sees y\n",
                 {{"Sam sees x + y, z", "Sam is secretly told the sum of x and y, and the value of z."},
                  {"Sam sees P", "Sam is secretly told whether “P” is true."},
                  {"Kim sees nothing", "Kim is told no secret."},
                  {"Sam doesn't know", "Sam doesn't know the solution."},
                  {"Sam knows y", "Sam knows the value of y."},
                  {"Sam knows whether y > 2", "Sam knows whether y is greater than 2."},
                  {"(Sam knows that x = 1) and y = 2", "Sam knows that x is 1. y is 2."},
                  {"Sam knows that (x = 1 and y = 2)", "Sam knows that (x is 1, and y is 2)."},
                  {"Sam says I knew that Pat doesn't know",
                   "Sam says, “I knew at the start that Pat didn't know the solution.”"}});
}

std::string random_logic(Random& random, int depth) {
  if (depth == 0 || random.below(5) == 0) return random.below(2) == 0 ? "x = 1" : "y = 1";
  const std::string a = "(" + random_logic(random, depth - 1) + ")";
  const std::string b = "(" + random_logic(random, depth - 1) + ")";
  return random.pick(std::vector{"not " + a, a + " and " + b, a + " or " + b, a + " xor " + b,
                                 a + " iff " + b, "if " + a + " then " + b,
                                 "count(" + a + ", " + b + ") = 1"});
}

TEST(Clause, StatementsWithOneWordingHaveOneMeaning) {
  std::map<std::string, std::vector<Solution>> meanings;
  Random random(1);
  for (int trial = 0; trial < 1000; ++trial) {
    const Puzzle puzzle = puzzle_from("unknown x, y: 0..1\n" + random_logic(random, 2) + "\n");
    const std::string english = statement_prose(puzzle, puzzle.statements[0]);
    const std::vector<Solution> meaning = brute_force(puzzle);
    ASSERT_EQ(meanings.emplace(english, meaning).first->second, meaning) << english;
  }
}

}  // namespace
}  // namespace cluec
