#include "runtime/read/lexis/word_lists.h"

#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "runtime/read/lexis/word_files.h"

namespace cluec::reading {
namespace {

constexpr std::size_t shortest_stem = 3;

struct WordList {
  std::vector<std::string_view> phrases;
  std::unordered_map<std::string_view, std::string_view> values;
};

std::unordered_map<std::string_view, WordList> load_word_lists() {
  std::unordered_map<std::string_view, WordList> lists;
  for (const WordEntry& entry : entries_of(word_file("words.txt"))) {
    WordList& list = lists[entry.name];
    for (const std::string_view piece : pieces_of(entry.text, ",")) {
      const std::size_t sign = piece.find(" = ");
      list.phrases.push_back(piece.substr(0, sign));
      list.values[list.phrases.back()] = sign == std::string_view::npos ? "" : piece.substr(sign + 3);
    }
  }
  return lists;
}

const WordList& list_named(std::string_view name) {
  static const auto lists = load_word_lists();
  return lists.at(name);
}

std::string_view without_plural(std::string_view word) {
  const bool is_plural = word.size() > 2 && word.ends_with('s') && !word.ends_with("ss") &&
                         !word.ends_with("us") && !word.ends_with("is");
  return is_plural ? word.substr(0, word.size() - 1) : word;
}

}  // namespace

std::span<const std::string_view> word_list(std::string_view list) {
  return list_named(list).phrases;
}

bool is_listed(std::string_view list, std::string_view phrase) {
  return list_named(list).values.contains(phrase);
}

std::optional<std::string_view> listed_value(std::string_view list, std::string_view phrase) {
  const auto& values = list_named(list).values;
  const auto found = values.find(phrase);
  return found == values.end() ? std::nullopt : std::optional(found->second);
}

bool is_function_word(std::string_view word) {
  static const auto all = [] {
    std::unordered_set<std::string_view> words;
    for (const char* list : {"determiner", "possessive", "pronoun", "relative", "auxiliary", "preposition",
                             "conjunction", "question word"}) {
      words.insert(word_list(list).begin(), word_list(list).end());
    }
    return words;
  }();
  return all.contains(word);
}

bool is_past_verb(std::string_view word) {
  return (word.size() > 3 && word.ends_with("ed") && !word.ends_with("eed")) || is_listed("past verb", word);
}

std::string stem_of(std::string_view word) {
  static const WordList& irregular = list_named("irregular");
  static const WordList& endings = list_named("ending");
  if (const auto base = irregular.values.find(word); base != irregular.values.end()) word = base->second;
  word = without_plural(word);
  for (const std::string_view ending : endings.phrases) {
    if (word.size() < ending.size() + shortest_stem || !word.ends_with(ending)) continue;
    word.remove_suffix(ending.size());
    break;
  }
  // What is left of "lilies", "lily", "swimming" and "swim" differs only in these last letters.
  while (word.size() > shortest_stem && (word.back() == 'e' || word.back() == 'i' || word.back() == 'y' ||
                                         word.back() == word[word.size() - 2])) {
    if (word.back() >= '0' && word.back() <= '9') break;
    word.remove_suffix(1);
  }
  return std::string(word);
}

}  // namespace cluec::reading
