#include "runtime/read/lexis/tokens.h"

#include <algorithm>
#include <utility>

#include "grammar/text/unicode.h"
#include "runtime/read/lexis/numbers.h"
#include "runtime/read/lexis/word_files.h"
#include "runtime/read/lexis/word_lists.h"

namespace cluec::reading {
namespace {

using Kind = Token::Kind;

bool is_letter_at(std::string_view text, std::size_t at) {
  const char32_t code = character_at(text, at).code;
  return code != '_' && !is_digit(code) && is_word_character(code) && !is_currency(code);
}

std::size_t end_of_letters(std::string_view text, std::size_t at) {
  while (is_letter_at(text, at)) at += character_at(text, at).length;
  return at;
}

std::string lower_case(std::string_view text) {
  if (std::ranges::any_of(text, [](char byte) { return byte & 0x80; })) return fold_case(text);
  std::string lower(text);
  for (char& byte : lower) byte = ascii_lower(byte);
  return lower;
}

bool starts_with_capital(std::string_view text) {
  const std::string_view first = text.substr(0, character_at(text, 0).length);
  return lower_case(first) != first;
}

class Tokeniser {
 public:
  explicit Tokeniser(std::string_view text) : text_(text) {}

  std::vector<Token> run() {
    while (at_ < text_.size()) {
      if (is_letter_at(text_, at_)) {
        read_word();
      } else if (is_digit(text_[at_])) {
        read_digits();
      } else {
        read_mark();
      }
    }
    while (!tokens_.empty() && tokens_.back().word == ".") tokens_.pop_back();
    return with_numbers_joined(std::move(tokens_));
  }

 private:
  void add(Kind kind, std::string word, std::size_t end) {
    std::string stem = kind == Kind::word ? stem_of(word) : word;
    const bool capital = at_ < end && starts_with_capital(text_.substr(at_));
    tokens_.push_back({kind, std::move(word), std::move(stem), 0, capital, at_, end});
    at_ = end;
  }

  void read_word() {
    std::size_t end = end_of_letters(text_, at_);
    // "a.m" and "B.C.E" are one word each, as are "O'Hara" and "isn't".
    const bool is_initial = end == at_ + 1;
    while (is_initial && text_.substr(end).starts_with('.') && end_of_letters(text_, end + 1) == end + 2)
      end += 2;
    while (text_.substr(end).starts_with('\'') && is_letter_at(text_, end + 1))
      end = end_of_letters(text_, end + 1);
    std::string word = lower_case(text_.substr(at_, end - at_));
    std::erase(word, '.');
    if (const auto spelled_out = listed_value("contraction", word)) {
      for (const std::string_view part : words_of(*spelled_out)) add(Kind::word, std::string(part), end);
    } else if (word.size() > 3 && word.ends_with("n't")) {
      add(Kind::word, word.substr(0, word.size() - 3), end - 3);
      add(Kind::word, "not", end);
    } else if (word.ends_with("'s")) {
      add(Kind::word, word.substr(0, word.size() - 2), end - 2);
      add(Kind::word, "'s", end);
    } else {
      add(Kind::word, std::move(word), end);
    }
  }

  /// The digits of "F-150" or "P50" are part of a name, and no number.
  bool continues_name() const {
    if (tokens_.empty() || !tokens_.back().is_word() || !is_letter_at(text_, tokens_.back().begin))
      return false;
    const Token& last = tokens_.back();
    return last.end == at_ || (last.end + 1 == at_ && text_[last.end] == '-' && last.capital);
  }

  void read_digits() {
    const bool is_name = continues_name();
    const bool is_negative = at_ > 0 && text_[at_ - 1] == '-' && (at_ == 1 || text_[at_ - 2] == ' ');
    Token token = number_at(text_, at_);
    if (is_name) token.kind = Kind::word;
    if (is_negative && token.kind == Kind::cardinal) set_number(token, Rational(0) - token.number);
    at_ = token.end;
    tokens_.push_back(std::move(token));
  }

  void read_mark() {
    const auto [code, length, valid] = character_at(text_, at_);
    const std::size_t end = at_ + length;
    const std::string_view rest = text_.substr(at_);
    const bool follows_space = at_ > 0 && text_[at_ - 1] == ' ';
    if (rest.starts_with("!=")) return add(Kind::word, "≠", at_ + 2);
    if (rest.starts_with("'s") && !follows_space && at_ > 0 && !is_letter_at(text_, at_ + 2))
      return add(Kind::word, "'s", at_ + 2);
    if (code == '&') return add(Kind::word, "and", end);
    if (code == U'—' || (follows_space && rest.starts_with("- "))) return add(Kind::mark, "—", end);
    if (rest.starts_with("--")) return add(Kind::mark, "—", at_ + 2);
    if (ends_sentence(text_, at_)) return add(Kind::mark, ".", end);
    const std::string sign(rest.substr(0, length));
    if (std::string_view(",;:()").find(sign) != std::string_view::npos) return add(Kind::mark, sign, end);
    if (is_currency(code) || std::string_view("%=≠<>+*©").find(sign) != std::string_view::npos)
      return add(Kind::word, sign, end);
    at_ = end;
  }

  std::string_view text_;
  std::size_t at_ = 0;
  std::vector<Token> tokens_;
};

}  // namespace

std::vector<Token> tokens_of(std::string_view text) {
  return Tokeniser(text).run();
}

bool ends_sentence(std::string_view text, std::size_t at) {
  if (text[at] != '.' && text[at] != '?' && text[at] != '!') return false;
  std::size_t next = std::min(text.find_first_not_of("\"')", at + 1), text.size());
  if (next < text.size() && text[next] != ' ') return false;
  next = std::min(text.find_first_not_of(" \"'(", next), text.size());
  std::size_t begin = at;
  while (begin > 0 && is_ascii_alphanumeric(text[begin - 1])) --begin;
  const std::string_view last = text.substr(begin, at - begin);
  if (text[at] == '.' && starts_with_capital(last) && is_listed("title", lower_case(last))) return false;
  if (next == text.size()) return true;
  const std::string_view following = text.substr(next, end_of_letters(text, next) - next);
  if (following.empty()) return text[next] != '-';
  // The name of a list may do without a capital.
  if (!starts_with_capital(following))
    return last.size() > 2 && text.substr(next + following.size()).starts_with(": ");
  const bool is_initial = text[at] == '.' && last.size() == 1 && starts_with_capital(last);
  return !is_initial || following.size() == 1 || is_function_word(lower_case(following));
}

int phrase_length(Tokens tokens, std::string_view phrase) {
  int length = 0;
  for (const Token& token : tokens) {
    if (!phrase.starts_with(token.word)) return 0;
    phrase.remove_prefix(token.word.size());
    ++length;
    if (phrase.empty()) return length;
    if (phrase[0] != ' ') return 0;
    phrase.remove_prefix(1);
  }
  return 0;
}

int listed_length(Tokens tokens, std::string_view list) {
  int longest = 0;
  for (const std::string_view phrase : word_list(list))
    longest = std::max(longest, phrase_length(tokens, phrase));
  return longest;
}

bool has_listed(Tokens tokens, std::string_view list) {
  for (; !tokens.empty(); tokens = tokens.subspan(1)) {
    if (listed_length(tokens, list) > 0) return true;
  }
  return false;
}

std::string plain_text(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size();) {
    const Character next = character_at(text, at);
    at += next.length;
    const bool is_control = next.code < ' ' || (next.code >= 0x7F && next.code < 0xA0);
    if (next.code == U'\u00AD') continue;  // A soft hyphen.
    if (!is_control && !is_space(next.code)) {
      append_character(plain, next.code == U'—' ? next.code : plain_punctuation(next.code));
    } else if (!plain.empty() && plain.back() != ' ') {
      plain += ' ';
    }
  }
  if (plain.ends_with(' ')) plain.pop_back();
  return plain;
}

}  // namespace cluec::reading
