#include "grammar/literal.h"

#include <algorithm>

#include "grammar/lexer.h"
#include "grammar/limits.h"
#include "grammar/text/unicode.h"

namespace cluec {
namespace {

class NumberScanner {
 public:
  explicit NumberScanner(std::string_view text) : text_(text) {}

  std::optional<NumberLiteral> scan() {
    bool negative = skip_minus();
    if (skip_if(is_currency(character_at(text_, at_).code)) && !negative) negative = skip_minus();
    const std::size_t first = at_;
    read_digits();
    if (at_ == first) return std::nullopt;
    if (at_ - first <= 3 && text_[first] != '0') read_thousands();
    if (byte_at(at_) == '.' && is_digit(byte_at(at_ + 1))) read_decimals();
    skip_if(byte_at(at_) == '%');
    if (negative) number_.digits = -number_.digits;
    number_.length = at_;
    return number_;
  }

 private:
  char byte_at(std::size_t offset) const { return offset < text_.size() ? text_[offset] : '\0'; }

  bool skip_if(bool wanted) {
    if (wanted) at_ += character_at(text_, at_).length;
    return wanted;
  }

  bool skip_minus() { return skip_if(plain_punctuation(character_at(text_, at_).code) == '-'); }

  void read_digits() {
    for (; is_digit(byte_at(at_)); ++at_) {
      if (number_.digits > 0 || text_[at_] != '0') ++significant_;
      number_.too_long |= significant_ > max_number_digits;
      if (!number_.too_long) number_.digits = number_.digits * 10 + (text_[at_] - '0');
    }
  }

  bool is_at_group() const {
    return byte_at(at_) == ',' && is_digit(byte_at(at_ + 1)) && is_digit(byte_at(at_ + 2)) &&
           is_digit(byte_at(at_ + 3)) && !is_digit(byte_at(at_ + 4));
  }

  void read_thousands() {
    while (skip_if(is_at_group())) {
      number_.grouped = true;
      read_digits();
    }
  }

  void read_decimals() {
    const std::size_t first = ++at_;
    read_digits();
    number_.decimals = static_cast<int>(at_ - first);
    number_.too_long |= number_.decimals > max_number_digits;
  }

  std::string_view text_;
  std::size_t at_ = 0;
  int significant_ = 0;
  NumberLiteral number_;
};

/// Whether a name that starts with this word could be taken for something else in some place.
bool misleads_at_start(const Token& token) {
  using enum TokenKind;
  static constexpr TokenSet keywords{flag, candidates, ask, expect, repeat, end, from, nothing};
  return keywords.has(token.kind) || (token.kind == number && token.has_stop);
}

bool needs_quotes(std::string_view name, RelationSpellings relations) {
  Lexer lexer(name, relations);
  for (std::size_t expected = 0;;) {
    const Token token = lexer.next();
    if (!is_name_word(token.kind) || token.grouped || token.span.begin != expected) return true;
    if (expected == 0 && misleads_at_start(token)) return true;
    if (token.span.end == name.size())
      return token.kind == TokenKind::number && expected == 0 && leading_number(name)->too_long;
    expected = token.span.end + (token.has_stop ? 2 : 1);
    if (expected > name.size() || name[expected - 1] != ' ') return true;
  }
}

std::string unquote(std::string_view written) {
  std::string text;
  for (std::size_t at = character_at(written, 0).length; at < written.size();) {
    if (plain_punctuation(character_at(written, at).code) == '"') break;
    if (written[at] == '\\') ++at;
    const int length = character_at(written, at).length;
    text += written.substr(at, length);
    at += length;
  }
  return text;
}

/// Inside parentheses, line breaks and comments may come between the words of a name.
std::string with_single_spaces(std::string_view written) {
  std::string text;
  for (std::size_t at = 0; at < written.size();) {
    const Character next = character_at(written, at);
    const bool is_blank = next.code == '\n' || next.code == '#' || is_space(next.code);
    if (!is_blank) text += written.substr(at, next.length);
    if (is_blank && !text.ends_with(' ')) text += ' ';
    at = next.code == '#' ? written.find('\n', at) : at + next.length;
  }
  return text;
}

}  // namespace

std::optional<NumberLiteral> leading_number(std::string_view text) {
  return NumberScanner(text).scan();
}

std::string literal_text(std::string_view written) {
  if (std::all_of(written.begin(), written.end(), is_ascii_alphanumeric)) return std::string(written);
  const bool is_quoted = plain_punctuation(character_at(written, 0).code) == '"';
  return is_quoted ? unquote(written) : with_single_spaces(written);
}

std::string quote(std::string_view text) {
  const auto is_plain = [](char byte) { return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\'; };
  std::string quoted = "\"";
  quoted.reserve(text.size() + 2);
  for (std::size_t at = 0; at < text.size();) {
    if (is_plain(text[at])) {
      quoted += text[at++];
      continue;
    }
    const Character next = character_at(text, at);
    if (next.code == '\\' || plain_punctuation(next.code) == '"') quoted += '\\';
    quoted += next.code == '\n' || next.code == '\r' ? " " : text.substr(at, next.length);
    at += next.length;
  }
  quoted += '"';
  return quoted;
}

std::string name_source(std::string_view name, RelationSpellings relations) {
  return needs_quotes(name, relations) ? quote(name) : std::string(name);
}

}  // namespace cluec
