#include <gmock/gmock.h>

#include <set>

#include "compiler/relations.h"
#include "grammar/token.h"
#include "test/support/program.h"

namespace cluec {
namespace {

std::set<std::string> parser_words() {
  std::set<std::string> words{"does", "do", "did"};
  // The parser reads these as any other call.
  words.insert({"sum", "each", "could", "must", "least", "greatest"});
  for (const Keyword& keyword : keywords()) words.emplace(keyword.word);
  for (const RelationSpelling& relation : relation_spellings()) words.emplace(relation.word);
  return words;
}

/// Both files list their keywords as alternatives in patterns, so these are the words beside a `|`.
std::set<std::string> highlighted_words(const std::string& file) {
  constexpr std::string_view any_apostrophe = "['’]";
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz_'";
  std::string text = read_file(project_path("grammar/editors/" + file));
  for (std::size_t at; (at = text.find(any_apostrophe)) != std::string::npos;)
    text.replace(at, any_apostrophe.size(), "'");
  std::set<std::string> words;
  for (std::size_t begin = 0; (begin = text.find_first_of(letters, begin + 1)) != std::string::npos;) {
    const std::size_t end = text.find_first_not_of(letters, begin);
    if (text[begin - 1] == '|' || text[end] == '|') words.insert(text.substr(begin, end - begin));
    begin = end;
  }
  return words;
}

TEST(Editors, VimHighlightsTheWordsOfTheParser) {
  EXPECT_EQ(highlighted_words("vim/syntax/cluec.vim"), parser_words());
}

TEST(Editors, TextMateHighlightsTheWordsOfTheParser) {
  EXPECT_EQ(highlighted_words("cluec.tmLanguage.json"), parser_words());
}

}  // namespace
}  // namespace cluec
