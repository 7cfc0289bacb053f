#include "runtime/score/clauses.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace cluec::scoring {
namespace {

class ClauseReader : public ReadSentence {
 public:
  ClauseReader(const Task& task, const TokenSentence& source, bool is_marked, Doubt earlier)
      : ReadSentence{.doubt = earlier},
        task_(task),
        tokens_(source.tokens),
        is_question_(source.is_question) {
    clause_.is_marked = sentence.is_marked = is_marked;
    for (at_ = 0; at_ < tokens_.size();) at_ += read_next();
    start_clause();
    if (ends_in_denial && !sentence.clauses.empty()) sentence.clauses.back().is_denied = true;
    if (std::ranges::any_of(sentence.clauses, &Clause::is_tagged))
      std::erase_if(sentence.clauses, [](const Clause& clause) { return !clause.is_tagged; });
  }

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
    ends_in_marker = ends_in_denial = false;
    trailing_ = {};
    if (name.length > cue.length ||
        (name.length > 0 && name.length == cue.length && is_spelled_as(name.meaning))) {
      add_name(name.meaning);
      return name.length;
    }
    if (const std::optional<NameId> letter = cue.length > 1 ? std::nullopt : option_letter()) {
      add_name(*letter);
    } else if (cue.length > 0) {
      const std::size_t taken = read_cue(static_cast<Cue>(cue.meaning), cue.length);
      clause_.only_names = false;
      return taken;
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
    if (clause_.names.empty()) {
      clause_.is_denied = clause_.is_denied || (in_denied_list_ && clause_.only_names);
      in_denied_list_ = clause_.is_denied && task_.answer.size() > 1;
    }
    clause_.names.push_back(id);
    const Name& name = task_.names[id];
    if (name.parts.empty() && !name.choice) add_to_frame(id);
    clause_.is_on_topic = clause_.is_on_topic || name.is_topic;
  }

  void add_word(const std::string& word) {
    add_to_frame(std::hash<std::string>()(word));
    clause_.only_names = false;
    if (task_.topic_words && std::ranges::count(*task_.topic_words, word) > 0) clause_.is_on_topic = true;
  }

  void add_to_frame(std::size_t word) {
    sentence.frame = mixed_hash(sentence.frame, word);
    sentence.is_bare = clause_.is_bare = false;
  }

  std::size_t read_cue(Cue cue, std::size_t length) {
    switch (cue) {
      case Cue::filler: break;
      case Cue::answer:
        opens_with_label = sentence.is_bare && tokens_[at_ + length - 1].kind == Token::Kind::colon;
        ends_in_marker = clause_.is_marked = sentence.is_marked = true;
        doubt = {};
        trailing_.denies = clause_.is_denied;
        break;
      case Cue::exclusion: start_clause(); [[fallthrough]];
      case Cue::denial: read_denial(at_ + length); break;
      case Cue::surrender: clause_.is_denied = clause_gives_up_ = true; break;
      case Cue::hedge: clause_.is_hedged = trailing_.hedges = true; break;
      case Cue::complement:
        clause_.is_denied = clause_.is_denied || lead_in_.denies;
        clause_.is_hedged = clause_.is_hedged || lead_in_.hedges;
        break;
      case Cue::alternative:
        if (!clause_.is_denied && !clause_.is_reason) sentence.offers_alternative = true;
        break;
      case Cue::speech: in_speech_ = clause_.is_reason = true; break;
      case Cue::addition: adds = true; break;
      case Cue::concession:
      case Cue::reason:
        start_reason();
        clause_.concedes = cue == Cue::concession;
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
        if (task_.labels.empty()) add_word(tokens_[at_].text);
        break;
    }
    return length;
  }

  static bool is_plain_answer(const Clause& clause) {
    return (clause.is_marked || clause.is_bare) && !clause.is_denied && !clause.is_hedged &&
           !clause.is_reason;
  }

  /// "It is not, I think, Bob" and "Wrong: Bob" look ahead. "Bob, no, Elena" looks back.
  void read_denial(std::size_t next) {
    const auto is_before = [&](Token::Kind kind) {
      return next < tokens_.size() && tokens_[next].kind == kind;
    };
    const bool stands_alone = clause_.only_names && clause_.names.empty();
    clause_.is_denied = true;
    trailing_.denies = is_before(Token::Kind::colon) || (!stands_alone && !corrects);
    if (stands_alone && is_before(Token::Kind::pause) && !sentence.clauses.empty())
      sentence.clauses.back().is_denied = true;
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
    doubt = lead_in_ = {};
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
    doubt = {};
    clause_.is_denied = carries && was_denied;
    clause_.is_marked = clause_.is_tagged = is_inside;
    sentence.is_marked = true;
  }

  /// A clause without a name still bears on those round it.
  void end_nameless_clause() {
    if (clause_.only_names) return;
    corrects = corrects || clause_.is_denied;
    if (clause_.cell > 0) return;
    ends_in_denial = clause_.is_denied && clause_.is_bare && !clause_.is_hedged && !in_speech_;
    if (clause_.is_reason) return;
    gives_up = gives_up || (clause_gives_up_ && clause_.is_bare);
    lead_in_ = {clause_.is_denied, clause_.is_hedged};
    if (!sentence.clauses.empty() || !clause_.is_bare) return;
    // "If that is wrong, Bob" offers Bob.
    if (trailing_.denies || trailing_.hedges) (clause_.is_hedged ? doubt.hedges : doubt.denies) = true;
  }

  void end_naming_clause() {
    if (clause_.cell > 0 || !clause_.is_bare) doubt = {};
    clause_.is_denied = clause_.is_denied || (doubt.denies && clause_.only_names);
    clause_.is_hedged = clause_.is_hedged || doubt.hedges || is_question_;
    if (!clause_.only_names) doubt = {};
    lead_in_ = {};
    gives_up = false;
    sentence.clauses.push_back(std::move(clause_));
  }

  /// A marker that has met no name yet passes on, as in "The answer is, of course, Elena".
  void start_clause() {
    const bool is_empty = clause_.names.empty();
    Clause next{.cell = clause_.cell,
                .is_reason = in_speech_ || in_closing_reason_,
                .is_marked = clause_.is_tagged || (clause_.is_marked && is_empty),
                .is_tagged = clause_.is_tagged,
                .concludes = clause_.concludes && is_empty};
    is_empty ? end_nameless_clause() : end_naming_clause();
    clause_ = std::move(next);
    clause_gives_up_ = false;
    trailing_ = {};
  }

  const Task& task_;
  std::span<const Token> tokens_;
  bool is_question_;
  std::size_t at_ = 0;
  Clause clause_;
  Doubt trailing_;  // That of the clause's last word.
  Doubt lead_in_;   // That of the clause before, if it named nothing.
  bool clause_gives_up_ = false;
  bool in_denied_list_ = false;  // As in "It is not Edith, black, woodsmoke".
  bool in_speech_ = false;
  bool in_closing_reason_ = false;  // As in "It is Elena, because Ann, Bob and Cy have cats".
  std::size_t doubted_ = 0;
};

}  // namespace

ReadSentence read_clauses(const Task& task, const TokenSentence& source, bool is_marked, Doubt earlier) {
  ClauseReader reader(task, source, is_marked, earlier);
  return std::move(static_cast<ReadSentence&>(reader));
}

}  // namespace cluec::scoring
