#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/number.h"

namespace cluec::reading {

/// A word, a number or a mark of punctuation. Hyphens and quotation marks make no token.
struct Token {
  enum class Kind { word, cardinal, ordinal, time, mark };

  Kind kind = Kind::word;
  std::string word;  // In lower case. A contraction is spelled out, and a possessive ending is "'s".
  std::string stem;  // For a number, its digits, however it was written.
  Rational number;   // For a time, the minutes since midnight.
  bool capital = false;
  std::size_t begin = 0;  // Bytes in the text.
  std::size_t end = 0;

  bool is_word() const { return kind == Kind::word; }
  bool is_mark() const { return kind == Kind::mark; }
  bool is_number() const { return !is_word() && !is_mark(); }
};

using Tokens = std::span<const Token>;

/// The text must have plain quotation marks and hyphens. A full stop is a token only between sentences.
std::vector<Token> tokens_of(std::string_view text);

/// Whether the character at `at` is a mark that ends a sentence, unlike that of "Dr." or "J. Smith".
bool ends_sentence(std::string_view text, std::size_t at);

/// How many tokens the phrase takes if they start with it, and otherwise 0.
int phrase_length(Tokens tokens, std::string_view phrase);
/// The same for the longest phrase of a word list.
int listed_length(Tokens tokens, std::string_view list);
/// Whether a phrase of the word list stands anywhere among the tokens.
bool has_listed(Tokens tokens, std::string_view list);

/// The text with plain quotation marks and hyphens, single spaces and no control characters.
std::string plain_text(std::string_view text);

}  // namespace cluec::reading
