#include "runtime/score/sentences.h"

#include <algorithm>
#include <functional>
#include <unordered_set>
#include <utility>

#include "runtime/score/clauses.h"

namespace cluec::scoring {
namespace {

std::size_t hash_of_words(std::span<const Token> tokens) {
  std::size_t hash = 0;
  for (const Token& token : tokens) {
    if (!token.text.empty()) hash = mixed_hash(hash, std::hash<std::string>()(token.text));
  }
  return hash;
}

/// Follows a reply from sentence to sentence.
class SentenceCollector {
 public:
  explicit SentenceCollector(const Task& task) : task_(task) {
    for_each_sentence(task.text, task.abbreviations,
                      [&](const TokenSentence& sentence) { echoes_.insert(hash_of_words(sentence.tokens)); });
  }

  void add(const TokenSentence& source) {
    const bool ends_list = source.opens_paragraph && !is_lead_in_;
    ReadSentence read =
        read_clauses(task_, source, std::exchange(awaits_answer_, false), ends_list ? Doubt() : doubt_);
    Sentence& sentence = read.sentence;
    doubt_ = source.ends_with_line ? read.doubt : Doubt();
    is_lead_in_ = sentence.clauses.empty();
    if (drops_as_echo(source, sentence)) return;
    has_given_up_ = read.gives_up || (has_given_up_ && sentence.clauses.empty());
    gap_.opens_paragraph = gap_.opens_paragraph || source.opens_paragraph;
    gap_.follows_correction = gap_.follows_correction || read.corrects;
    if (source.opens_tag || read.opens_with_label) has_empty_marker_ = true;
    if (sentence.clauses.empty()) {
      awaits_answer_ = read.ends_in_marker;
      if (read.ends_in_denial && sentence.is_bare && gap_.words_before == 0 && !sentences_.empty())
        sentences_.back().is_withdrawn = true;
      gap_.words_before += std::ranges::count(source.tokens, Token::Kind::word, &Token::kind);
      gap_.follows_alternative = gap_.follows_alternative || sentence.offers_alternative;
      return;
    }
    if (std::ranges::any_of(sentence.clauses, &Clause::is_marked) || !source.opens_tag)
      has_empty_marker_ = false;
    sentence.words_before = gap_.words_before;
    sentence.opens_paragraph = gap_.opens_paragraph;
    sentence.follows_correction = gap_.follows_correction;
    sentence.follows_alternative = gap_.follows_alternative || read.adds;
    sentences_.push_back(std::move(sentence));
    gap_ = {};
  }

  std::vector<Sentence> finish() {
    if (has_empty_marker_ || has_given_up_) sentences_.clear();
    return std::move(sentences_);
  }

 private:
  /// The puzzle's own sentence, perhaps after a label such as "Clue 3:".
  bool is_echo(std::span<const Token> tokens) const {
    if (echoes_.contains(hash_of_words(tokens))) return true;
    const Lexicon::Match cue = task_.words->cues.match(tokens);
    if (cue.length == 0 || static_cast<Cue>(cue.meaning) != Cue::reference) return false;
    const auto colon = std::ranges::find(tokens, Token::Kind::colon, &Token::kind);
    return colon != tokens.end() && echoes_.contains(hash_of_words({colon + 1, tokens.end()}));
  }

  bool is_option(const Clause& first) const { return first.only_names && task_.names[first.names[0]].choice; }

  /// One bare line of the puzzle, such as "(B) Elena", is a fair answer. Two in a row are its list again.
  bool drops_as_echo(const TokenSentence& source, const Sentence& sentence) {
    const bool echoes = is_echo(source.tokens);
    const bool is_entry =
        echoes && !sentence.clauses.empty() && (sentence.is_bare || is_option(sentence.clauses[0]));
    entries_in_a_row_ = !is_entry ? 0 : source.opens_paragraph ? 1 : entries_in_a_row_ + 1;
    if (entries_in_a_row_ == 2) sentences_.pop_back();
    return entries_in_a_row_ > 1 || (echoes && !is_entry && !sentence.is_bare);
  }

  const Task& task_;
  std::unordered_set<std::size_t> echoes_;
  std::vector<Sentence> sentences_;
  Sentence gap_;  // What has happened since the last of them.
  bool awaits_answer_ = false;
  bool has_empty_marker_ = false;
  bool has_given_up_ = false;
  Doubt doubt_;              // On the next line.
  bool is_lead_in_ = false;  // The last line named nothing.
  int entries_in_a_row_ = 0;
};

}  // namespace

std::vector<Sentence> read_sentences(const Task& task, std::string_view reply) {
  SentenceCollector collector(task);
  for_each_sentence(reply, task.abbreviations,
                    [&](const TokenSentence& sentence) { collector.add(sentence); });
  return collector.finish();
}

}  // namespace cluec::scoring
