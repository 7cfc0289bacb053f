#include "runtime/words/text.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace cluec::words {

bool Text::has_tag(std::string_view tag) const {
  return is_among(tag, tags);
}

void Text::add_tag(std::string_view tag) {
  if (!tag.empty() && !has_tag(tag)) tags.append(tags.empty() ? "" : " ").append(tag);
}

const std::string* Text::form(std::string_view name) const {
  const auto found = std::ranges::find(forms, name, &Form::name);
  return found == forms.end() ? nullptr : &found->text;
}

bool is_among(std::string_view word, std::string_view words) {
  if (word.empty()) return false;
  for (std::size_t at = words.find(word); at != std::string_view::npos; at = words.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) return true;
  }
  return false;
}

std::string_view first_word(std::string_view text) {
  return text.substr(0, text.find(' '));
}

std::string_view last_word(std::string_view text) {
  return text.substr(text.rfind(' ') + 1);
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \r\n";
  const std::size_t begin = text.find_first_not_of(blanks);
  return begin == std::string_view::npos ? "" : text.substr(begin, text.find_last_not_of(blanks) + 1 - begin);
}

std::string capitalised(std::string text) {
  for (std::size_t at = 0; at < text.size();) {
    utf8proc_int32_t letter = 0;
    const utf8proc_ssize_t size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(&text[at]),
                                                   static_cast<utf8proc_ssize_t>(text.size() - at), &letter);
    if (size <= 0) break;
    if (letter != U'(' && letter != U'¿' && letter != U'¡') {
      std::array<utf8proc_uint8_t, 4> bytes{};
      const utf8proc_ssize_t new_size = utf8proc_encode_char(utf8proc_totitle(letter), bytes.data());
      text.replace(at, size, reinterpret_cast<const char*>(bytes.data()), new_size);
      break;
    }
    at += size;
  }
  return text;
}

}  // namespace cluec::words
