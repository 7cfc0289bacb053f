#include "runtime/read/lexis/idioms.h"

#include <algorithm>
#include <map>
#include <string_view>

#include "runtime/read/lexis/word_files.h"

namespace cluec::reading {
namespace {

struct IdiomSlot {
  std::vector<std::string_view> words;
  bool is_optional = false;

  bool takes(const Token& token) const {
    if (words[0] == "N") return token.is_number();
    return words[0] == "_" ? token.is_word() : std::ranges::count(words, token.word) > 0;
  }
};

struct Idiom {
  std::vector<IdiomSlot> slots;
  std::vector<std::string_view> replacement;
};

/// By their first word, and then in the order of the file.
std::multimap<std::string_view, Idiom> load_idioms() {
  std::multimap<std::string_view, Idiom> idioms;
  for (const std::string_view line : pieces_of(word_file("idioms.txt"), "\n")) {
    if (line.empty() || line.starts_with('#')) continue;
    const std::vector<std::string_view> sides = pieces_of(line, "=>");
    Idiom idiom{.replacement = words_of(sides.at(1))};
    for (std::string_view slot : words_of(sides[0])) {
      const bool is_optional = slot.ends_with('?');
      slot.remove_suffix(is_optional);
      idiom.slots.push_back({pieces_of(slot, "|"), is_optional});
    }
    for (const std::string_view first : idiom.slots[0].words) idioms.emplace(first, idiom);
  }
  return idioms;
}

std::optional<Paraphrase> paraphrase_by(const Idiom& idiom, Tokens tokens) {
  Paraphrase paraphrase;
  std::vector<const Token*> taken;
  for (const IdiomSlot& slot : idiom.slots) {
    const bool fits = paraphrase.length < std::ssize(tokens) && slot.takes(tokens[paraphrase.length]);
    if (!fits && !slot.is_optional) return std::nullopt;
    taken.push_back(fits ? &tokens[paraphrase.length++] : nullptr);
  }
  for (const std::string_view word : idiom.replacement) {
    if (word.starts_with('$')) {
      if (const Token* kept = taken.at(word[1] - '1')) paraphrase.tokens.push_back(*kept);
      continue;
    }
    Token& token = paraphrase.tokens.emplace_back(tokens_of(word).at(0));
    token.begin = tokens[0].begin;
    token.end = tokens[paraphrase.length - 1].end;
  }
  return paraphrase;
}

}  // namespace

std::optional<Paraphrase> paraphrase_at(Tokens tokens) {
  static const auto idioms = load_idioms();
  for (auto [entry, end] = idioms.equal_range(tokens[0].is_number() ? "N" : std::string_view(tokens[0].word));
       entry != end; ++entry) {
    if (std::optional<Paraphrase> paraphrase = paraphrase_by(entry->second, tokens)) return paraphrase;
  }
  return std::nullopt;
}

}  // namespace cluec::reading
