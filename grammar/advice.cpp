#include "grammar/advice.h"

#include <algorithm>
#include <array>
#include <vector>

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "grammar/token.h"

namespace cluec {
namespace {

/// In the phrases, `^` and `$` stand for the start and the end of the words, and `|` parts alternatives.
struct Idiom {
  std::string_view phrases;
  std::string_view form;
};

// The first match counts, so narrower phrases come first.
constexpr auto relation_idioms = std::to_array<Idiom>({
    {"next to|adjacent|beside|next door|neighbour|neighbor",
     "`A is_adjacent_to B` or `A is_not_adjacent_to B`"},
    {"just before|directly before|immediately before|right before", "`A just_before B`"},
    {"just after|directly after|immediately after|right after", "`A just_after B`"},
    {"just between|directly between|immediately between", "`B is_just_between A and C`"},
    {"between", "`B is_between A and C`"},
    {"left $|left of", "`A is_left_of B`, or `A is_just_left_of B` for the very next place"},
    {"right $|right of", "`A is_right_of B`, or `A is_just_right_of B` for the very next place"},
    {"above", "`A is_above B`, or `A is_just_above B` for the very next place"},
    {"below", "`A is_below B`, or `A is_just_below B` for the very next place"},
    {"an end|the end|one end|the ends", "`A is_at_an_end`"},
    {"at least", "`>=`"},
    {"at most", "`<=`"},
    {"greater than|more than|bigger than|larger than|higher than",
     "`>`, as in `price of Ann > price of Bob`"},
    {"less than|fewer than|smaller than|lower than", "`<`, as in `price of Ann < price of Bob`"},
    {"than", "`A before B by age`, or compare like `age of A < age of B`"},
    {"different from|different to|isn't|isnt|aren't", "`A is not B`"},
    {"equals|equal to|same as|the same", "`A is B`"},
    {"all different", "`all_different(A, B, C)`"},
});

constexpr auto other_idioms = std::to_array<Idiom>({
    {"^ category|^ positions|^ circle|^ group|^ unknown|^ phrase|^ set|^ cycle|^ pool",
     "a declaration with a colon, like `category colour: red, green, blue`"},
    {"^ puzzle|^ title", "the title in quotes, like `puzzle \"Five houses\"`"},
    {"^ define|^ let", "a definition with a colon, like `define double(n): 2 * n`"},
    {"^ given", "the values after a colon, like `given price of gift: 7, 12, 9`"},
    {"^ story|^ setup", "the text in quotes, like `story \"It was a dark night.\"`"},
    {"^ repeat", "`repeat 3 times`"},
    {"^ ask $|^ who|^ what|^ which|^ where", "a question like `ask colour of Ann`"},
    {"^ flag", "`flag Ann, Bob`, with quotes round any name that has a reserved word"},
    {"doesnt|dont|didnt", "`doesn't know` or `didn't know`, with the apostrophe"},
    {"^ too $|^ now $|^ also $|^ already $|^ yet $|now i|i now|i also|i still|i already",
     "just `I know` or `I don't know`, without words such as `now`, `still` and `too`"},
    {"i am|i'm", "`I is …`, or the speaker's name for `I`"},
    {"see|saw|hears", "`Ann sees x`"},
    {"say|said", "`Ann says …`"},
    {"^ one $|^ any $", "`A is_one_of (B, C, D)`"},
    {"^ even $|^ odd $", "`x mod 2 = 0` for even and `x mod 2 = 1` for odd"},
    {"^ true $|^ false $", "a flag alone for true, and with `not` in front for false"},
    {"plus|minus|divided", "arithmetic with `+`, `-`, `*` and `/`"},
    {"implies|else|unless|otherwise", "`if P then Q`, with a line for each case"},
    {"has|owns|lives|drinks|likes|wears|plays|keeps|eats|smokes|was",
     "`A is B` for any two things that go together"},
    {"^ the|^ an", "names just as they are declared, without `the` or `an`"},
});

bool has_phrase(const std::string& padded_words, std::string_view phrases) {
  for (std::size_t begin = 0; begin < phrases.size();) {
    const std::size_t end = std::min(phrases.find('|', begin), phrases.size());
    if (padded_words.find(formatted(" {} ", phrases.substr(begin, end - begin))) != std::string::npos)
      return true;
    begin = end + 1;
  }
  return false;
}

std::string help_from(std::span<const Idiom> idioms, std::string_view words) {
  const std::string padded = formatted(" ^ {} $ ", name_key(words));
  for (const Idiom& idiom : idioms) {
    if (has_phrase(padded, idiom.phrases)) return formatted("write {}", idiom.form);
  }
  return {};
}

/// A misspelt keyword joins the names beside it into one.
std::string keyword_help(std::string_view words) {
  const std::string key = name_key(words);
  if (key.find(' ') == std::string::npos) return {};
  const std::vector<std::string> known{"before", "after",  "knows",  "whether",    "either",   "neither",
                                       "every",  "expect", "repeat", "candidates", "category", "puzzle"};
  for (std::size_t begin = 0; begin < key.size();) {
    const std::size_t end = std::min(key.find(' ', begin), key.size());
    const std::string word = key.substr(begin, end - begin);
    const auto keyword = closest_name(word, known);
    if (keyword && *keyword != word && keyword->front() == word.front())
      return formatted("did you mean `{}` for `{}`?", *keyword, word);
    begin = end + 1;
  }
  return {};
}

std::vector<std::string> words_of(RelationSpellings relations) {
  std::vector<std::string> words;
  for (const RelationSpelling& relation : relations) words.emplace_back(relation.word);
  return words;
}

}  // namespace

std::string relation_help(std::string_view words) {
  return help_from(relation_idioms, words);
}

std::string english_help(std::string_view words) {
  std::string help = relation_help(words);
  if (help.empty()) help = help_from(other_idioms, words);
  return help.empty() ? keyword_help(words) : help;
}

std::optional<std::string> closest_relation(std::string_view word, RelationSpellings relations) {
  const std::string key = name_key(word);
  const std::vector<std::string> words = words_of(relations);
  if (key.ends_with("next_to"))
    return key.find("not_") == std::string::npos ? "is_adjacent_to" : "is_not_adjacent_to";
  if (key == "is_not") return "is not";
  const bool has_is = key.starts_with("is_");
  const std::string toggled = has_is ? key.substr(3) : "is_" + key;
  if (std::find(words.begin(), words.end(), toggled) != words.end()) return toggled;
  return closest_name(key, words);
}

std::string function_help(std::string_view word, RelationSpellings relations) {
  std::vector<std::string> functions;
  for (const Keyword& keyword : keywords()) {
    if (is_function(keyword.kind)) functions.emplace_back(keyword.word);
  }
  functions.emplace_back("sum");
  auto closest = closest_name(word, functions);
  if (!closest) closest = closest_relation(word, relations);
  if (closest) return formatted("did you mean `{}`?", *closest);
  return formatted("the functions are {}; write `*` to multiply, and `colour of Ann` to look up",
                   join_words(functions, "and"));
}

}  // namespace cluec
