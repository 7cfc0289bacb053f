#include "compiler/lowering/wording.h"

#include <algorithm>

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"

namespace cluec {
namespace {

constexpr int max_listed = 8;

std::string listed(std::vector<std::string> words, int total, std::string_view conjunction) {
  if (total > max_listed) {
    words.resize(max_listed - 2);
    words.push_back(formatted("{} more", total - std::ssize(words)));
  }
  return join_words(words, conjunction);
}

}  // namespace

std::string code(std::string_view text) {
  return formatted("`{}`", abridged(text));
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
