#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cluec::scoring {

struct Token {
  enum class Kind : std::uint8_t {
    word,    // Or one Chinese character, since no spaces show where its words end.
    number,  // Such as "-2.5" or "8:00", without its currency or unit.
    colon,
    pause,  // A comma, a bracket or a dash.
    bar,    // Between the cells of a table.
  };

  Kind kind = Kind::word;
  std::string text;  // In lower case.
  bool is_capitalised = false;
  bool is_tagged = false;  // It stands in \boxed{…} or <answer>…</answer>.
};

struct TokenSentence {
  std::vector<Token> tokens;
  bool is_question = false;
  bool opens_paragraph = true;
  bool opens_tag = false;
  bool ends_with_line = false;  // It has no full stop, so it may go on in the next.
};

/// Visits each sentence, line or table row, without its list marker or its Markdown and LaTeX marks. A full
/// stop after one of the `abbreviations` ends nothing. A sign such as ≠ becomes the word "not".
void for_each_sentence(std::string_view text, std::span<const std::string> abbreviations,
                       const std::function<void(const TokenSentence&)>& visit);

/// The words, numbers and colons of a name or a phrase.
std::vector<std::string> phrase_tokens(std::string_view phrase);

}  // namespace cluec::scoring
