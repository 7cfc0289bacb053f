#include <gmock/gmock.h>

#include <set>
#include <string>

#include "grammar/text/formatted.h"
#include "runtime/words/phrasebook.h"
#include "test/support/program.h"

namespace cluec {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr const char* three_pets = R"(puzzle "Pets"
category owner: Ann, Bob, Cy
category pet: cat, dog, owl
1. Ann is cat
2. Bob is not dog
ask pet of Ann
)";

std::string markdown_of(const std::string& puzzle, const std::string& option) {
  return Sandbox().cluec({"render", "-", "--format", "markdown", option}, puzzle).out;
}

TEST(Book, OneCallMixesThemesAndRisesInDifficulty) {
  const Sandbox sandbox;
  sandbox.shell(
      "cluec generate --count 6 --seed 1 --theme any --size 3x3..4x3 --difficulty easy,medium "
      "--format markdown --title Rain >book.md");
  EXPECT_THAT(sandbox.read("book.md"),
              testing::StartsWith("# Rain\n\n6 logic puzzles · From easy to medium\n"));
  const std::string contents = "grep '^| [0-9]' book.md | cut -d'|' ";
  EXPECT_EQ(sandbox.shell(contents + "-f4 | uniq").out, " easy \n medium \n");
  EXPECT_GT(std::stoi(sandbox.shell(contents + "-f3 | sort -u | wc -l").out), 3);
}

TEST(Book, TablesComeAloneAndAWalkThroughGoesPastTheQuestion) {
  const std::string table = "| owner | pet |\n|---|---|\n| Ann | cat |\n| Bob | owl |\n| Cy | dog |\n";
  const std::string alone = markdown_of(three_pets, "--tables");
  const std::string walked = markdown_of(three_pets, "--answers");
  EXPECT_THAT(alone, HasSubstr(table));
  ASSERT_THAT(walked, testing::StartsWith(alone));
  EXPECT_THAT(walked.substr(alone.size()), AllOf(HasSubstr("\n1. "), HasSubstr("\n2. "), HasSubstr("Cy")));
}

TEST(Book, TheKeyWordsAFamilysMembersAndGivesNoAnswerTwice) {
  const std::string markdown = markdown_of(R"(set person: Ann, Bob
flag tall(person)
phrase tall: "{} is lofty"
tall(Ann) and not tall(Bob)
ask tall(Bob) as "And Bob?"
)",
                                           "--tables");
  EXPECT_THAT(markdown, testing::EndsWith("## Solution\n\nAnn is lofty: **true**\n\nAnd Bob? **No**\n"));
}

TEST(Book, MarkdownKeepsAWritersTextAndNumbers) {
  const std::string markdown = markdown_of(R"(puzzle "# *Pets*"
story "1. A <b>day</b> out"
category owner: "A|B", Bob
category pet: cat, dog
3. Bob is dog as "- [one](two)."
7. Bob is not cat as "_three_"
)",
                                           "--tables");
  EXPECT_THAT(markdown, AllOf(HasSubstr(R"(# \# \*Pets\*)"), HasSubstr(R"(1\. A \<b\>day\</b\> out)"),
                              HasSubstr(R"(3. \- \[one\](two))"), HasSubstr(R"(7) \_three\_)"),
                              HasSubstr(R"(| A\|B | cat |)")));
}

TEST(Book, NoFormatCarriesACharacterThatSteersOrBreaksIt) {
  for (const std::string raw :
       {"\xc2\x9b", "\xe2\x80\xae", "\xef\xbf\xbe"}) {  // NOLINT(misc-misleading-bidirectional)
    const std::string name = "\"p" + raw + "q\"";
    const std::string puzzle = formatted(
        "puzzle {0}\nstory {0}\ncategory a: {0}, r\ncategory b: s, t\nr is s as {0}\nask a of t\n", name);
    for (const char* format : {"html", "markdown", "text"}) {
      const Outcome outcome =
          Sandbox().cluec({"render", "-", "--format", format, "--answers", "--title", name}, puzzle);
      EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
      EXPECT_THAT(outcome.out, Not(HasSubstr(raw))) << format;
    }
  }
}

TEST(Book, EveryLanguageHasAllTheWordsOfThePage) {
  const auto keys_of = [](const char* language) {
    std::set<std::string> keys;
    for (const words::Template& entry : words::phrasebook(language).templates()) {
      if (entry.key.starts_with("page.") || entry.key.starts_with("book.")) keys.emplace(entry.key);
    }
    return keys;
  };
  EXPECT_THAT(keys_of("en"), testing::Contains("page.tool.hint"));
  for (const char* language : {"de", "es", "zh"}) EXPECT_EQ(keys_of(language), keys_of("en")) << language;
}

}  // namespace
}  // namespace cluec
