#include "runtime/score/lexicon.h"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "runtime/words/phrasebook.h"

namespace cluec::scoring {
namespace {

/// Where a phrase is in two lists, the earlier one wins.
constexpr std::array<std::pair<std::string_view, Cue>, 21> cue_lists{{
    {"score.answer", Cue::answer},
    {"score.surrender", Cue::surrender},
    {"score.complement", Cue::complement},
    {"score.concession", Cue::concession},
    {"score.denial", Cue::denial},
    {"score.exclusion", Cue::exclusion},
    {"score.hedge", Cue::hedge},
    {"score.alternative", Cue::alternative},
    {"score.addition", Cue::addition},
    {"score.reason", Cue::reason},
    {"score.relative", Cue::relative},
    {"score.relation", Cue::relation},
    {"score.conjunction", Cue::conjunction},
    {"score.culprit", Cue::culprit},
    {"score.speech", Cue::speech},
    {"score.contrast", Cue::contrast},
    {"score.conclusion", Cue::conclusion},
    {"score.correction", Cue::correction},
    {"score.reference", Cue::reference},
    {"score.everyone", Cue::everyone},
    {"score.filler", Cue::filler},
}};

void add_cues(const words::Phrasebook& book, ReplyWords& all) {
  for (const auto& [list, cue] : cue_lists) {
    for (const std::string_view phrase : book.words(list))
      all.cues.add(phrase_tokens(phrase), static_cast<int>(cue));
  }
}

void add_language(const words::Phrasebook& book, ReplyWords& all) {
  add_cues(book, all);
  for (const std::string_view ending : book.words("score.endings")) all.endings.emplace_back(ending);
  for (const std::string_view word : book.words("score.yes")) all.yes.emplace_back(word);
  for (const std::string_view word : book.words("score.no")) all.no.emplace_back(word);
  for (const std::string_view list : {"score.cardinals", "score.ordinals"}) {
    const auto numbers = book.words(list);
    all.numbers.resize(std::max(all.numbers.size(), numbers.size()));
    for (std::size_t i = 0; i < numbers.size(); ++i) all.numbers[i].emplace_back(numbers[i]);
  }
}

}  // namespace

int Lexicon::add(std::vector<std::string> phrase, int meaning) {
  if (phrase.empty()) return meaning;
  std::vector<Entry>& entries = by_first_token_[phrase[0]];
  const auto known = std::ranges::find(entries, phrase, &Entry::phrase);
  if (known != entries.end()) return known->meaning;
  entries.push_back({std::move(phrase), meaning});
  return meaning;
}

Lexicon::Match Lexicon::match(std::span<const Token> tokens) const {
  Match longest;
  const auto entries = by_first_token_.find(tokens[0].text);
  if (entries == by_first_token_.end()) return longest;
  for (const auto& [phrase, meaning] : entries->second) {
    if (phrase.size() <= longest.length || phrase.size() > tokens.size()) continue;
    if (std::ranges::equal(phrase, tokens.first(phrase.size()), {}, {}, &Token::text))
      longest = {meaning, phrase.size()};
  }
  return longest;
}

const ReplyWords& reply_words(std::string_view language) {
  static const auto by_language = [] {
    std::map<std::string, ReplyWords, std::less<>> all;
    for (const std::string& code : words::languages()) {
      add_language(words::phrasebook(code), all[code]);
      if (code != "en") add_language(words::phrasebook(), all[code]);
      for (const std::string& other : words::languages()) {
        if (other != code && other != "en") add_cues(words::phrasebook(other), all[code]);
      }
    }
    return all;
  }();
  const auto found = by_language.find(language);
  return found == by_language.end() ? by_language.at("en") : found->second;
}

}  // namespace cluec::scoring
