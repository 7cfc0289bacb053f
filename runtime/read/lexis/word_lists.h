#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

// The plain lists of data/words.txt. Words are given in lower case.
namespace cluec::reading {

/// The phrases of a list, in its order. Throws std::logic_error if there is no such list.
std::span<const std::string_view> word_list(std::string_view list);
bool is_listed(std::string_view list, std::string_view phrase);
/// What a list of `phrase = value` gives for the phrase.
std::optional<std::string_view> listed_value(std::string_view list, std::string_view phrase);

/// An article, pronoun, auxiliary, preposition or conjunction.
bool is_function_word(std::string_view word);
bool is_past_verb(std::string_view word);

/// What the forms of a word share, so that "paints", "painting" and "painter" are all "paint".
std::string stem_of(std::string_view word);

}  // namespace cluec::reading
