#include "runtime/score/sentences.h"

#include <algorithm>
#include <functional>
#include <unordered_set>
#include <utility>

namespace cluec::scoring {
namespace {

std::size_t mixed(std::size_t hash, std::size_t value) {
  return (hash ^ value) * 0x01000193 + 0x9E3779B9;
}

std::size_t hash_of_words(std::span<const Token> tokens) {
  std::size_t hash = 0;
  for (const Token& token : tokens) {
    if (!token.text.empty()) hash = mixed(hash, std::hash<std::string>()(token.text));
  }
  return hash;
}

/// Parts one sentence into clauses, and finds the names and the cues in them.
class ClauseReader {
 public:
  ClauseReader(const Task& task, const TokenSentence& source, bool is_marked)
      : task_(task), tokens_(source.tokens), is_question_(source.is_question) {
    clause_.is_marked = sentence.is_marked = is_marked;
    for (at_ = 0; at_ < tokens_.size();) at_ += read_next();
    start_clause();
    if (std::ranges::any_of(sentence.clauses, &Clause::is_tagged))
      std::erase_if(sentence.clauses, [](const Clause& clause) { return !clause.is_tagged; });
  }

  Sentence sentence;
  bool corrects = false;
  bool adds = false;
  bool only_denies = false;     // A clause denies and names nothing, as "No, it isn't" does.
  bool ends_in_marker = false;  // As "Final answer:" does, so the answer is in the next sentence.
  bool opens_with_label = false;

 private:
  /// Returns how many tokens it took.
  std::size_t read_next() {
    const std::span<const Token> rest = tokens_.subspan(at_);
    const Token& token = rest[0];
    if (token.is_tagged != clause_.is_tagged) cross_tag(token.is_tagged);
    if (token.kind == Token::Kind::colon) return 1;
    if (token.kind == Token::Kind::pause || token.kind == Token::Kind::bar) {
      start_clause();
      if (token.kind == Token::Kind::bar) ++clause_.cell;
      sentence.is_table_row = clause_.cell > 0;
      return 1;
    }
    const Lexicon::Match name = task_.spellings.match(rest);
    const Lexicon::Match cue = task_.words->cues.match(rest);
    ends_in_marker = false;
    if (name.length > cue.length ||
        (name.length > 0 && name.length == cue.length && is_spelled_as(name.meaning))) {
      add_name(name.meaning);
      return name.length;
    }
    if (const std::optional<NameId> letter = cue.length > 1 ? std::nullopt : option_letter()) {
      add_name(*letter);
    } else if (cue.length > 0) {
      return read_cue(static_cast<Cue>(cue.meaning), cue.length);
    } else if (token.kind == Token::Kind::number) {
      if (task_.any_number) add_name(*task_.any_number);
    } else {
      add_word(token.text);
    }
    return 1;
  }

  /// Tells the name "May" from the word "may".
  bool is_spelled_as(NameId name) const {
    const char first = task_.names[name].text[0];
    return tokens_[at_].is_capitalised || first < 'A' || first > 'Z';
  }

  /// A letter that is also a word, as "A" and "I" are, must have no ordinary word after it. A small letter
  /// must also have none before it.
  std::optional<NameId> option_letter() const {
    const Token& token = tokens_[at_];
    const int count = static_cast<int>(task_.choices.size());
    if (token.text.size() != 1 || token.text[0] < 'a' || token.text[0] >= 'a' + count) return std::nullopt;
    const bool is_last = at_ + 1 == tokens_.size() || tokens_[at_ + 1].kind != Token::Kind::word;
    const bool is_word = task_.words->cues.match(tokens_.subspan(at_, 1)).length > 0;
    const bool is_letter =
        token.is_capitalised
            ? !is_word || is_last || task_.words->cues.match(tokens_.subspan(at_ + 1)).length > 0
            : is_last && clause_.is_bare && clause_.names.empty();
    if (!is_letter) return std::nullopt;
    return static_cast<NameId>(task_.names.size()) - count + (token.text[0] - 'a');
  }

  void add_name(NameId id) {
    clause_.names.push_back(id);
    const Name& name = task_.names[id];
    if (name.parts.empty() && !name.choice) add_to_frame(id);
    clause_.is_on_topic = clause_.is_on_topic || name.is_topic;
  }

  void add_word(const std::string& word) {
    add_to_frame(std::hash<std::string>()(word));
    if (task_.topic_words && std::ranges::count(*task_.topic_words, word) > 0) clause_.is_on_topic = true;
  }

  void add_to_frame(std::size_t word) {
    sentence.frame = mixed(sentence.frame, word);
    sentence.is_bare = clause_.is_bare = false;
  }

  std::size_t read_cue(Cue cue, std::size_t length) {
    switch (cue) {
      case Cue::filler: break;
      case Cue::answer:
        opens_with_label = sentence.is_bare && tokens_[at_ + length - 1].kind == Token::Kind::colon;
        ends_in_marker = clause_.is_marked = sentence.is_marked = true;
        break;
      case Cue::exclusion: start_clause(); [[fallthrough]];
      case Cue::denial: clause_.is_denied = true; break;
      case Cue::hedge: clause_.is_hedged = true; break;
      case Cue::alternative:
        if (!clause_.is_denied && !clause_.is_reason) sentence.offers_alternative = true;
        break;
      case Cue::speech: in_speech_ = clause_.is_reason = true; break;
      case Cue::addition: adds = true; break;
      case Cue::reason:
        start_reason();
        in_closing_reason_ = !sentence.clauses.empty() && is_plain_answer(sentence.clauses.back());
        break;
      case Cue::relative:
        if (task_.answer.size() == 1) start_reason();
        break;
      case Cue::relation: read_relation(); break;
      case Cue::conjunction: read_conjunction(at_ + length); break;
      case Cue::conclusion:
        turn();
        clause_.concludes = sentence.concludes = true;
        break;
      case Cue::contrast: turn(); break;
      case Cue::culprit:
        add_word(tokens_[at_].text);
        clause_.is_on_topic = clause_.is_on_topic || task_.topic_words;
        break;
      case Cue::correction: corrects = true; break;
      case Cue::reference: return length + numbers_after(at_ + length);
      case Cue::everyone:
        if (!task_.labels.empty()) clause_.names.push_back(everyone_else);
        break;
    }
    return length;
  }

  static bool is_plain_answer(const Clause& clause) {
    return (clause.is_marked || clause.is_bare) && !clause.is_denied && !clause.is_hedged &&
           !clause.is_reason;
  }

  void start_reason() {
    start_clause();
    clause_.is_reason = true;
  }

  void read_relation() {
    if (!task_.question_compares && !clause_.is_tagged) {
      if (clause_.is_marked && !clause_.names.empty()) start_clause();
      clause_.is_reason = true;
    }
    add_word(tokens_[at_].text);
  }

  bool is_value(NameId id) const { return id != everyone_else && !task_.names[id].parts.empty(); }

  /// "Bob has the dog and Elena the fish" is two clauses. "Bob and Elena have it" is one, and so is "Bob is
  /// in house 1 and has the dog".
  void read_conjunction(std::size_t next) {
    const auto values = std::ranges::count_if(clause_.names, [&](NameId id) { return is_value(id); });
    if (values == 0 || values == std::ssize(clause_.names) || !names_value_from(next)) return;
    const bool was_hedged = clause_.is_hedged;
    const bool was_reason = clause_.is_reason;
    start_clause();
    clause_.is_hedged = was_hedged;
    clause_.is_reason = was_reason;
  }

  bool names_value_from(std::size_t start) const {
    constexpr std::size_t farthest = 12;
    for (std::size_t at = start; at < std::min(start + farthest, tokens_.size()); ++at) {
      if (tokens_[at].kind == Token::Kind::pause) break;
      const Lexicon::Match name = task_.spellings.match(tokens_.subspan(at));
      if (name.length > 0 && is_value(name.meaning)) return true;
    }
    return false;
  }

  /// After "but" or "so", an earlier "or" puts in doubt only what came with it.
  void turn() {
    in_closing_reason_ = false;
    start_clause();
    if (!sentence.offers_alternative || sentence.clauses.empty()) return;
    for (; doubted_ < sentence.clauses.size(); ++doubted_) sentence.clauses[doubted_].is_hedged = true;
    sentence.offers_alternative = false;
  }

  /// How many tokens the "3" or "3 and 5" after a word such as "clue" has.
  std::size_t numbers_after(std::size_t start) const {
    const auto is_number = [&](std::size_t at) {
      return at < tokens_.size() && tokens_[at].kind == Token::Kind::number;
    };
    if (!is_number(start)) return 0;
    std::size_t end = start + 1;
    while (is_number(end + 1) && tokens_[end].kind == Token::Kind::word &&
           task_.words->cues.match(tokens_.subspan(end, 1)).length > 0)
      end += 2;
    return end - start;
  }

  /// "It is not \boxed{Elena}" stays a denial inside the tag.
  void cross_tag(bool is_inside) {
    const bool carries = is_inside && clause_.names.empty();
    const bool was_denied = clause_.is_denied;
    in_closing_reason_ = false;
    start_clause();
    clause_.is_denied = carries && was_denied;
    clause_.is_marked = clause_.is_tagged = is_inside;
    sentence.is_marked = true;
  }

  /// A marker that has met no name yet passes on, as in "The answer is, of course, Elena".
  void start_clause() {
    const bool is_empty = clause_.names.empty();
    if (is_empty && clause_.is_denied) corrects = only_denies = true;
    Clause next{.cell = clause_.cell,
                .is_reason = in_speech_ || in_closing_reason_,
                .is_marked = clause_.is_tagged || (clause_.is_marked && is_empty),
                .is_tagged = clause_.is_tagged,
                .concludes = clause_.concludes && is_empty};
    clause_.is_hedged = clause_.is_hedged || is_question_;
    if (!is_empty) sentence.clauses.push_back(std::move(clause_));
    clause_ = std::move(next);
  }

  const Task& task_;
  std::span<const Token> tokens_;
  bool is_question_;
  std::size_t at_ = 0;
  Clause clause_;
  bool in_speech_ = false;
  bool in_closing_reason_ = false;  // As in "It is Elena, because Ann, Bob and Cy have cats".
  std::size_t doubted_ = 0;
};

/// Follows a reply from sentence to sentence.
class SentenceCollector {
 public:
  explicit SentenceCollector(const Task& task) : task_(task) {
    for_each_sentence(task.text, task.abbreviations,
                      [&](const TokenSentence& sentence) { echoes_.insert(hash_of_words(sentence.tokens)); });
  }

  void add(const TokenSentence& source) {
    ClauseReader read(task_, source, std::exchange(awaits_answer_, false));
    Sentence& sentence = read.sentence;
    // A bare sentence, such as "(B) Elena", is a fair answer even though the puzzle has the same line.
    if (!sentence.is_bare && echoes_.contains(hash_of_words(source.tokens))) return;
    gap_.opens_paragraph = gap_.opens_paragraph || source.opens_paragraph;
    gap_.follows_correction = gap_.follows_correction || read.corrects;
    if (source.opens_tag || read.opens_with_label) has_empty_marker_ = true;
    if (sentence.clauses.empty()) {
      awaits_answer_ = read.ends_in_marker;
      ends_in_denial_ = read.only_denies && sentence.is_bare && gap_.words_before == 0;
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
    ends_in_denial_ = false;
    sentences_.push_back(std::move(sentence));
    gap_ = {};
  }

  std::vector<Sentence> finish() {
    if (has_empty_marker_ || ends_in_denial_) sentences_.clear();
    return std::move(sentences_);
  }

 private:
  const Task& task_;
  std::unordered_set<std::size_t> echoes_;
  std::vector<Sentence> sentences_;
  Sentence gap_;  // What has happened since the last of them.
  bool awaits_answer_ = false;
  bool has_empty_marker_ = false;
  bool ends_in_denial_ = false;
};

}  // namespace

std::vector<Sentence> read_sentences(const Task& task, std::string_view reply) {
  SentenceCollector collector(task);
  for_each_sentence(reply, task.abbreviations,
                    [&](const TokenSentence& sentence) { collector.add(sentence); });
  return collector.finish();
}

}  // namespace cluec::scoring
