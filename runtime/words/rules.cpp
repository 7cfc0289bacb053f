#include "runtime/words/rules.h"

#include <algorithm>
#include <array>

namespace cluec::words {
namespace {

/// The whole text, then what each wildcard matched.
using Captures = std::array<std::string_view, 10>;

bool is_wildcard(char c) {
  return c == '*' || c == '_';
}

/// Takes what stands before the next separator that is outside quotation marks.
std::string_view take_until(std::string_view& text, char separator) {
  bool is_quoted = false;
  std::size_t end = 0;
  for (; end < text.size() && (is_quoted || text[end] != separator); ++end) is_quoted ^= text[end] == '"';
  const std::string_view taken = text.substr(0, end);
  text.remove_prefix(std::min(end + 1, text.size()));
  return taken;
}

/// Whether a pattern's character can stand for that of a text.
bool allows(char pattern, char text) {
  return pattern == text || is_wildcard(pattern);
}

bool fits(std::string_view pattern, std::string_view text, Captures& captures, std::size_t next) {
  std::size_t at = 0;
  for (; at < pattern.size() && !is_wildcard(pattern[at]); ++at) {
    if (at == text.size() || text[at] != pattern[at]) return false;
  }
  if (at == pattern.size()) return at == text.size();
  text.remove_prefix(at);
  const std::size_t longest = pattern[at] == '*' ? text.size() : std::min(text.find(' '), text.size());
  pattern.remove_prefix(at + 1);
  // The last wildcard can have only one length.
  const bool is_last = std::ranges::none_of(pattern, is_wildcard);
  if (pattern.size() > text.size() && is_last) return false;
  for (std::size_t size = is_last ? text.size() - pattern.size() : 0; size <= longest; ++size) {
    if (size < text.size() && !pattern.empty() && !allows(pattern.front(), text[size])) continue;
    captures.at(next) = text.substr(0, size);
    if (fits(pattern, text.substr(size), captures, next + 1)) return true;
  }
  return false;
}

std::string result_of(std::string_view result, const Captures& captures) {
  std::string text;
  for (std::size_t at = result.find('$'); at < result.size() - 1 && !result.empty(); at = result.find('$')) {
    text.append(result.substr(0, at)).append(captures.at(result[at + 1] - '0'));
    result.remove_prefix(at + 2);
  }
  return text.append(result);
}

}  // namespace

std::string_view unquoted(std::string_view text) {
  text = trimmed(text);
  const bool is_quoted = text.size() >= 2 && text.front() == '"' && text.back() == '"';
  return is_quoted ? text.substr(1, text.size() - 2) : text;
}

std::vector<Rule> read_rules(std::string_view text) {
  std::vector<Rule> rules;
  while (!trimmed(text).empty()) {
    std::string_view result = take_until(text, ';');
    std::string_view patterns = take_until(result, '>');
    while (!patterns.empty()) rules.push_back({unquoted(take_until(patterns, '|')), unquoted(result)});
  }
  return rules;
}

std::optional<std::string> apply_rules(std::span<const Rule> rules, std::string_view text,
                                       std::string_view tags, bool is_whole) {
  if (rules.empty()) return std::nullopt;
  Captures captures{text};
  const std::string_view word = is_whole ? text : last_word(text);
  for (const Rule& rule : rules) {
    if (rule.pattern.starts_with('#')) {
      if (is_among(rule.pattern.substr(1), tags)) return result_of(rule.result, captures);
    } else if (!text.empty() && !rule.pattern.empty() && !allows(rule.pattern.back(), text.back())) {
      continue;  // Most rules fail here, which keeps a long word list cheap.
    } else if (rule.pattern == word) {
      return std::string(text.substr(0, text.size() - word.size())) + result_of(rule.result, {word});
    } else if (fits(rule.pattern, text, captures, 1)) {
      return result_of(rule.result, captures);
    }
  }
  return std::nullopt;
}

}  // namespace cluec::words
