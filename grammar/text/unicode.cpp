#include "grammar/text/unicode.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

namespace cluec {
namespace {

constexpr char32_t replacement_character = 0xFFFD;

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

utf8proc_category_t category_of(char32_t code) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(code));
}

/// Joiners and the soft hyphen, which belong to the word that they are in.
bool is_joiner(char32_t code) {
  return code == 0x200C || code == 0x200D || code == 0x2060 || code == 0xAD;
}

/// Sorting combining marks takes quadratic time, so a run of them that no script has is cut into pieces.
std::size_t normalisable_length(std::string_view text) {
  constexpr int longest_run = 64;
  std::size_t offset = 0;
  for (int run = 0; offset < text.size() && run < longest_run;) {
    const Character character = character_at(text, offset);
    if (!character.valid) break;
    const auto category = category_of(character.code);
    const bool is_mark = category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
    run = is_mark || category == UTF8PROC_CATEGORY_CF ? run + 1 : 0;
    offset += character.length;
  }
  return offset;
}

/// East Asian keyboards type `ａ` for `a`. Compatibility forms in general stay apart, as `x²` is not `x2`.
utf8proc_int32_t narrow_letter(utf8proc_int32_t code, void* /*unused*/) {
  const auto wide = static_cast<char32_t>(code);
  const bool is_wide = (wide >= U'Ａ' && wide <= U'Ｚ') || (wide >= U'ａ' && wide <= U'ｚ');
  return is_wide ? code - static_cast<utf8proc_int32_t>(U'ａ' - 'a') : code;
}

void append_folded(std::string& folded, std::string_view text) {
  constexpr int options = UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
  utf8proc_uint8_t* result = nullptr;
  const auto length = utf8proc_map_custom(bytes_of(text), static_cast<utf8proc_ssize_t>(text.size()), &result,
                                          static_cast<utf8proc_option_t>(options), narrow_letter, nullptr);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(result, std::free);
  if (length < 0) throw std::bad_alloc();
  folded.append(reinterpret_cast<const char*>(result), length);
}

}  // namespace

Character multibyte_character_at(std::string_view text, std::size_t offset) {
  utf8proc_int32_t code = 0;
  const auto length =
      utf8proc_iterate(bytes_of(text) + offset, static_cast<utf8proc_ssize_t>(text.size() - offset), &code);
  if (length <= 0) return {replacement_character, 1, false};
  return {static_cast<char32_t>(code), static_cast<int>(length)};
}

void append_character(std::string& text, char32_t code) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data());
  text.append(reinterpret_cast<const char*>(bytes.data()), length);
}

std::size_t count_characters(std::string_view text) {
  return text.size() - std::count_if(text.begin(), text.end(), is_continuation_byte);
}

bool is_wide_word_character(char32_t code) {
  const auto category = category_of(code);
  if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO) return true;
  if (category == UTF8PROC_CATEGORY_SO) return code != replacement_character;
  const bool is_skin_tone = code >= 0x1F3FB && code <= 0x1F3FF;
  return is_skin_tone || is_joiner(code);
}

bool is_wide_space(char32_t code) {
  const auto category = category_of(code);
  if (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP) return true;
  return code == 0x200B || code == 0x200E || code == 0x200F || code == 0xFEFF;
}

char32_t plain_punctuation(char32_t code) {
  switch (code) {
    case U'‘':
    case U'’':
    case U'‚':
    case U'ʼ': return '\'';
    case U'“':
    case U'”':
    case U'„': return '"';
    case U'‐':
    case U'‑':
    case U'–':
    case U'−': return '-';
    default: return code;
  }
}

std::size_t skip_spaces(std::string_view text, std::size_t offset) {
  for (Character next; is_space((next = character_at(text, offset)).code);) offset += next.length;
  return offset;
}

std::string_view trim_spaces(std::string_view text) {
  text.remove_prefix(skip_spaces(text, 0));
  while (!text.empty()) {
    std::size_t last = text.size() - 1;
    while (last > 0 && is_continuation_byte(text[last])) --last;
    if (!is_space(character_at(text, last).code)) break;
    text = text.substr(0, last);
  }
  return text;
}

std::string fold_case(std::string_view text) {
  std::string folded;
  while (!text.empty()) {
    const std::size_t length = normalisable_length(text);
    if (length == 0) {
      folded += text.front();
    } else {
      append_folded(folded, text.substr(0, length));
    }
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return folded;
}

int character_width(char32_t code) {
  return code >= ' ' && code <= '~' ? 1 : utf8proc_charwidth(static_cast<utf8proc_int32_t>(code));
}

}  // namespace cluec
