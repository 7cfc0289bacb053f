#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grammar/parse.h"
#include "grammar/text/source.h"

namespace cluec {

// clang-format off
enum class TokenKind : std::uint8_t {
  number,
  word,

  // Keywords that count only in their own place, and are plain words elsewhere.
  category, positions, circle, pool, set, cycle, group, phrase, unknown, given, define,
  puzzle, story, setup, language, flag, candidates, ask, expect, repeat, end,
  from, step, times, nothing, every, some,
  abs, min, max, count, idx, distance, offset,

  // Reserved words. `does not`, `do not` and `did not` before `know` are one token, like their short forms.
  is, are, not_, and_, or_, xor_, iff, if_, then, either, neither, nor, of, by, in, as, mod, where,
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
  /// The keyword that it spells. Where that yields to names, `kind` is `word` until the line shows otherwise.
  TokenKind keyword = kind;
  std::uint8_t relation = 0;  // An index into the spellings.
  bool has_stop : 1 = false;  // A word with a full stop right after its span.
  bool grouped : 1 = false;   // A word that starts like `1,200`.
};

class TokenSet {
 public:
  constexpr TokenSet(std::initializer_list<TokenKind> kinds) {
    for (const TokenKind kind : kinds) members_[static_cast<std::size_t>(kind)] = true;
  }

  constexpr bool has(TokenKind kind) const { return members_[static_cast<std::size_t>(kind)]; }

  constexpr TokenSet operator|(TokenSet other) const {
    for (std::size_t i = 0; i < members_.size(); ++i) other.members_[i] |= members_[i];
    return other;
  }

 private:
  std::array<bool, 128> members_{};
};

namespace token_sets {

using enum TokenKind;

/// The keywords that start a declaration with a colon.
inline constexpr TokenSet list_keywords{category, positions, circle,  pool,  set,   cycle,
                                        group,    phrase,    unknown, given, define};
inline constexpr TokenSet line_keywords =
    list_keywords | TokenSet{puzzle, story, setup, language, flag, candidates, ask, expect, repeat};
inline constexpr TokenSet functions{abs, min, max, count, idx, distance, offset};
inline constexpr TokenSet name_words =
    line_keywords | functions | TokenSet{number, word, end, from, step, times, nothing, every, some};

inline constexpr TokenSet connectives{and_, or_, xor_, iff};
inline constexpr TokenSet relations{infix_relation, chain_relation, postfix_relation, ternary_relation,
                                    call_relation};
inline constexpr TokenSet reserved_words =
    connectives | relations | TokenSet{is,    are,  not_,     if_,     then, either, neither, nor,
                                       of,    by,   in,       as,      mod,  where,  says,    sees,
                                       knows, knew, does_not, did_not, that, whether};

inline constexpr TokenSet comparisons{equal, not_equal, less, at_most, greater, at_least};
inline constexpr TokenSet operators = comparisons | TokenSet{plus, minus, star, slash};
inline constexpr TokenSet separators{dots, colon, comma};

}  // namespace token_sets

/// Whether it can be part of a name without quotes.
constexpr bool is_name_word(TokenKind kind) {
  return token_sets::name_words.has(kind);
}

constexpr bool is_reserved(TokenKind kind) {
  return token_sets::reserved_words.has(kind);
}

constexpr bool is_relation(TokenKind kind) {
  return token_sets::relations.has(kind);
}

constexpr bool is_function(TokenKind kind) {
  return token_sets::functions.has(kind);
}

constexpr bool is_comparison(TokenKind kind) {
  return token_sets::comparisons.has(kind);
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
  int label_length = 0;  // How many tokens a label such as `4.` or `4)` takes.

  std::string_view text(Span span) const { return source.substr(span.begin, span.end - span.begin); }
  std::string_view text(const Token& token) const { return text(token.span); }
  std::string_view text(const Token& from, const Token& to) const {
    return text(Span{from.span.begin, to.span.end});
  }
  const Token* first() const { return tokens.data(); }
  const Token* last() const { return &tokens.back(); }
  const Token* after_label() const { return first() + label_length; }
  /// Whether a word of a name comes just before this token.
  bool follows_name_word(const Token* token) const;
  /// The first word of the name that ends just before this token, which is the token itself if none does.
  const Token* start_of_name_before(const Token* token) const;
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
  bool yields_to_names = false;  // Files that use it as a name are older than the keyword.
};

/// Every keyword and reserved word but the relations, in lower case.
std::span<const Keyword> keywords();

/// The token for a word: a keyword, a relation or a plain word.
Token classify_word(std::string_view text, RelationSpellings relations);

}  // namespace cluec
