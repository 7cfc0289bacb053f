// Knights and knaves: who is there, what each kind of islander does, and who says what.
#include <algorithm>

#include "compiler/write_source.h"
#include "grammar/limits.h"
#include "grammar/text/formatted.h"
#include "runtime/read/layout/lines.h"
#include "runtime/read/lexis/word_lists.h"
#include "runtime/read/plan/plan.h"
#include "runtime/words/phrasebook.h"

namespace cluec::reading {
namespace {

/// What the text calls those who tell the truth, those who lie, and those who may do either.
struct Roles {
  std::string honest;
  std::string lying;
  std::string free;

  bool has(const Token& token) const {
    return token.word == "truth" || token.stem == stem_of(honest) || token.stem == stem_of(lying) ||
           (!free.empty() && token.stem == stem_of(free));
  }
};

/// The noun that a habit such as "always lie" is said of.
std::string owner_of_habit(Tokens before) {
  for (std::size_t at = before.size(); at > 0 && at + 6 > before.size(); --at) {
    const Token& token = before[at - 1];
    if (token.word == "else") return "";
    if (token.word == "always" || token.word == "only" || token.word == "either" || !is_telling(token))
      continue;
    if (token.capital && token.begin > 0 && !is_listed("usual roles", token.word) &&
        !token.word.ends_with('s'))
      return "";  // A person.
    const std::string lead = at > 1 && before[at - 2].word == "truth" ? "truth-" : "";
    return lead + words::phrasebook().rewrite("singular", token.word).value_or(token.word);
  }
  return "";
}

/// Notes the habits that the sentence tells of, and says whether there were any.
bool note_habits(Tokens tokens, Roles& roles) {
  bool has_habit = false;
  for (std::size_t at = 1; at < tokens.size(); ++at) {
    for (const auto& [list, role] :
         {std::pair("says anything", &roles.free), std::pair("tells the truth", &roles.honest),
          std::pair("tells lies", &roles.lying)}) {
      const int length = listed_length(tokens.subspan(at), list);
      // "Either always tells the truth or always lies" leaves nobody free.
      if (length == 0 || (role == &roles.free && tokens[at - 1].word == "always")) continue;
      if (role->empty()) *role = owner_of_habit(tokens.first(at));
      has_habit = true;
      at += length;
      // The rest of "either lie or tell the truth" is no habit of its own.
      while (role == &roles.free && at < tokens.size() && !tokens[at].is_mark()) ++at;
      break;
    }
  }
  return has_habit;
}

/// A sentence in which somebody says something.
struct Remark {
  std::string speaker;
  std::string words;
};

/// What follows a verb such as "tells", without its "you that".
std::string reported_words(const std::string& text, Tokens rest) {
  if (rest.size() > 1 && rest[1].word == "that") rest = rest.subspan(1);
  while (!rest.empty() && (rest[0].is_mark() || rest[0].word == "that")) rest = rest.subspan(1);
  return rest.empty() ? "" : text.substr(rest[0].begin);
}

std::optional<Remark> remark_in(const std::string& text) {
  const std::size_t open = text.find('"');
  const std::size_t close = text.rfind('"');
  const bool is_quoted = close > open;
  const std::string frame = is_quoted ? text.substr(0, open) + text.substr(close + 1) : text;
  const std::vector<Token> tokens = tokens_of(frame);
  std::string speaker;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    const bool is_verb = is_listed("saying", token.word) || token.word == ":" ||
                         (token.word == "," && tokens[0].word == "according");
    if (!is_quoted && is_verb)
      return speaker.empty()
                 ? std::nullopt
                 : std::optional(Remark{speaker, reported_words(text, Tokens(tokens).subspan(at + 1))});
    const bool is_letter =
        token.word.size() == 1 && token.word != "i" &&
        (at + 1 == tokens.size() || is_listed("saying", tokens[at + 1].word) || tokens[at + 1].is_mark());
    if (token.capital &&
        (is_letter || !is_function_word(token.word) || token.word == "will" || token.word == "may") &&
        token.word != "according" && token.word != "finally") {
      if (!speaker.empty() && !tokens[at - 1].capital) return std::nullopt;
      speaker += (speaker.empty() ? "" : " ") + frame.substr(token.begin, token.end - token.begin);
    }
    if (!is_quoted && at > 6) break;
  }
  return is_quoted && !speaker.empty()
             ? std::optional(Remark{speaker, text.substr(open + 1, close - open - 1)})
             : std::nullopt;
}

class IslandPlanner {
 public:
  explicit IslandPlanner(const Outline& outline) : outline_(outline) {}

  std::optional<Plan> run() {
    find_roles_and_remarks();
    if (roles_.honest.empty() || roles_.lying.empty() || stem_of(roles_.honest) == stem_of(roles_.lying))
      return std::nullopt;
    find_people();
    if (people_.empty() ||
        std::ranges::none_of(remarks_, [](const auto& remark) { return remark.has_value(); }))
      return std::nullopt;
    plan_.title = outline_.title;
    const Cast cast = declare();
    for (std::size_t i = 0; i < remarks_.size(); ++i) add_passage(i, cast);
    plan_.read_clue = [cast](const Passage& passage) {
      const std::optional<Remark> remark = remark_in(passage.text);
      return remark ? spoken_clue(passage, *remark, cast)
                    : clue_from(passage, claim_of(passage.text, -1, cast), Form::claim, cast);
    };
    return std::move(plan_);
  }

 private:
  void find_roles_and_remarks() {
    std::vector<std::string> usual;
    bool has_remark = false;
    for (const Passage& passage : outline_.passages) {
      const std::vector<Token> tokens = tokens_of(passage.text);
      std::optional<Remark> remark =
          passage.holds_list && !has_listed(tokens, "saying") ? std::nullopt : remark_in(passage.text);
      const bool may_be_premise = !has_remark && (!remark || has_listed(tokens, "says anything") ||
                                                  has_listed(tokens_of(remark->speaker), "usual roles"));
      is_premise_.push_back(may_be_premise && note_habits(tokens, roles_));
      has_wavering_ |= is_premise_.back() && std::ranges::count(tokens, "always", &Token::word) == 0;
      if (is_premise_.back() || (remark && is_phrase_of("silence", remark->words))) remark.reset();
      has_remark |= remark.has_value();
      remarks_.push_back(std::move(remark));
      for (const Token& token : tokens) {
        for (const std::string_view role : word_list("usual roles")) {
          if (token.word.starts_with(role.substr(0, 2)) && token.stem == stem_of(role))
            usual.emplace_back(role);
        }
        if (token.word == "spies") usual.emplace_back("spy");
      }
    }
    const auto is_named = [&](std::string_view role) { return std::ranges::count(usual, role) > 0; };
    if (is_named("knight") || is_named("knave")) {
      if (roles_.honest.empty()) roles_.honest = "knight";
      if (roles_.lying.empty()) roles_.lying = "knave";
    }
    const bool has_habits = std::ranges::count(is_premise_, true) > 0;
    if (has_habits && (roles_.honest.empty() || roles_.lying.empty()) && roles_.free.empty() &&
        !has_wavering_)
      roles_ = {"truth-teller", "liar"};
    if (is_named("spy") && roles_.honest != "spy" && roles_.lying != "spy") roles_.free = "spy";
  }

  /// Those in the text's list, and whoever else speaks or is spoken of.
  void find_people() {
    const auto add = [&](const std::string& name) {
      if (people_.size() < max_category_items && std::ranges::count(people_, name) == 0)
        people_.push_back(name);
    };
    for (const List& list : outline_.lists) {
      if (outline_.has_implied_lists) break;
      const std::vector<Token> first = tokens_of(list.items[0]);
      if (people_.empty() && first[0].capital && !roles_.has(first[0]))
        std::ranges::for_each(list.items, add);
    }
    const bool is_listed_in_full = !people_.empty();
    for (const std::optional<Remark>& remark : remarks_) {
      if (remark && !is_listed_in_full) add(remark->speaker);
    }
    for (const std::optional<Remark>& remark : remarks_) {
      const std::vector<Token> tokens =
          remark && !is_listed_in_full ? tokens_of(remark->words) : std::vector<Token>();
      for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
        const bool is_subject =
            tokens[at + 1].word == "is" || tokens[at + 1].word == "and" || tokens[at + 1].word == "are";
        if (tokens[at].capital && is_subject && is_telling(tokens[at]) && !roles_.has(tokens[at]) &&
            !lexicon().keyword_at(Tokens(tokens).subspan(at)))
          add(remark->words.substr(tokens[at].begin, tokens[at].end - tokens[at].begin));
      }
    }
  }

  Cast declare() {
    Column people{.name = "islander", .items = people_};
    Column roles{.name = "role", .items = {roles_.honest, roles_.lying}};
    if (!roles_.free.empty()) roles.items.push_back(roles_.free);
    for (Column* column : {&people, &roles}) {
      for (const std::string& item : column->items) column->item_sources.push_back(name_source(item));
    }
    plan_.declarations =
        formatted("category islander: {}\nunknown role of islander: {}\ndefine honest(p): role of p is {}\n",
                  joined(people.item_sources, ", "), joined(roles.item_sources, ", "), roles.item_sources[0]);
    if (!roles_.free.empty())
      plan_.declarations += formatted("define lying(p): role of p is {}\n", roles.item_sources[1]);
    return Cast({std::move(people), std::move(roles)});
  }

  /// "I" is the speaker, and words such as "say" and "lying" must be accounted for.
  static Sentence claim_of(const std::string& words, int speaker, const Cast& cast) {
    Sentence sentence(tokens_of(words), cast);
    for (int at = 0; at < sentence.size(); ++at) {
      Symbol& symbol = sentence.symbols[at];
      if (speaker >= 0 && is_listed("first person", symbol.name)) symbol.mentions = {{0, speaker}};
      if (speaker >= 0 && symbol.name == "them") symbol.may_be_passed = false;  // It leaves the speaker out.
      if (at == 0 && symbol.name == "both" && cast.columns()[0].size() == 2 &&
          is_listed("auxiliary", sentence.name(1)))
        symbol.name = "all";
      const bool is_role = !symbol.mentions.empty() && symbol.mentions[0].column == 1;
      if (is_role) symbol.is_doubtful = false;
      if (is_role || (symbol.name == "one" && sentence.name(at - 1) != "the") ||
          is_listed("first person", symbol.name) || is_listed("weighs in a claim", symbol.name))
        symbol.may_be_passed = false;
    }
    return sentence;
  }

  static Clue spoken_clue(const Passage& passage, const Remark& remark, const Cast& cast) {
    const std::vector<std::string>& people = cast.columns()[0].items;
    const int speaker = static_cast<int>(std::ranges::find(people, remark.speaker) - people.begin());
    if (speaker == std::ssize(people))
      return {.passage = passage, .obstacle = formatted("\"{}\" is in no list", remark.speaker)};
    Clue clue = clue_from({.text = remark.words}, claim_of(remark.words, speaker, cast), Form::claim, cast);
    clue.passage = passage;
    for (Reading& reading : clue.readings)
      reading.statement = formatted("{} says ({})", name_source(remark.speaker), reading.statement);
    return clue;
  }

  void add_passage(std::size_t i, const Cast& cast) {
    const Passage& passage = outline_.passages[i];
    is_asked_ |= passage.text.ends_with('?') && !plan_.clues.empty();
    // What follows the question is about the form of the answer.
    const bool is_spoken = remarks_[i] && std::ranges::count(people_, remarks_[i]->speaker) > 0;
    if (is_asked_ && !is_spoken && passage.kind != Passage::Kind::option) return plan_.add_to_story(passage);
    if (remarks_[i]) return plan_.clues.push_back(spoken_clue(passage, *remarks_[i], cast));
    if (passage.kind == Passage::Kind::option) {
      const Clue option = clue_from(passage, claim_of(passage.text, -1, cast), Form::claim, cast);
      return plan_.questions.push_back(
          {passage, Question::Mode::must, option.is_read() ? option.statement() : "", option.obstacle});
    }
    const Sentence sentence = claim_of(passage.text, -1, cast);
    const auto names = [&](int column) {
      return std::ranges::any_of(sentence.symbols, [&](const Symbol& symbol) {
        return !symbol.mentions.empty() && !symbol.is_doubtful && symbol.mentions[0].column == column;
      });
    };
    if (is_premise_[i] || passage.text.ends_with('?')) return plan_.add_to_story(passage);
    Clue clue = clue_from(passage, sentence, Form::claim, cast);
    // "Of the three, one is a knight and two are knaves" counts the roles from its first number on.
    for (int at = 1; at < sentence.size() && !clue.is_read() && names(1); ++at) {
      if (!sentence.token(at - 1).is_mark() || !sentence.token(at).is_number()) continue;
      const std::string rest = passage.text.substr(sentence.token(at).begin);
      clue.readings = readings_of(claim_of(rest, -1, cast), Form::claim, cast);
    }
    const bool counts_roles = names(1) && !names(0) && !roles_.free.empty() &&
                              std::ranges::count(sentence.symbols, "one", &Symbol::name) > 0;
    if (clue.is_read() || passage.kind == Passage::Kind::numbered || counts_roles ||
        (names(0) && names(1) && !plan_.clues.empty())) {
      plan_.clues.push_back(std::move(clue));
    } else {
      plan_.add_to_story(passage);
    }
  }

  const Outline& outline_;
  Plan plan_;
  Roles roles_;
  std::vector<std::string> people_;
  std::vector<std::optional<Remark>> remarks_;  // These two have an entry for each passage.
  std::vector<bool> is_premise_;
  bool is_asked_ = false;
  bool has_wavering_ = false;  // A habit is told of without an "always".
};

}  // namespace

std::optional<Plan> plan_island(const Outline& outline) {
  return IslandPlanner(outline).run();
}

}  // namespace cluec::reading
