#include "grammar/lexer.h"

#include <algorithm>
#include <array>

#include "grammar/literal.h"
#include "grammar/text/text.h"
#include "grammar/text/unicode.h"

namespace cluec {
namespace {

using T = TokenKind;

// Longer spellings come first. The stray ones are other languages' operators, kept whole for the message.
// clang-format off
constexpr auto symbols = std::to_array<Keyword>({
    {",", T::comma}, {"(", T::open}, {")", T::close}, {"...", T::stray}, {"..", T::dots}, {".", T::stop},
    {":", T::colon}, {"<=>", T::stray}, {"<->", T::stray}, {"->", T::stray}, {"=>", T::stray},
    {"=<", T::stray}, {"<>", T::stray}, {"&&", T::stray}, {"||", T::stray}, {"//", T::stray},
    {"/*", T::stray}, {"**", T::stray}, {"==", T::equal}, {"=", T::equal}, {"!=", T::not_equal},
    {"<=", T::at_most}, {"<", T::less}, {">=", T::at_least}, {">", T::greater}, {"+", T::plus},
    {"-", T::minus}, {"*", T::star}, {"/", T::slash}, {"≠", T::not_equal}, {"≤", T::at_most},
    {"≥", T::at_least}, {"−", T::minus}, {"–", T::minus}, {"×", T::star}, {"÷", T::slash},
});
// clang-format on

/// Whether it may end a word that ends in a digit, as in `4.50€`.
bool is_unit_sign(char32_t code) {
  return code == '%' || is_currency(code);
}

}  // namespace

Token Lexer::next() {
  Token token = scan();
  if (token.kind == T::word && (text_[token.span.begin] | 0x20) == 'd') join_negation(token);
  const bool ends_label = in_label_ && token.kind == T::close;
  in_label_ = previous_ == T::line_break && token.kind == T::number;
  // A label is not a value, so the minus in `4. -5 degrees` is a sign.
  previous_ = ends_label || (in_label_ && token.has_stop) ? T::stop : token.kind;
  return token;
}

Token Lexer::next_after(TokenKind before) {
  Token token;
  do {
    previous_ = before;
    token = next();
  } while (token.kind == T::line_break);
  return token;
}

Token Lexer::scan() {
  skip_blanks();
  if (offset_ == text_.size()) return take(T::finish, 0);
  const char32_t first = plain_at(offset_);
  if (first == '\n') return take(T::line_break, 1);
  if (first == '"') return scan_quoted();
  if (is_word_character(first) && !is_digit(first)) return scan_word(0);
  // After a value a minus sign subtracts; elsewhere it is part of the number.
  if (first != '-' || !ends_value(previous_)) {
    if (const auto literal = leading_number(text_.substr(offset_))) {
      Token token = scan_word(literal->length);
      token.grouped = literal->grouped;
      return token;
    }
  }
  // As in `Rock 'n' Roll`. At the start of a name it is more likely the wrong kind of quote.
  const Character mark = character_at(text_, offset_);
  const bool leads_word =
      first == '\'' && previous_ == T::word && is_word_character(plain_at(offset_ + mark.length));
  return leads_word ? scan_word(mark.length) : scan_symbol();
}

void Lexer::skip_blanks() {
  const std::size_t start = offset_;
  offset_ = skip_spaces(text_, offset_);
  if (offset_ == text_.size() || text_[offset_] != '#') return;
  const bool stands_apart = offset_ > start || offset_ == 0 || text_[offset_ - 1] == '\n';
  if (stands_apart && !is_digit(plain_at(offset_ + 1)))
    offset_ = std::min(text_.find('\n', offset_), text_.size());
}

char32_t Lexer::plain_at(std::size_t offset) const {
  const Character character = character_at(text_, offset);
  return character.length > 1 ? plain_punctuation(character.code) : character.code;
}

Token Lexer::take(TokenKind kind, std::size_t length) {
  const auto begin = static_cast<std::uint32_t>(offset_);
  offset_ += length;
  return {{begin, static_cast<std::uint32_t>(offset_)}, kind};
}

Token Lexer::scan_word(std::size_t number_length) {
  const std::size_t length = word_end(offset_ + number_length) - offset_;
  Token token = length == number_length ? Token{{}, T::number}
                                        : classify_word(text_.substr(offset_, length), relations_);
  token.span = take(token.kind, length).span;
  token.has_stop = plain_at(offset_) == '.' && plain_at(offset_ + 1) != '.';
  if (token.has_stop) ++offset_;
  return token;
}

std::size_t Lexer::word_end(std::size_t offset) const {
  while (true) {
    while (offset < text_.size() && is_ascii_alphanumeric(text_[offset])) ++offset;
    const int length = character_at(text_, offset).length;
    const char32_t code = plain_at(offset);
    if (code == ' ' || (!is_word_character(code) && !joins_word(offset, code, plain_at(offset + length))))
      return offset;
    offset += length;
  }
}

/// Whether the mark at this offset belongs to the word that is being read.
bool Lexer::joins_word(std::size_t offset, char32_t mark, char32_t after) const {
  const char before = text_[offset - 1];
  switch (mark) {
    case '\'': return before != '\'';
    case '-': return before != '%' && is_word_character(after);
    case ':': return is_clock_colon(offset);
    // The full stop of `4.Ann` ends a label.
    case '.': return is_word_character(after) && (is_digit(after) || !is_digit(before));
    default: return is_digit(before) && is_unit_sign(mark);
  }
}

/// As in `9:30`, but not in `unknown x1:10..20` or `n in 1..5:10 > n`.
bool Lexer::is_clock_colon(std::size_t offset) const {
  std::size_t hours = offset;
  while (hours > offset_ && is_digit(text_[hours - 1])) --hours;
  const bool has_hours =
      hours < offset && offset - hours <= 2 && (hours == offset_ || !is_ascii_alphanumeric(text_[hours - 1]));
  const bool has_minutes =
      is_digit(plain_at(offset + 1)) && is_digit(plain_at(offset + 2)) && !is_digit(plain_at(offset + 3));
  return has_hours && has_minutes && previous_ != T::dots;
}

void Lexer::join_negation(Token& auxiliary) {
  const std::size_t length = auxiliary.span.end - auxiliary.span.begin;
  if (length > 4) return;
  const std::string key = name_key(text_.substr(auxiliary.span.begin, length));
  if (key != "does" && key != "do" && key != "did") return;
  Lexer ahead = *this;
  ahead.previous_ = T::word;
  const Token negation = ahead.scan();
  if (negation.kind != T::not_) return;
  const std::size_t after_negation = ahead.offset_;
  if (ahead.scan().kind != T::knows) return;
  auxiliary = Token{{auxiliary.span.begin, negation.span.end}, key == "did" ? T::did_not : T::does_not};
  offset_ = after_negation;
}

Token Lexer::scan_quoted() {
  TokenKind kind = T::quoted;
  bool escaped = false;
  std::size_t at = offset_ + character_at(text_, offset_).length;
  while (at < text_.size() && text_[at] != '\n') {
    const char32_t code = plain_at(at);
    at += character_at(text_, at).length;
    if (code == '"' && !escaped) return take(kind, at - offset_);
    if (escaped && code != '"' && code != '\\') kind = T::bad_escape;
    escaped = !escaped && code == '\\';
  }
  return take(T::unclosed, at - offset_);
}

Token Lexer::scan_symbol() {
  const std::string_view rest = text_.substr(offset_);
  for (const Keyword& symbol : symbols) {
    if (rest[0] == symbol.word[0] && rest.starts_with(symbol.word))
      return take(symbol.kind, symbol.word.size());
  }
  return take(T::stray, character_at(text_, offset_).length);
}

}  // namespace cluec
