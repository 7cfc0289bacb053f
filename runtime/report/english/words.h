#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grammar/text/formatted.h"

// English spelling and grammar, with no knowledge of puzzles.
namespace cluec::english {

std::string concat(std::initializer_list<std::string_view> parts);
bool contains(std::string_view text, std::string_view part);
/// Whether `word` is among `words`, which are separated by spaces.
bool is_among(std::string_view word, std::string_view words);
std::string_view first_word(std::string_view text);
std::string_view last_word(std::string_view text);

/// What `text_of` gives for each element.
template <class Range, class Function>
std::vector<std::string> texts_of(const Range& range, Function text_of) {
  std::vector<std::string> texts;
  texts.reserve(std::size(range));
  for (const auto& element : range) texts.push_back(text_of(element));
  return texts;
}

/// A declared name as a common noun: "FavoriteSport" is "favorite sport", and "prices" is "price".
std::string common_noun(std::string_view name);
std::string singular(std::string_view noun);
std::string plural(std::string_view noun);
bool is_plural(std::string_view noun);
/// "a price", "an age".
std::string with_article(std::string_view noun);
/// "two", or digits past twelve.
std::string number_word(int number);
/// "one house", "two houses".
std::string counted(int number, std::string_view noun);

/// The denial of a verb phrase: "drinks tea" gives "does not drink tea". Empty where that is not certain.
std::string denial_of(std::string_view predicate);

/// The pattern with `text` in place of each "{}", and "an" for "a" where the text needs it.
std::string fill(std::string_view pattern, std::string_view text);
/// A name, in quotation marks if its words could be taken for ours.
std::string quoted_if_needed(std::string_view name);
/// "a, b and c", with a comma before the conjunction if an entry has an "and" of its own.
std::string listed(std::span<const std::string> entries, std::string_view conjunction = "and");

/// With a capital first letter, unless the first word is a symbol such as "x" or a name such as "iPad".
std::string capitalised(std::string text);
/// Capitalised, and with a full stop.
std::string sentence(std::string clause);

}  // namespace cluec::english
