// Sentences that a copy editor would otherwise have to mend.
#include <gmock/gmock.h>

#include "runtime/report/prose/writer.h"
#include "test/runtime/prose/wording.h"

namespace cluec {
namespace {

TEST(Style, AVerbAgreesWithAPluralSubject) {
  const std::string cars = "category car: Audi, Ford\nphrase car: \"the family who drives a {}\"\n";
  for (const char* phrase : {"phrase family: \"the {}\"\n", ""}) {
    expect_wording("positions house: 1..2\ncategory family: Patels, Wongs\n" + cars + phrase,
                   {{"Patels is Ford", "The Patels drive a Ford."},
                    {"Patels is not Audi", "The Patels do not drive an Audi."},
                    {"Wongs is house 1", "The Wongs are in house 1."}});
  }
  expect_wording("category name: James, Thomas\n" + cars, {{"James is Ford", "James drives a Ford."}});
}

TEST(Style, TheArticleSuitsTheItem) {
  for (const auto& [item, said] : {std::pair<std::string, std::string>{"scissors", "scissors"},
                                   {"umbrella", "an umbrella"},
                                   {"ukulele", "a ukulele"},
                                   {"urn", "an urn"},
                                   {"hourglass", "an hourglass"},
                                   {"X-ray", "an X-ray"},
                                   {"size 11", "a size 11"},
                                   {"brown bread", "brown bread"},
                                   {"cup of tea", "a cup of tea"},
                                   {"pair of skis", "a pair of skis"},
                                   {"thermos", "a thermos"}}) {
    expect_wording("category name: Ann, Bob\ncategory tool: whisk, \"" + item +
                       "\"\nphrase tool: \"the cook who brought a {}\"\n",
                   {{"Ann is \"" + item + "\"", "Ann brought " + said + "."}});
  }
}

TEST(Style, TheSetUpCountsNoMassNoun) {
  EXPECT_THAT(puzzle_text(puzzle_from(
                  "category tenant: Ann, Bob\ncategory music: jazz, folk\ncategory pet: cat, dog\n")),
              testing::HasSubstr("No two tenants have the same kind of music or pet."));
}

TEST(Style, AComparisonHasAVerbOfItsOwn) {
  expect_wording(R"(category time: 20 minutes, 25 minutes
category tool: umbrella, whisk
phrase time: "the contestant who baked for {}"
phrase tool: "the contestant who brought a {}"
)",
                 {{"time of umbrella = time of whisk + 5",
                   "The contestant who brought an umbrella baked for exactly 5 minutes longer than the one "
                   "who brought a whisk."}});
  expect_wording(
      R"(category weight: 10 lbs, 15 lbs
category owner: Ms. Ray, Dr. Fox
category breed: pug, akita
phrase weight: "the {} dog"
phrase owner: "{}'s dog"
phrase breed: "the {}"
)",
      {{"weight of Ms. Ray = weight of pug + 5", "Ms. Ray's dog weighs exactly 5 lbs more than the pug."}});
  expect_wording(R"(category year: 1984, 1988
category type: merlot, riesling
category region: Alsace, Savoy
phrase year: "the {} bottle"
phrase type: "the {}"
phrase region: "the wine from {}"
)",
                 {{"year of Savoy < year of riesling",
                   "The wine from Savoy dates from an earlier year than the riesling."}});
  expect_wording(
      "category name: Ann, Bob, Cy\ncategory goals: 1..3\nphrase goals: \"the player who scored {} goals\"\n",
      {{"goals of Ann < goals of Bob", "Ann scored fewer goals than Bob."},
       {"goals of Ann = goals of Bob + 2", "Ann scored exactly 2 more goals than Bob."},
       {"goals of Ann = goals of Bob + 1", "Ann scored exactly 1 more goal than Bob."}});
}

constexpr const char* travellers = R"(positions house: 1..3
category name: Gita, Jade, Kim
category town: Pune, Ripon, York
category goal: Madrid, Oslo, Rome
category companion: aunt, cousin, friend
category colour: red, blue, white
phrase town: "the traveller from {}"
phrase goal: "the traveller flying to {}"
phrase companion: "the traveller who travels with a {}"
)";

TEST(Style, APersonDoesNotReadAsAPlace) {
  expect_wording(
      travellers,
      {{"Oslo is either Pune or Gita",
        "The traveller flying to Oslo is either Gita or the one from Pune, but not both."},
       {"(Ripon, Jade) are (Oslo, Rome)",
        "Of Jade and the traveller from Ripon, one is flying to Oslo and the other is flying to Rome."},
       {"Kim is_between red and York",
        "Kim is somewhere between the traveller from York and the red house, in either order."}});
}

TEST(Style, ADescriptionIsNotRepeated) {
  expect_wording(
      travellers,
      {{"Madrid is neither cousin nor York",
        "Neither the traveller who travels with a cousin nor the one from York is flying to Madrid."},
       {"(Pune, aunt) are (house 1, house 2)",
        "Of the traveller from Pune and the one who travels with an aunt, one is in house 1 and the other is "
        "in house 2."}});
}

TEST(Style, AThingWithNoPhraseIsSomewhere) {
  const Puzzle puzzle = puzzle_from(
      "category suspect: Ash, Birch\ncategory weapon: poison, axe\ncategory room: kitchen, garden\n");
  const ItemId kitchen = 4;
  EXPECT_EQ(prose::Writer(puzzle, prose::Length::brief).row_clause(2, {&kitchen, 1}, true).plain,
            "the poison is in the kitchen");
}

TEST(Style, ACountOfAGroupNeedsNoVariable) {
  expect_wording("unknown a, b, c, d: red, blue\ngroup people: a, b, c, d\n",
                 {{"count(p in people: p is red) = 3", "Exactly three of the people are red."}});
}

TEST(Style, KnowledgeReadsAsSpeech) {
  expect_wording("unknown x, y: 1..3\nunknown thief: Ann, Bob\nSam sees x\n",
                 {{"Sam says I didn't know and I know",
                   "Sam says, “I didn't know the solution at the start, but I know it now.”"},
                  {"Sam doesn't know thief", "Sam doesn't know who the thief is."},
                  {"Sam knows that (if x = 1 then y = 2)", "Sam knows that if x is 1, then y is 2."}});
}

}  // namespace
}  // namespace cluec
