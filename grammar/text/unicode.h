#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace cluec {

struct Character {
  char32_t code = 0;
  int length = 0;     // In bytes; 0 at the end of the text.
  bool valid = true;  // A byte that is not UTF-8 is read as U+FFFD.
};

Character multibyte_character_at(std::string_view text, std::size_t offset);

[[gnu::always_inline]] inline Character character_at(std::string_view text, std::size_t offset) {
  if (offset >= text.size()) return {};
  const auto byte = static_cast<unsigned char>(text[offset]);
  return byte < 0x80 ? Character{byte, 1} : multibyte_character_at(text, offset);
}

void append_character(std::string& text, char32_t code);
std::size_t count_characters(std::string_view text);

constexpr bool is_continuation_byte(char byte) {
  return (byte & 0xC0) == 0x80;
}

constexpr bool is_digit(char32_t code) {
  return code >= '0' && code <= '9';
}

constexpr bool is_currency(char32_t code) {
  return code == '$' || code == U'€' || code == U'£' || code == U'¥';
}

constexpr char ascii_lower(char byte) {
  return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
}

constexpr bool is_ascii_alphanumeric(char32_t code) {
  return is_digit(code) || ((code | 0x20) >= 'a' && (code | 0x20) <= 'z');
}

/// A letter, mark, digit or picture beyond ASCII.
bool is_wide_word_character(char32_t code);
/// A space of any width, or an invisible mark that editors leave between words.
bool is_wide_space(char32_t code);

inline bool is_word_character(char32_t code) {
  return code < 0x80 ? is_ascii_alphanumeric(code) || code == '_' : is_wide_word_character(code);
}

/// Line breaks are not spaces.
inline bool is_space(char32_t code) {
  return code < 0x80 ? code == ' ' || code == '\t' || code == '\f' || code == '\v' : is_wide_space(code);
}

/// The ASCII character that a typographic quote, apostrophe or dash stands for; any other is left alone.
char32_t plain_punctuation(char32_t code);

/// The offset of the first character from `offset` on that is not a space.
std::size_t skip_spaces(std::string_view text, std::size_t offset);
std::string_view trim_spaces(std::string_view text);

/// Case-folded and in normal form C, without invisible characters.
std::string fold_case(std::string_view text);

/// How many terminal columns the character takes.
int character_width(char32_t code);

}  // namespace cluec
