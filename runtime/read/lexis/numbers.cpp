#include "runtime/read/lexis/numbers.h"

#include <optional>
#include <string>

#include "compiler/numerals.h"
#include "grammar/text/unicode.h"
#include "runtime/read/lexis/word_lists.h"

namespace cluec::reading {
namespace {

/// Well below the language's limit, which leaves room for "million" and for a change of unit.
constexpr std::size_t longest_numeral = 14;
constexpr int minutes_an_hour = 60;
constexpr int half_a_day = 12 * minutes_an_hour;

std::size_t digits_at(std::string_view text, std::size_t at) {
  std::size_t end = at;
  while (end < text.size() && is_digit(text[end])) ++end;
  return end - at;
}

std::optional<Rational> listed_number(std::string_view list, std::string_view word) {
  const auto value = listed_value(list, word);
  return value ? spelled_number(*value) : std::nullopt;
}

void read_number_word(Token& token) {
  for (const auto& [list, kind] :
       {std::pair("cardinal", Token::Kind::cardinal), std::pair("ordinal", Token::Kind::ordinal),
        std::pair("time of day", Token::Kind::time)}) {
    if (const auto number = listed_number(list, token.word)) {
      token.kind = kind;
      return set_number(token, *number);
    }
  }
}

/// "9", "9.30" or "9:30" before "am", "pm" or "o'clock".
bool join_time(Token& token, std::string_view suffix) {
  if (suffix != "am" && suffix != "pm" && suffix != "o'clock") return false;
  const bool is_spelled = token.kind == Token::Kind::cardinal && !is_digit(token.word[0]);
  const auto minutes = clock_minutes((is_spelled ? token.stem : token.word) + (suffix == "pm" ? "pm" : "am"));
  if (!minutes) return false;
  token.kind = Token::Kind::time;
  set_number(token, suffix == "o'clock" && *minutes == 0 ? half_a_day : *minutes);
  return true;
}

/// Takes what continues the number into it, and returns how many tokens that is.
int extend_number(Token& token, Tokens rest) {
  const Token& next = rest[0];
  if (token.kind != Token::Kind::ordinal && join_time(token, next.word)) return 1;
  if (token.kind != Token::Kind::cardinal) return 0;
  if (token.number == 12 && next.kind == Token::Kind::time && !is_digit(next.word[0])) {
    token.kind = next.kind;
    set_number(token, next.number);
    return 1;
  }
  const bool is_k = next.word == "k" && next.begin == token.end;
  if (const auto factor = listed_number("multiplier", is_k ? "thousand" : next.word);
      factor && token.number < 1000) {
    set_number(token, token.number * *factor);
    return 1;
  }
  if (const int length = phrase_length(rest, "and a half")) {
    set_number(token, token.number + Rational(1, 2));
    return length;
  }
  const bool are_spelled = !is_digit(token.word[0]) && next.is_number() && !is_digit(next.word[0]);
  const Int round = next.number < 10 ? 10 : 100;
  if (!are_spelled || next.kind == Token::Kind::time || token.number < 20 ||
      token.number.numerator() % round != 0)
    return 0;
  token.kind = next.kind;
  set_number(token, token.number + next.number);
  return 1;
}

}  // namespace

void set_number(Token& token, const Rational& number) {
  token.number = number;
  token.stem = (token.kind == Token::Kind::time ? ":" : "") + to_string(number);
}

Token number_at(std::string_view text, std::size_t at) {
  const auto continues = [&](std::size_t end, char mark, std::size_t digits) {
    return text.substr(end).starts_with(mark) && digits_at(text, end + 1) == digits;
  };
  std::size_t end = at + digits_at(text, at);
  const bool is_time = continues(end, ':', 2);
  if (is_time) end += 3;
  while (continues(end, ',', 3)) end += 4;
  if (text.substr(end).starts_with('.') && !continues(end, '.', 0)) end += 1 + digits_at(text, end + 1);

  Token token{.word = std::string(text.substr(at, end - at)), .begin = at, .end = end};
  token.stem = token.word;
  const auto number = is_time ? clock_minutes(token.word) : spelled_number(token.word);
  if (!number || token.word.size() > longest_numeral) return token;
  token.kind = is_time ? Token::Kind::time : Token::Kind::cardinal;
  const std::string suffix = fold_case(text.substr(end, 2));
  if ((suffix == "st" || suffix == "nd" || suffix == "rd" || suffix == "th") &&
      !is_word_character(character_at(text, end + 2).code)) {
    token.kind = Token::Kind::ordinal;
    token.end += 2;
  }
  set_number(token, *number);
  return token;
}

std::vector<Token> with_numbers_joined(std::vector<Token> tokens) {
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    // In "1 second faster", it is a unit.
    const bool is_unit = i > 0 && tokens[i].word == "second" && tokens[i - 1].number == 1;
    if (tokens[i].is_word() && !is_unit) read_number_word(tokens[i]);
  }
  std::vector<Token> joined;
  joined.reserve(tokens.size());
  for (std::size_t next = 0; next < tokens.size();) {
    Token token = std::move(tokens[next++]);
    while (token.is_number() && next < tokens.size()) {
      const int taken = extend_number(token, Tokens(tokens).subspan(next));
      if (taken == 0) break;
      next += taken;
      token.end = tokens[next - 1].end;
      token.word += ' ' + tokens[next - 1].word;
    }
    joined.push_back(std::move(token));
  }
  return joined;
}

}  // namespace cluec::reading
