#include "runtime/read/lexis/kinds.h"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "runtime/read/lexis/word_files.h"
#include "runtime/read/lexis/word_lists.h"

namespace cluec::reading {
namespace {

/// By the stems of their words.
std::unordered_map<std::string, std::string_view> load_kinds() {
  std::unordered_map<std::string, std::string_view> kinds;
  const auto add = [&](std::string_view name, std::string_view kind) {
    std::string key;
    for (const std::string_view word : words_of(name)) key += stem_of(word) + ' ';
    kinds.emplace(key, kind);
  };
  for (const WordEntry& entry : entries_of(word_file("kinds.txt"))) {
    for (const std::string_view name : pieces_of(entry.text, ",")) add(name, entry.name);
  }
  for (const WordEntry& entry : entries_of(word_file("synonyms.txt"))) {
    if (entry.name != "countries") continue;
    for (const std::string_view country : pieces_of(entry.text, ",")) {
      for (const std::string_view name : pieces_of(country, "/")) add(name, "nationality");
    }
  }
  return kinds;
}

}  // namespace

KindWord kind_at(Tokens tokens) {
  static const auto kinds = load_kinds();
  KindWord longest;
  std::string key;
  for (int at = 0; at < std::min<std::ptrdiff_t>(2, std::ssize(tokens)); ++at) {
    key += tokens[at].stem + ' ';
    if (const auto found = kinds.find(key); found != kinds.end()) longest = {found->second, at + 1};
  }
  return longest;
}

std::string_view kind_of_most(std::span<const std::string> items) {
  std::map<std::string_view, std::size_t> counts;
  for (const std::string& item : items) {
    const KindWord word = kind_at(tokens_of(item));
    if (word.length > 0 && ++counts[word.kind] * 2 > items.size()) return word.kind;
  }
  return "";
}

}  // namespace cluec::reading
