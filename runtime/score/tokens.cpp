#include "runtime/score/tokens.h"

#include <algorithm>
#include <utility>

#include "grammar/text/unicode.h"

namespace cluec::scoring {
namespace {

bool is_ideograph(char32_t code) {
  return (code >= 0x3040 && code <= 0x9FFF) || (code >= 0xF900 && code <= 0xFAFF);
}

bool is_letter(char32_t code) {
  if (code < 0x80) return is_ascii_alphanumeric(code) && !is_digit(code);
  const bool is_picture = (code >= 0x2190 && code < 0x2C00) || code >= 0x1F000;
  return !is_picture && !is_ideograph(code) && is_wide_word_character(code);
}

bool is_among(char32_t code, std::u32string_view marks) {
  return marks.find(code) != marks.npos;
}

class Tokenizer {
 public:
  Tokenizer(std::string_view text, std::span<const std::string> abbreviations,
            const std::function<void(const TokenSentence&)>& visit)
      : text_(text), abbreviations_(abbreviations), visit_(visit) {}

  void run() {
    start_line();
    while (at_ < text_.size()) {
      const Character next = character_at(text_, at_);
      if (next.code == ' ') {
        ++at_;
      } else if (is_letter(next.code)) {
        read_word();
      } else if (starts_number(next)) {
        read_number();
      } else if (!read_tag()) {
        at_ += next.length;
        read_mark(next);
      }
    }
    end_sentence();
  }

 private:
  char32_t code_at(std::size_t offset) const { return character_at(text_, offset).code; }

  std::size_t end_of_digits(std::size_t offset) const {
    while (is_digit(code_at(offset))) ++offset;
    return offset;
  }

  void add(Token::Kind kind, std::string text = "", bool is_capitalised = false) {
    sentence_.tokens.push_back({kind, std::move(text), is_capitalised, in_answer_tag_ || box_depth_ > 0});
  }

  void end_sentence() {
    if (!sentence_.tokens.empty()) {
      visit_(sentence_);
      sentence_.tokens.clear();
      sentence_.opens_paragraph = sentence_.opens_tag = false;
    }
    sentence_.is_question = sentence_.ends_with_line = in_table_row_ = is_struck_ = false;
  }

  /// Skips the "1." or "2)" of a list, unless it is all that the line has.
  void start_line() {
    at_ = skip_spaces(text_, at_);
    if (code_at(at_) == '\n') sentence_.opens_paragraph = true;
    const std::size_t end = end_of_digits(at_);
    if (end == at_ || !is_among(code_at(end), U".)") || code_at(end + 1) != ' ') return;
    const char32_t following = code_at(skip_spaces(text_, end + 1));
    if (following != 0 && following != '\n') at_ = end + 1;
  }

  void read_word() {
    const std::size_t start = at_;
    bool is_ascii = true;
    for (Character next; is_letter((next = character_at(text_, at_)).code); at_ += next.length)
      is_ascii = is_ascii && next.length == 1;
    const std::string_view word = text_.substr(start, at_ - start);
    if (start > 0 && text_[start - 1] == '\\') return read_latex_command(word);
    std::string folded = is_ascii ? std::string(word) : fold_case(word);
    for (char& byte : folded) byte = ascii_lower(byte);
    const bool is_capitalised = !folded.starts_with(word.substr(0, character_at(word, 0).length));
    add(Token::Kind::word, std::move(folded), is_capitalised);
  }

  /// Most, such as \text, mean nothing.
  void read_latex_command(std::string_view name) {
    for (const std::string_view denial : {"ne", "neq", "neg", "not", "lnot", "cancel"}) {
      if (name == denial) add(Token::Kind::word, "not");
    }
    if (name == "lor" || name == "vee") add(Token::Kind::word, "or");
  }

  bool starts_number(Character next) const {
    if (is_digit(next.code)) return true;
    return is_among(next.code, U"-−") && is_digit(code_at(at_ + next.length)) &&
           (at_ == 0 || !is_ascii_alphanumeric(text_[at_ - 1]));
  }

  /// A comma before three digits groups thousands, and before two it is a decimal mark.
  void read_number() {
    std::string number = is_digit(code_at(at_)) ? "" : "-";
    if (!number.empty()) at_ += character_at(text_, at_).length;
    for (;; ++at_) {
      const std::size_t start = std::exchange(at_, end_of_digits(at_));
      number += text_.substr(start, at_ - start);
      const char32_t mark = code_at(at_);
      const std::size_t digits = end_of_digits(at_ + 1) - (at_ + 1);
      if (mark == ':' && digits == 2) {
        number += ':';
      } else if ((mark == '.' && digits > 0) || (mark == ',' && digits == 2)) {
        number += '.';
      } else if (mark != ',' || digits != 3) {
        break;
      }
    }
    while (number.ends_with('0') && number.find('.') != number.npos) number.pop_back();
    if (number.ends_with('.')) number.pop_back();
    add(Token::Kind::number, std::move(number));
  }

  bool skip(std::string_view markup) {
    if (!std::ranges::equal(text_.substr(at_, markup.size()), markup, {}, ascii_lower)) return false;
    at_ += markup.size();
    return true;
  }

  bool read_tag() {
    if (skip("</answer>")) {
      add(Token::Kind::pause);
      in_answer_tag_ = false;
      return true;
    }
    if (skip("<answer>")) {
      in_answer_tag_ = true;
    } else if (skip("\\boxed{")) {
      ++box_depth_;
    } else {
      return false;
    }
    sentence_.opens_tag = true;
    add(Token::Kind::colon, ":");
    return true;
  }

  bool full_stop_ends_sentence() const {
    const char32_t next = code_at(at_);
    if (in_table_row_ || is_ascii_alphanumeric(next)) return false;
    return sentence_.tokens.empty() || std::ranges::count(abbreviations_, sentence_.tokens.back().text) == 0;
  }

  void read_mark(Character mark) {
    const char32_t code = mark.code;
    if (is_ideograph(code)) {
      add(Token::Kind::word, std::string(text_.substr(at_ - mark.length, mark.length)));
    } else if (is_among(code, U"≠¬❌✗✘") || (code == '!' && skip("="))) {
      add(Token::Kind::word, "not");
    } else if (code == '~' && skip("~")) {
      add(Token::Kind::pause);
      is_struck_ = !is_struck_;
      if (is_struck_) add(Token::Kind::word, "not");
    } else if (code == U'¿') {
      sentence_.is_question = true;
    } else if (code == '\n') {
      sentence_.ends_with_line = true;
      end_sentence();
      start_line();
    } else if (is_among(code, U"?？")) {
      sentence_.is_question = true;
      if (!in_table_row_) end_sentence();
    } else if (is_among(code, U"!！。") || (code == '.' && full_stop_ends_sentence())) {
      end_sentence();
    } else if (code == '|') {
      in_table_row_ = true;
      add(Token::Kind::bar);
    } else if (is_among(code, U":：=")) {
      add(Token::Kind::colon, ":");
    } else if (is_among(code, U",;()—，；、（）")) {
      add(Token::Kind::pause);
    } else if (box_depth_ > 0 && is_among(code, U"{}")) {
      box_depth_ += code == '{' ? 1 : -1;
    }
  }

  std::string_view text_;
  std::span<const std::string> abbreviations_;
  const std::function<void(const TokenSentence&)>& visit_;
  std::size_t at_ = 0;
  TokenSentence sentence_;
  bool in_table_row_ = false;
  bool in_answer_tag_ = false;
  bool is_struck_ = false;  // Between Markdown's ~~ and ~~.
  int box_depth_ = 0;
};

}  // namespace

void for_each_sentence(std::string_view text, std::span<const std::string> abbreviations,
                       const std::function<void(const TokenSentence&)>& visit) {
  Tokenizer(text, abbreviations, visit).run();
}

std::vector<std::string> phrase_tokens(std::string_view phrase) {
  std::vector<std::string> texts;
  for_each_sentence(phrase, {}, [&](const TokenSentence& sentence) {
    for (const Token& token : sentence.tokens) {
      if (!token.text.empty()) texts.push_back(token.text);
    }
  });
  return texts;
}

}  // namespace cluec::scoring
