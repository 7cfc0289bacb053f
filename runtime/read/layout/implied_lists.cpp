#include "runtime/read/layout/implied_lists.h"

#include <algorithm>
#include <map>

#include "grammar/limits.h"
#include "runtime/read/lexis/kinds.h"
#include "runtime/read/lexis/lexicon.h"
#include "runtime/read/lexis/word_lists.h"

namespace cluec::reading {
namespace {

bool is_content_word(const Token& token) {
  return token.is_word() && !is_function_word(token.word) && !lexicon().keyword_at({&token, 1});
}

/// How many tokens the proper name at that place takes. Any word has a capital at the start of a sentence,
/// so there it must be the subject of a verb.
int proper_name_length(Tokens tokens, int at) {
  int end = at;
  while (end < std::ssize(tokens) && tokens[end].capital && is_content_word(tokens[end])) ++end;
  if (at > 0 || end == at || end == std::ssize(tokens)) return end - at;
  const std::string& next = tokens[end].word;
  const bool is_subject = is_listed("auxiliary", next) || is_past_verb(next) || next == "and" ||
                          (next.ends_with('s') && !is_function_word(next)) || next == "'s";
  return is_subject ? end - at : 0;
}

class ListGatherer {
 public:
  void read(const Passage& passage) {
    const std::vector<Token> tokens = tokens_of(passage.text);
    for (int at = 0; at < std::ssize(tokens);) {
      const KindWord known = kind_at(Tokens(tokens).subspan(at));
      const int length = std::max(known.length, proper_name_length(tokens, at));
      if (length > 0) add(passage, tokens, at, length, length == known.length ? known.kind : "");
      at += std::max(1, length);
    }
  }

  /// Proper names that are too many for one list are parted by the word that goes with them, as "smokes" goes
  /// with each brand.
  std::vector<List> lists(int rows) {
    for (const auto& [stem, companion] : companions_) {
      const auto is_free = [&](const std::string& name) {
        return std::ranges::count(names_.items, name) > 0;
      };
      if (std::ssize(companion.names) != rows || std::ssize(names_.items) < rows ||
          !std::ranges::all_of(companion.names, is_free))
        continue;
      lists_.push_back({companion.word, companion.names, names_.span});
      std::erase_if(names_.items,
                    [&](const std::string& name) { return std::ranges::count(companion.names, name) > 0; });
    }
    lists_.push_back(names_);
    std::erase_if(lists_, [](const List& list) { return list.items.size() < 2; });
    return std::move(lists_);
  }

 private:
  struct Companion {
    std::string word;
    std::vector<std::string> names;
  };

  void add(const Passage& passage, Tokens tokens, int at, int length, std::string_view kind) {
    std::string key;
    for (const Token& token : tokens.subspan(at, length)) key += token.stem + ' ';
    const std::size_t begin = tokens[at].begin;
    std::string spelling = passage.text.substr(begin, tokens[at + length - 1].end - begin);
    if (at == 0 && length == 1 && !kind.empty() && kind != "nationality") spelling = tokens[0].word;
    const auto [known, is_new] = spellings_.emplace(key, spelling);
    List& list = kind.empty() ? names_ : list_of_kind(kind);
    if (list.items.empty()) list.span = passage.span;
    if (list.items.size() >= max_category_items) return;
    if (is_new) list.items.push_back(spelling);
    if (!kind.empty()) return;
    for (const int near : {at - 1, at + length, at + length + 1}) {
      if (near < 0 || near >= std::ssize(tokens) || !is_content_word(tokens[near]) ||
          is_listed("generic", tokens[near].word))
        continue;
      Companion& companion = companions_[tokens[near].stem];
      if (companion.word.empty() || tokens[near].word.ends_with('s')) companion.word = tokens[near].word;
      if (std::ranges::count(companion.names, known->second) == 0) companion.names.push_back(known->second);
    }
  }

  List& list_of_kind(std::string_view kind) {
    const auto found = std::ranges::find(lists_, kind, &List::heading);
    return found != lists_.end() ? *found : lists_.emplace_back(List{.heading = std::string(kind)});
  }

  std::vector<List> lists_;
  List names_{.heading = "name"};
  std::map<std::string, std::string> spellings_;  // The first of each item, by its stems.
  std::map<std::string, Companion> companions_;   // The words beside proper names, by stem.
};

}  // namespace

std::vector<List> implied_lists(const std::vector<Passage>& passages, int rows) {
  ListGatherer gatherer;
  for (const Passage& passage : passages) gatherer.read(passage);
  return gatherer.lists(rows);
}

}  // namespace cluec::reading
