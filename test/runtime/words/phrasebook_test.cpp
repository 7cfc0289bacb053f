#include "runtime/words/phrasebook.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <regex>
#include <set>

namespace cluec::words {
namespace {

Phrasebook book_of(std::string_view file) {
  return {"xx", {&file, 1}, &phrasebook()};
}

TEST(Phrasebook, FillsSlotsWithTextsStringsAndNumbers) {
  const Phrasebook book = book_of("# A comment.\nhas = {who} has {n} {what}\n");
  EXPECT_EQ(book.say("has", {{"who", Text("Ann")}, {"n", 3}, {"what", "{who}"}}).plain, "Ann has 3 {who}");
  EXPECT_THROW(book.say("has", {{"who", "Ann"}}), std::logic_error);
  EXPECT_THROW(book.say("lacks"), std::logic_error);
}

TEST(Phrasebook, AnEmptySlotTakesItsSpaceAlong) {
  const Phrasebook book = book_of("three = {a} {b} {c}!\n");
  EXPECT_EQ(book.say("three", {{"a", ""}, {"b", "b"}, {"c", ""}}).plain, "b!");
  EXPECT_EQ(book.say("three", {{"a", "a"}, {"b", ""}, {"c", "c"}}).plain, "a c!");
}

TEST(Phrasebook, ChoosesByNumberTagOrText) {
  const Phrasebook book = book_of(
      "rule count = *11 > many; *1 > one; *2 | *3 | *4 > few\n"
      "houses = {n|0=no houses|one={n} dom|few={n} doma|{n} domov}\n"
      "is = {who} {who|plural=are|I=am|is}\n");
  for (const auto& [n, text] : {std::pair{0, "no houses"}, {21, "21 dom"}, {3, "3 doma"}, {11, "11 domov"}})
    EXPECT_EQ(book.say("houses", {{"n", n}}).plain, text);
  EXPECT_EQ(book.say("is", {{"who", Text("the Patels", "plural")}}).plain, "the Patels are");
  EXPECT_EQ(book.say("is", {{"who", "I"}}).plain, "I am");
  EXPECT_EQ(book.say("is", {{"who", "Ann"}}).plain, "Ann is");
}

TEST(Phrasebook, AFormComesFromTheTextThenAMessageThenRules) {
  const Phrasebook book = book_of(
      "rule plural = *y > $1ies; child > children; * > $0s\n"
      ":the = {it|feminine=die|der} {it}\n"
      "ox = ox\nox:plural = oxen\nox:tags = feminine\n"
      "many = {x:plural:capital}\none = {x:the}\n");
  EXPECT_EQ(book.say("many", {{"x", book.say("ox")}}).plain, "Oxen");
  EXPECT_EQ(book.say("many", {{"x", "élan city"}}).plain, "Élan cities");
  EXPECT_EQ(book.say("many", {{"x", "only child"}}).plain, "Only children");
  EXPECT_EQ(book.say("one", {{"x", book.say("ox")}}).plain, "die ox");
}

TEST(Phrasebook, AListHasTheFormsOfItsEntries) {
  Text doctor("der Arzt");
  doctor.forms.push_back({"dative", "dem Arzt"});
  const Text all = phrasebook("de").list(std::vector{Text("Anna"), doctor, Text("Ben")});
  EXPECT_EQ(all.plain, "Anna, der Arzt und Ben");
  EXPECT_EQ(phrasebook("de").inflect(all, "dative").plain, "Anna, dem Arzt und Ben");
  EXPECT_TRUE(all.has_tag("plural"));
}

TEST(Phrasebook, WordsChangeWhereTheyMeetASlot) {
  EXPECT_EQ(phrasebook("es").list(std::vector{Text("Ana"), Text("Inés")}).plain, "Ana e Inés");
  EXPECT_EQ(phrasebook("de").sentence(Text("der Gast, der Tee trinkt,")), "Der Gast, der Tee trinkt.");
  const Phrasebook book = book_of("join \"a \" = o* > an $0\nkeeps = {who} {verb} a {pet}\n");
  EXPECT_EQ(book.say("keeps", {{"who", "a"}, {"verb", "owns"}, {"pet", "owl"}}).plain, "a owns an owl");
}

TEST(Phrasebook, ASymbolKeepsItsCase) {
  Text symbol("x");
  symbol.keeps_case = true;
  EXPECT_EQ(phrasebook().sentence(phrasebook().list(std::vector{symbol, Text("y")})), "x and y.");
}

TEST(Phrasebook, TheSeedPicksAVariant) {
  const Phrasebook book = book_of("hi = a\nhi:loud = A\nhi = b\nhi = c\nhi:loud = C\n");
  std::set<std::string> seen;
  for (int seed = 1; seed < 40; ++seed) seen.insert(book.inflect(book.say("hi", {}, seed), "loud").plain);
  EXPECT_THAT(seen, testing::ElementsAre("A", "C", "b"));
  EXPECT_EQ(book.say("hi").plain, "a");
}

TEST(Phrasebook, RefusesABadFile) {
  for (const char* file : {"no equals sign\n", "two words = x\n", "a = 1\nb = 2\na = 3\n", "a:form = 1\n"})
    EXPECT_THROW(book_of(file), std::logic_error) << file;
}

struct SlotsUsed {
  std::set<std::string> printed;
  std::set<std::string> mentioned;  // Also those that only choose between words.
};

std::map<std::string_view, SlotsUsed> slots_of(const Phrasebook& book) {
  const std::regex slot(R"(\{(\w+)([:|}]))");
  std::map<std::string_view, SlotsUsed> used;
  for (const Template& line : book.templates()) {
    EXPECT_EQ(std::ranges::count(line.text, '{'), std::ranges::count(line.text, '}')) << line.key;
    SlotsUsed& slots = used[line.key];
    for (std::cregex_iterator at(line.text.data(), line.text.data() + line.text.size(), slot), end; at != end;
         ++at) {
      slots.mentioned.insert((*at)[1]);
      if ((*at)[2] != "|") slots.printed.insert((*at)[1]);
    }
  }
  return used;
}

TEST(Languages, EachHasEveryMessageWithTheSameSlots) {
  ASSERT_THAT(languages(), testing::IsSupersetOf({"de", "en", "es", "zh"}));
  const auto english = slots_of(phrasebook("en"));
  for (const std::string& language : languages()) {
    const auto other = slots_of(phrasebook(language));
    for (const auto& [key, slots] : other) EXPECT_TRUE(english.contains(key)) << "en lacks " << key;
    for (const auto& [key, slots] : english) {
      const auto found = other.find(key);
      if (found == other.end()) {
        ADD_FAILURE() << language << " lacks " << key;
        continue;
      }
      EXPECT_TRUE(std::ranges::includes(found->second.mentioned, slots.printed)) << language << ": " << key;
      EXPECT_TRUE(std::ranges::includes(slots.mentioned, found->second.printed)) << language << ": " << key;
    }
  }
}

}  // namespace
}  // namespace cluec::words
