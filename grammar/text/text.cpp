#include "grammar/text/text.h"

#include <algorithm>
#include <numeric>
#include <vector>

#include "grammar/text/formatted.h"
#include "grammar/text/unicode.h"

namespace cluec {
namespace {

bool is_ascii(std::string_view text) {
  return std::all_of(text.begin(), text.end(), [](char byte) { return (byte & 0x80) == 0; });
}

std::string with_plain_punctuation(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size();) {
    const Character next = character_at(text, at);
    append_character(plain, is_space(next.code) ? ' ' : plain_punctuation(next.code));
    at += next.length;
  }
  return plain;
}

void drop_stop_after_word(std::string& key) {
  if (key.size() < 2 || key.back() != '.') return;
  const auto before = static_cast<unsigned char>(key[key.size() - 2]);
  if (before >= 0x80 || is_ascii_alphanumeric(before)) key.pop_back();
}

/// Lowers ASCII letters and drops spare spaces and full stops, which is all that most names need.
std::string tidy_words(std::string_view text) {
  std::string key;
  bool after_space = false;
  for (const char byte : text) {
    if (byte == ' ' || (byte >= '\t' && byte <= '\r')) {
      after_space = !key.empty();
      continue;
    }
    if (after_space) {
      drop_stop_after_word(key);
      key += ' ';
      after_space = false;
    }
    key += ascii_lower(byte);
  }
  drop_stop_after_word(key);
  return key;
}

/// Controls, the marks that reorder or break a line, and the two code points that XML forbids.
bool steers_terminal(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069) || code == 0xFFFE || code == 0xFFFF;
}

std::u32string key_characters(std::string_view name) {
  const std::string key = name_key(name);
  std::u32string codes;
  for (std::size_t at = 0; at < key.size();) {
    const Character next = character_at(key, at);
    codes += next.code;
    at += next.length;
  }
  return codes;
}

/// Insertions, deletions, changes and swaps of neighbours; anything above `most` once it is past that.
std::size_t edit_distance(const std::u32string& a, const std::u32string& b, std::size_t most) {
  if (a.size() > b.size() + most || b.size() > a.size() + most) return most + 1;
  std::vector<std::size_t> older(b.size() + 1), old(b.size() + 1), row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    std::swap(older, old);
    std::swap(old, row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
      if (swapped) row[j] = std::min(row[j], older[j - 2] + 1);
    }
    if (*std::min_element(row.begin(), row.end()) > most) return most + 1;
  }
  return row.back();
}

}  // namespace

std::string name_key(std::string_view name) {
  return is_ascii(name) ? tidy_words(name) : tidy_words(fold_case(with_plain_punctuation(name)));
}

int display_width(std::string_view text) {
  int width = 0;
  for (std::size_t at = 0; at < text.size();) {
    const Character next = character_at(text, at);
    width += character_width(next.code);
    at += next.length;
  }
  return width;
}

std::string printable(std::string_view text) {
  const auto plain_end = std::ranges::find_if(text, [](char byte) { return byte < ' ' || byte > '~'; });
  std::string shown(text.begin(), plain_end);
  for (std::size_t at = shown.size(); at < text.size();) {
    const Character next = character_at(text, at);
    if (!next.valid) {
      shown += formatted("\\x{:02x}", static_cast<unsigned char>(text[at]));
    } else if (next.code == '\t') {
      shown += ' ';
    } else if (steers_terminal(next.code)) {
      const auto code = static_cast<unsigned>(next.code);
      shown += code < 0x80 ? formatted("\\x{:02x}", code) : formatted("\\u{:04x}", code);
    } else {
      shown += text.substr(at, next.length);
    }
    at += next.length;
  }
  return shown;
}

std::string abridged(std::string_view text) {
  constexpr int most_characters = 60;
  std::string brief;
  std::size_t at = 0;
  for (int count = 0; at < text.size() && count < most_characters;) {
    const Character next = character_at(text, at);
    const bool is_blank = next.code == '\n' || is_space(next.code);
    if (!is_blank || !brief.ends_with(' ')) {
      brief += is_blank ? " " : text.substr(at, next.length);
      ++count;
    }
    at += next.length;
  }
  return at < text.size() ? brief + "…" : brief;
}

std::optional<std::string> closest_name(std::string_view typed, std::span<const std::string> candidates) {
  constexpr std::size_t longest_compared = 100;
  const std::u32string wanted = key_characters(typed);
  if (wanted.size() > longest_compared) return std::nullopt;
  std::size_t most = std::min<std::size_t>(wanted.size() / 3, 3);
  std::optional<std::string> best;
  for (const std::string& candidate : candidates) {
    const std::size_t distance = edit_distance(wanted, key_characters(candidate), most);
    if (distance > most) continue;
    best = candidate;
    if (distance == 0) break;
    most = distance - 1;
  }
  return best;
}

std::string join_words(std::span<const std::string> words, std::string_view conjunction) {
  std::string joined;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i > 0) joined += i + 1 < words.size() ? ", " : formatted(" {} ", conjunction);
    joined += words[i];
  }
  return joined;
}

}  // namespace cluec
