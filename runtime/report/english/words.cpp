#include "runtime/report/english/words.h"

#include <algorithm>
#include <array>
#include <utility>

namespace cluec::english {
namespace {

using WordPair = std::pair<std::string_view, std::string_view>;

constexpr std::array<WordPair, 10> irregular_plurals{{{"person", "people"},
                                                      {"child", "children"},
                                                      {"man", "men"},
                                                      {"woman", "women"},
                                                      {"wife", "wives"},
                                                      {"shelf", "shelves"},
                                                      {"foot", "feet"},
                                                      {"hero", "heroes"},
                                                      {"superhero", "superheroes"},
                                                      {"bus", "buses"}}};

constexpr std::string_view unchanging_nouns = "species series aircraft sheep fish deer bacteria news";

bool is_upper(char c) {
  return c >= 'A' && c <= 'Z';
}

bool is_lower(char c) {
  return c >= 'a' && c <= 'z';
}

char to_lower(char c) {
  return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c;
}

bool ends_with_any(std::string_view text, std::initializer_list<std::string_view> endings) {
  return std::ranges::any_of(endings, [&](std::string_view ending) { return text.ends_with(ending); });
}

std::string with_ending(std::string_view text, std::size_t dropped, std::string_view ending = "") {
  return concat({text.substr(0, text.size() - dropped), ending});
}

/// Takes the -s from a plural noun or from a verb.
std::string without_s(std::string_view text) {
  const std::string_view word = last_word(text);
  if (word.size() < 3 || !word.ends_with('s') || ends_with_any(word, {"ss", "us", "is", "ics"})) {
    return std::string(text);
  }
  const bool ends_in_ie = word.size() <= 4 || is_among(word, "movies cookies smoothies calories zombies");
  if (word.ends_with("ies") && !ends_in_ie) return with_ending(text, 3, "y");
  const bool ends_in_es = ends_with_any(word, {"sses", "shes", "ches", "xes"}) || is_among(word, "does goes");
  return with_ending(text, ends_in_es ? 2 : 1);
}

bool starts_with_vowel_sound(std::string_view text) {
  std::string start(text.substr(0, 5));
  std::ranges::transform(start, start.begin(), to_lower);
  for (const char* consonant : {"uni", "use", "uk", "eu", "one"}) {
    if (start.starts_with(consonant)) return false;
  }
  if (start.starts_with("hour") || start.starts_with("heir")) return true;
  return !start.empty() && contains("aeiou8", start.substr(0, 1));
}

}  // namespace

std::string concat(std::initializer_list<std::string_view> parts) {
  std::size_t size = 0;
  for (const std::string_view part : parts) size += part.size();
  std::string text;
  text.reserve(size);
  for (const std::string_view part : parts) text += part;
  return text;
}

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool is_among(std::string_view word, std::string_view words) {
  if (word.empty()) return false;
  for (std::size_t at = words.find(word); at != std::string_view::npos; at = words.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) return true;
  }
  return false;
}

std::string_view first_word(std::string_view text) {
  return text.substr(0, text.find(' '));
}

std::string_view last_word(std::string_view text) {
  return text.substr(text.rfind(' ') + 1);
}

std::string common_noun(std::string_view name) {
  std::string noun;
  for (std::size_t i = 0; i < name.size(); ++i) {
    const bool starts_word = is_upper(name[i]) && i + 1 < name.size() && is_lower(name[i + 1]);
    if (starts_word && i > 0 && is_lower(name[i - 1])) noun += ' ';
    if (starts_word && i > 0 && name[i - 1] == '-') noun.back() = ' ';
    noun += starts_word ? to_lower(name[i]) : name[i];
  }
  return singular(noun);
}

std::string singular(std::string_view noun) {
  const std::string_view word = last_word(noun);
  for (const auto& [one, many] : irregular_plurals) {
    if (word == many) return with_ending(noun, many.size(), one);
  }
  return is_among(word, unchanging_nouns) || is_among(word, "gas lens canvas alias atlas") ? std::string(noun)
                                                                                           : without_s(noun);
}

std::string plural(std::string_view noun) {
  const std::string_view word = last_word(noun);
  for (const auto& [one, many] : irregular_plurals) {
    if (word == one) return with_ending(noun, one.size(), many);
  }
  if (is_among(word, unchanging_nouns)) return std::string(noun);
  if (word.ends_with('y') && !ends_with_any(word, {"ay", "ey", "oy", "uy"}))
    return with_ending(noun, 1, "ies");
  return concat({noun, ends_with_any(word, {"s", "sh", "ch", "x"}) ? "es" : "s"});
}

bool is_plural(std::string_view noun) {
  return singular(noun) != noun;
}

std::string with_article(std::string_view noun) {
  return concat({starts_with_vowel_sound(noun) ? "an " : "a ", noun});
}

std::string number_word(int number) {
  constexpr std::array words{"zero",  "one",   "two",  "three", "four",   "five",  "six",
                             "seven", "eight", "nine", "ten",   "eleven", "twelve"};
  return number >= 0 && number < static_cast<int>(words.size()) ? words[number] : std::to_string(number);
}

std::string counted(int number, std::string_view noun) {
  return concat({number_word(number), " ", number == 1 ? std::string(noun) : plural(noun)});
}

std::string denial_of(std::string_view predicate) {
  const std::string_view verb = first_word(predicate);
  const std::string_view rest = predicate.substr(verb.size());
  for (const char* scope_changer : {" and ", " or ", " not ", " no ", ","}) {
    if (contains(rest, scope_changer)) return "";
  }
  if (is_among(verb, "is was will must")) return concat({verb, " not", rest});
  if (verb == "can") return concat({"cannot", rest});
  if (verb == "has") {
    const std::string_view next = first_word(rest.substr(rest.empty() ? 0 : 1));
    // Otherwise it may be an auxiliary, as in "has won".
    return is_among(next, "a an the {}") ? concat({"does not have", rest}) : "";
  }
  const std::string base = without_s(verb);
  if (base == verb || is_among(verb, "always sometimes perhaps nowadays")) return "";
  return concat({"does not ", base, rest});
}

std::string fill(std::string_view pattern, std::string_view text) {
  std::string result;
  result.reserve(pattern.size() + text.size());
  for (std::size_t slot = pattern.find("{}"); slot != std::string_view::npos; slot = pattern.find("{}")) {
    result += pattern.substr(0, slot);
    const bool follows_a = result == "a " || result.ends_with(" a ");
    if (follows_a && starts_with_vowel_sound(text)) result.insert(result.size() - 1, 1, 'n');
    result += text;
    pattern.remove_prefix(slot + 2);
  }
  return result += pattern;
}

std::string quoted_if_needed(std::string_view name) {
  bool needed = contains(name, ", ") || contains(name, ";") || contains(name, "(");
  for (const char* word : {"and", "or", "nor", "not", "is", "if", "then", "either", "neither"}) {
    needed = needed || is_among(word, name);
  }
  return needed ? concat({"“", name, "”"}) : std::string(name);
}

std::string listed(std::span<const std::string> entries, std::string_view conjunction) {
  if (entries.size() < 2) return joined(entries, "");
  const bool nested =
      std::ranges::any_of(entries, [](const auto& entry) { return contains(entry, " and "); });
  return concat({joined(entries.first(entries.size() - 1), ", "), nested ? ", " : " ", conjunction, " ",
                 entries.back()});
}

std::string capitalised(std::string text) {
  const std::size_t start = text.find_first_not_of('(');
  if (start == std::string::npos || !is_lower(text[start])) return text;
  const std::string_view word = first_word(std::string_view(text).substr(start));
  const std::string_view stem = word.substr(0, word.find_first_of("',"));
  const bool is_symbol = stem.size() <= 2 && !is_among(stem, "an at if in it no of on to");
  const bool is_styled =
      std::ranges::any_of(stem, [](char c) { return is_upper(c) || (c >= '0' && c <= '9'); });
  if (!is_symbol && !is_styled) text[start] = static_cast<char>(text[start] - 'a' + 'A');
  return text;
}

std::string sentence(std::string clause) {
  clause = capitalised(std::move(clause));
  if (!clause.ends_with('.') && !clause.ends_with(".”")) clause += '.';
  return clause;
}

}  // namespace cluec::english
