#include "compiler/lowering/wording.h"

#include <fmt/core.h>

#include <algorithm>

#include "grammar/text.h"

namespace cluec {
namespace {

constexpr std::size_t max_quoted_bytes = 100;
constexpr int max_listed = 8;

std::string listed(std::vector<std::string> words, int total, std::string_view conjunction) {
  if (total > max_listed) {
    words.resize(max_listed - 2);
    words.push_back(fmt::format("{} more", total - std::ssize(words)));
  }
  return join_words(words, conjunction);
}

}  // namespace

std::string code(std::string_view text) {
  if (text.size() <= max_quoted_bytes) return fmt::format("`{}`", text);
  std::size_t end = max_quoted_bytes;
  while ((text[end] & 0xc0) == 0x80) --end;  // Never inside a character.
  return fmt::format("`{}…`", text.substr(0, end));
}

std::string some_of(std::vector<std::string> words, std::string_view conjunction) {
  const int total = static_cast<int>(words.size());
  return listed(std::move(words), total, conjunction);
}

std::string some_values(const ValueList& values) {
  std::vector<std::string> words;
  for (int i = 0; i < std::min(values.size(), max_listed); ++i) words.push_back(code(values.at(i).name));
  return listed(std::move(words), values.size(), "or");
}

}  // namespace cluec
