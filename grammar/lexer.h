#pragma once

#include <cstddef>
#include <string_view>

#include "grammar/token.h"

namespace cluec {

/// Cuts text into tokens, and skips spaces and comments. A copy serves to look ahead.
class Lexer {
 public:
  Lexer(std::string_view text, RelationSpellings relations) : text_(text), relations_(relations) {}

  Token next();
  /// The next token on any line, read as if it came straight after one of kind `before`.
  Token next_after(TokenKind before);

 private:
  Token scan();
  void skip_blanks();
  char32_t plain_at(std::size_t offset) const;
  Token take(TokenKind kind, std::size_t length);

  Token scan_word(std::size_t number_length);
  std::size_t word_end(std::size_t offset) const;
  bool joins_word(std::size_t offset, char32_t mark, char32_t after) const;
  bool is_clock_colon(std::size_t offset) const;
  void join_negation(Token& auxiliary);

  Token scan_quoted();
  Token scan_symbol();

  std::string_view text_;
  RelationSpellings relations_;
  std::size_t offset_ = 0;
  TokenKind previous_ = TokenKind::line_break;
  bool in_label_ = false;  // The last token was a number that starts a statement.
};

}  // namespace cluec
