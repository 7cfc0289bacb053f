#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grammar/parse.h"
#include "grammar/text/source.h"

namespace cluec {

// clang-format off
/// The order matters: see the predicates below.
enum class TokenKind : std::uint8_t {
  number,
  word,

  // Keywords that count only in their own place, and are plain words elsewhere.
  category, positions, circle, group, phrase, unknown,
  puzzle, flag, candidates, ask, expect, repeat, end,
  from, step, times, nothing, every, some,
  abs, min, max, count, idx, distance, offset,

  // Reserved words. `does not`, `do not` and `did not` before `know` are one token, like their short forms.
  is, are, not_, and_, or_, xor_, iff, if_, then, either, neither, nor, of, by, in, as, mod,
  says, sees, knows, knew, does_not, did_not, that, whether,
  infix_relation, chain_relation, postfix_relation, ternary_relation, call_relation,

  plus, minus, star, slash, equal, not_equal, less, at_most, greater, at_least,
  dots, colon, comma, open, close, stop, quoted,

  stray,       // Punctuation that means nothing.
  unclosed,    // A quote and the rest of its line.
  bad_escape,  // A quoted text with an unknown escape.
  line_break,
  finish,  // The end of the statement or of the text.
};
// clang-format on

struct Token {
  Span span;
  TokenKind kind = TokenKind::finish;
  std::uint8_t relation = 0;  // An index into the spellings.
  bool has_stop = false;      // A word with a full stop right after its span.
  bool grouped = false;       // A word that starts like `1,200`.
};

constexpr bool is_within(TokenKind kind, TokenKind first, TokenKind last) {
  return first <= kind && kind <= last;
}

/// Whether it can be part of a name without quotes.
constexpr bool is_name_word(TokenKind kind) {
  return kind <= TokenKind::offset;
}

constexpr bool is_reserved(TokenKind kind) {
  return is_within(kind, TokenKind::is, TokenKind::call_relation);
}

constexpr bool is_relation(TokenKind kind) {
  return is_within(kind, TokenKind::infix_relation, TokenKind::call_relation);
}

constexpr bool is_function(TokenKind kind) {
  return is_within(kind, TokenKind::abs, TokenKind::offset);
}

constexpr bool is_comparison(TokenKind kind) {
  return is_within(kind, TokenKind::equal, TokenKind::at_least);
}

/// Whether it starts a declaration that has a colon.
constexpr bool declares_list(TokenKind kind) {
  return is_within(kind, TokenKind::category, TokenKind::unknown);
}

constexpr bool starts_name(TokenKind kind) {
  return is_name_word(kind) || kind == TokenKind::quoted;
}

constexpr bool starts_value(TokenKind kind) {
  return starts_name(kind) || kind == TokenKind::open || kind == TokenKind::minus;
}

constexpr bool ends_value(TokenKind kind) {
  return starts_name(kind) || kind == TokenKind::close;
}

/// The tokens of one statement or declaration. The last is of kind `finish`.
struct TokenLine {
  std::string_view source;
  RelationSpellings relations;
  std::vector<Token> tokens;

  std::string_view text(Span span) const { return source.substr(span.begin, span.end - span.begin); }
  std::string_view text(const Token& token) const { return text(token.span); }
  std::string_view text(const Token& from, const Token& to) const {
    return text(Span{from.span.begin, to.span.end});
  }
  const Token* first() const { return tokens.data(); }
  const Token* last() const { return &tokens.back(); }
};

/// Thrown for the first fault in a line.
struct SyntaxError {
  Span span;
  std::string message;
  std::string help;
};

struct Keyword {
  std::string_view word;
  TokenKind kind;
};

/// Every keyword and reserved word but the relations, in lower case.
std::span<const Keyword> keywords();

/// The token for a word: a keyword, a relation or a plain word.
Token classify_word(std::string_view text, RelationSpellings relations);

}  // namespace cluec
