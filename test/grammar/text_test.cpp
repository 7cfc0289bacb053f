#include "grammar/text/text.h"

#include <gmock/gmock.h>

#include "compiler/relations.h"
#include "grammar/literal.h"
#include "grammar/text/formatted.h"
#include "outline.h"
#include "runtime/support/random.h"

namespace cluec {
namespace {

TEST(NameKey, IgnoresCaseFormSpacesStopsAndQuoteStyle) {
  EXPECT_EQ(name_key(" Mr.  SMITH\tJr. "), "mr smith jr");
  EXPECT_EQ(name_key("ZOE\u0308\u00A0O’Hara."), name_key("Zoë o'hara"));
  EXPECT_EQ(name_key("Ｂｒｏｗｎ"), "brown");
  EXPECT_EQ(name_key("Straße"), name_key("STRASSE"));
  EXPECT_EQ(name_key("hip\u2011hop “x”"), "hip-hop \"x\"");
}

TEST(NameKey, KeepsWhatTellsNamesApart) {
  EXPECT_NE(name_key("Zoë"), name_key("Zoe"));
  EXPECT_NE(name_key("1.5"), name_key("15"));
  EXPECT_NE(name_key("x²"), name_key("x2"));
  EXPECT_NE(name_key("."), name_key(".."));
}

TEST(Text, MeasuresColumns) {
  EXPECT_EQ(display_width("a東京e\u0308"), 6);
}

TEST(Text, ShowsControlCharacters) {
  EXPECT_EQ(printable("é\x1b\n\u009B\xFF"), "é\\x1b\\x0a\\u009b\\xff");
}

TEST(Text, AbridgesToOneShortLine) {
  EXPECT_EQ(abridged("a \n  b"), "a b");
  EXPECT_EQ(abridged(std::string(100, 'a')), std::string(60, 'a') + "…");
}

TEST(Text, SuggestsOnlyCloseNames) {
  const std::vector<std::string> names{"red", "Green", "colour", "x"};
  EXPECT_EQ(closest_name("gren", names), "Green");
  EXPECT_EQ(closest_name("rde", names), "red");
  EXPECT_EQ(closest_name("COLOR", names), "colour");
  EXPECT_EQ(closest_name("blue", names), std::nullopt);
  EXPECT_EQ(closest_name("y", names), std::nullopt);
}

TEST(Text, JoinsWords) {
  const std::vector<std::string> words{"a", "b", "c"};
  EXPECT_EQ(join_words(words, "or"), "a, b or c");
  EXPECT_EQ(join_words(std::span(words).first(1), "or"), "a");
}

TEST(Formatted, FillsInNumbersAndTexts) {
  EXPECT_EQ(formatted("{:.2f} {} {:>5}", 1.5, 1234, joined(std::vector{"a", "b"}, "+")), "1.50 1234   a+b");
  EXPECT_EQ(formatted_by("{who}!", fmt::arg("who", "Ann")), "Ann!");
}

TEST(LeadingNumber, GivesItsValueAndLength) {
  const auto number = leading_number("-$1,250.5/month");
  ASSERT_TRUE(number);
  EXPECT_EQ(number->digits, -12505);
  EXPECT_EQ(number->decimals, 1);
  EXPECT_EQ(number->length, 9);
  EXPECT_EQ(leading_number("1,2345")->length, 1);
  EXPECT_EQ(leading_number("1..5")->length, 1);
  EXPECT_FALSE(leading_number("$x"));
}

TEST(NameSource, QuotesOnlyWhatNeedsIt) {
  for (const char* name : {"Pall Mall", "Mr. Lee", "9:30am", "$4.50", "-3", "count", "O'Hara"}) {
    EXPECT_EQ(name_source(name, relation_spellings()), name);
  }
  for (const char* name :
       {"B+", "Rock and Roll", "before", "C#", "1,200", "end", "ask me", "1. FC", "Inc.", ""}) {
    EXPECT_EQ(name_source(name, relation_spellings()), quote(name));
  }
}

TEST(NameSource, ReadsBackAsTheSameNameAnywhere) {
  const std::vector<std::string> pieces{
      "a",    "é",    "1",     "200",      " ",      " ",     "-",      ".",       ",",   ":",
      "'",    "\"",   "”",     "\\",       "#",      "$",     "%",      "is",      "end", "ask",
      "flag", "some", "count", "category", "repeat", "times", "puzzle", "is_left", "_of"};
  Random random(1);
  for (int trial = 0; trial < 3000; ++trial) {
    std::string name;
    for (int i = random.below(5); i >= 0; --i) name += pieces[random.below(static_cast<int>(pieces.size()))];
    if (name_key(name).empty()) continue;
    const std::string written = name_source(name, relation_spellings());
    const Parsed result = parse_puzzle(source_of(formatted("unknown u: {0}, {0}\n{0} is {0}\n{0}", written)),
                                       relation_spellings());
    ASSERT_TRUE(result.diagnostics.empty()) << written;
    ASSERT_EQ(result.tree.text(result.tree.lines[0].values().at(1)), name);
    for (const Syntax& side : result.tree.lines[1].body.operands) ASSERT_EQ(result.tree.text(side), name);
    ASSERT_EQ(result.tree.text(result.tree.lines[2].body), name);
  }
}

}  // namespace
}  // namespace cluec
