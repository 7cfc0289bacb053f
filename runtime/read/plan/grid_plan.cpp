// Sorts the passages of a grid puzzle into story, clues and questions, and reads them.
#include <algorithm>

#include "compiler/compile.h"
#include "runtime/read/layout/sentence_lists.h"
#include "runtime/read/lexis/word_lists.h"
#include "runtime/read/plan/declarations.h"
#include "runtime/read/plan/plan.h"
#include "runtime/read/plan/questions.h"

namespace cluec::reading {
namespace {

constexpr const char* add_a_list = "add a line for each kind of thing, such as `Pets: cat, dog, fish`";

enum class Role {
  story,
  aside,  // A part of the story that names items, and so may hide a clue.
  clue,
  question,
  option,
  left_out,
};

int firm_mentions(const Sentence& sentence) {
  return static_cast<int>(std::ranges::count_if(sentence.symbols, [&](const Symbol& symbol) {
    const bool is_count =
        sentence.tokens[symbol.begin].kind == Token::Kind::cardinal &&
        !counts_in(
             Tokens(sentence.tokens)
                 .subspan(symbol.begin, std::min<std::size_t>(4, sentence.tokens.size() - symbol.begin)))
             .empty();
    return !symbol.mentions.empty() && !symbol.is_doubtful && !is_count;
  }));
}

/// Whether it names every item of one category and nothing else, as "Ann, Bob and Cy each own a pet" does.
bool repeats_a_list(const Sentence& sentence, int rows) {
  std::vector<int> columns;
  for (const Symbol& symbol : sentence.symbols) {
    if (symbol.keyword && symbol.name != "and" && symbol.name != "different" && symbol.name != "or")
      return false;
    if (!symbol.mentions.empty()) columns.push_back(symbol.mentions[0].column);
  }
  return std::ssize(columns) == rows && std::ranges::count(columns, columns[0]) == rows;
}

class GridPlanner {
 public:
  GridPlanner(const Outline& outline, SourcePtr source) : outline_(outline), source_(std::move(source)) {}

  Plan run(const Context& context) {
    plan_.title = outline_.title;
    std::vector<Column> columns = columns_from(outline_, source_, plan_.faults);
    if (!declare(columns)) return without_lists();
    std::vector<const Sentence*> clues;
    for (std::size_t i = 0; i < sentences_.size(); ++i) {
      if (roles_[i] == Role::clue || roles_[i] == Role::option) clues.push_back(&sentences_[i]);
    }
    if (std::optional<Column> order = missing_order(clues, outline_, *cast_)) {
      columns.insert(columns.begin(), std::move(*order));
      if (!declare(columns)) return without_lists();
    }
    for (std::size_t i = 0; i < sentences_.size(); ++i) {
      context.check_time();
      add_passage(i);
    }
    add_questions();
    heed_directly();
    report_doubt();
    if (cast_->columns().size() == 1)
      plan_.faults.push_back({Severity::warning, source_, outline_.lists[0].span,
                              "the text has only one list, and nothing to match it with", add_a_list});
    plan_.read_clue = [cast = std::move(*cast_)](const Passage& passage) {
      return clue_from(passage, Sentence(tokens_of(passage.text), cast), Form::clue, cast);
    };
    return std::move(plan_);
  }

 private:
  /// Makes the cast, and sorts the passages by it. Says whether the lists make a puzzle.
  bool declare(std::vector<Column> columns) {
    if (columns.empty()) return false;
    plan_.declarations = declarations_of(columns);
    const Checked<Puzzle> puzzle = compile(std::make_shared<const Source>("lists", plan_.declarations));
    if (!puzzle.value) {
      plan_.faults.push_back({Severity::warning, source_, outline_.lists[0].span,
                              "the lists make no puzzle: " + puzzle.diagnostics[0].message});
      return false;
    }
    name_columns(columns, *puzzle.value);
    cast_.emplace(std::move(columns));
    std::vector<std::vector<Token>> tokens;
    for (const Passage& passage : outline_.passages) {
      tokens.push_back(tokens_of(passage.text));
      if (!passage.holds_list) cast_->learn_from(tokens.back());
    }
    sentences_.clear();
    for (const std::vector<Token>& sentence : tokens) sentences_.emplace_back(sentence, *cast_);
    assign_roles();
    return true;
  }

  bool is_marked_as_clue(std::size_t i) const {
    const Passage& passage = outline_.passages[i];
    if (passage.holds_list || passage.kind == Passage::Kind::option || passage.text.ends_with('?'))
      return false;
    if (passage.kind == Passage::Kind::numbered) {
      const std::vector<Count> counts = counts_in(sentences_[i].tokens);
      return passage.label != "1" || firm_mentions(sentences_[i]) > 0 ||
             std::ranges::count(counts, outline_.rows, &Count::number) == 0;
    }
    return (passage.under_clues_heading || passage.kind == Passage::Kind::bullet) &&
           firm_mentions(sentences_[i]) > 0;
  }

  Role role_of(std::size_t i, bool has_marked_clues, bool follows_clue) const {
    const Passage& passage = outline_.passages[i];
    const Sentence& sentence = sentences_[i];
    if (passage.kind == Passage::Kind::option) return Role::option;
    if (is_marked_as_clue(i)) return Role::clue;
    const bool leads_options =
        i + 1 < sentences_.size() && outline_.passages[i + 1].kind == Passage::Kind::option;
    const bool asks = has_listed(sentence.tokens, "asks opposite") || passage.text.ends_with(':');
    if (passage.text.ends_with('?')
            ? follows_clue || firm_mentions(sentence) > 0 || leads_options
            : leads_options && asks &&
                  (firm_mentions(sentence) == 0 || has_listed(sentence.tokens, "option lead")))
      return Role::question;
    if (passage.holds_list || repeats_a_list(sentence, outline_.rows)) return Role::story;
    const bool has_mention = std::ranges::any_of(sentence.symbols, [](const Symbol& symbol) {
      return !symbol.mentions.empty() || symbol.name == "superlative";
    });
    const bool precedes_lists =
        !outline_.has_implied_lists && passage.span.end < outline_.lists.back().span.begin && !follows_clue;
    if (has_mention &&
        (firm_mentions(sentence) == 0 || has_listed(sentence.tokens, "instruction") || precedes_lists) &&
        (!has_marked_clues || follows_clue)) {
      if (!readings_of(sentence, Form::clue, *cast_).empty()) return Role::clue;
      return follows_clue ? Role::left_out : Role::story;
    }
    if (has_mention) return has_marked_clues && !follows_clue ? Role::aside : Role::clue;
    return follows_clue ? Role::left_out : Role::story;
  }

  void assign_roles() {
    bool has_marked_clues = false;
    for (std::size_t i = 0; i < sentences_.size(); ++i) has_marked_clues |= is_marked_as_clue(i);
    roles_.clear();
    std::size_t clues_end = 0;
    for (std::size_t i = 0; i < sentences_.size(); ++i) {
      roles_.push_back(role_of(i, has_marked_clues, clues_end > 0));
      if (roles_.back() == Role::clue) clues_end = i + 1;
    }
    // What stands among the clues and is set out like them is a clue, even if it names nothing.
    for (std::size_t i = 1; i < roles_.size(); ++i) {
      const Passage& passage = outline_.passages[i];
      const bool is_alike = roles_[i - 1] == Role::clue && passage.kind == outline_.passages[i - 1].kind &&
                            (passage.kind == Passage::Kind::bullet || i < clues_end ||
                             ends_sentence(passage.text, passage.text.size() - 1));
      const bool is_among_clues =
          i < clues_end || passage.kind == Passage::Kind::bullet || starts_with_pronoun(i);
      if (roles_[i] == Role::left_out && is_alike && is_among_clues) roles_[i] = Role::clue;
    }
  }

  bool starts_with_pronoun(std::size_t i) const {
    const std::string_view word = sentences_[i].name(0);
    return word == "he" || word == "she" || word == "his" || word == "her" || word == "it" || word == "they";
  }

  void add_passage(std::size_t i) {
    constexpr int unmarked_clue = 3;
    const Passage& passage = outline_.passages[i];
    if (roles_[i] == Role::story || roles_[i] == Role::aside) plan_.add_to_story(passage);
    if (roles_[i] == Role::left_out) plan_.left_out.push_back(passage);
    if (roles_[i] == Role::aside) {
      Clue aside = clue_from(passage, sentences_[i], Form::clue, *cast_);
      if (!aside.is_read() || firm_mentions(sentences_[i]) == 0) return;
      for (Reading& reading : aside.readings)
        reading.guesses.push_back({"clues in the story", 0, unmarked_clue});
      aside.readings.insert(aside.readings.begin(), Reading());
      plan_.clues.push_back(std::move(aside));
    }
    if (roles_[i] != Role::clue) return;
    if (i > 0 && roles_[i - 1] == Role::clue && passage.label.empty() && starts_with_pronoun(i)) {
      Passage both = plan_.clues.back().passage;
      both.text += ' ' + passage.text;
      both.span.end = passage.span.end;
      if (both.text.size() < 10 * max_sentence_words) {
        plan_.clues.back() = clue_from(both, Sentence(tokens_of(both.text), *cast_), Form::clue, *cast_);
        return;
      }
    }
    plan_.clues.push_back(clue_from(passage, sentences_[i], Form::clue, *cast_));
  }

  void add_questions() {
    std::vector<Passage> options;
    std::vector<std::size_t> asked;
    for (std::size_t i = 0; i < roles_.size(); ++i) {
      if (roles_[i] == Role::option) options.push_back(outline_.passages[i]);
      if (roles_[i] == Role::question) asked.push_back(i);
    }
    if (!options.empty()) {
      plan_.questions =
          option_questions(asked.empty() ? "" : outline_.passages[asked.back()].text, options, *cast_);
      for (const std::size_t i : asked) plan_.add_to_story(outline_.passages[i]);
      return;
    }
    for (const std::size_t i : asked) {
      Question question = open_question(outline_.passages[i], *cast_);
      // "Can you work out who lives where?" asks for the whole grid.
      if (question.subject.empty() && firm_mentions(sentences_[i]) == 0) {
        plan_.add_to_story(outline_.passages[i]);
      } else {
        plan_.questions.push_back(std::move(question));
      }
    }
  }

  /// A writer who says "directly left of" in one clue does not mean that by a plain "left of" in another,
  /// unless they also say "somewhere left of".
  void heed_directly() {
    const auto is_said = [&](std::string_view closeness) {
      return std::ranges::any_of(sentences_, [&](const Sentence& sentence) {
        for (int at = 0; at < sentence.size(); ++at) {
          if (sentence.name(at) == closeness && sentence.name(sentence.next_marked(at + 1)) == "comparative")
            return true;
        }
        return false;
      });
    };
    if (!is_said("directly") || is_said("somewhere")) return;
    const auto is_direct = [](const Guess& guess) {
      return guess.topic.starts_with(closeness_topic) && guess.answer == 1;
    };
    for (Clue& clue : plan_.clues)
      std::erase_if(clue.readings,
                    [&](const Reading& reading) { return std::ranges::any_of(reading.guesses, is_direct); });
  }

  /// Clues that may be lies would be taken at their word.
  void report_doubt() {
    for (std::size_t i = 0; i < roles_.size(); ++i) {
      const bool is_told =
          roles_[i] == Role::story || roles_[i] == Role::aside || roles_[i] == Role::left_out;
      if (!is_told || !has_listed(sentences_[i].tokens, "doubt")) continue;
      plan_.faults.push_back({Severity::warning, source_, outline_.passages[i].span,
                              "the story says that some statements may be false",
                              "the draft takes each clue to be true; write the others with `says`"});
      return;
    }
  }

  Plan without_lists() {
    plan_.declarations.clear();
    const bool has_marked = std::ranges::any_of(
        outline_.passages, [](const Passage& passage) { return passage.kind != Passage::Kind::prose; });
    for (const Passage& passage : outline_.passages) {
      if (has_marked && passage.kind == Passage::Kind::prose && plan_.clues.empty()) {
        plan_.add_to_story(passage);
      } else {
        plan_.clues.push_back({.passage = passage, .obstacle = "there are no lists"});
      }
    }
    if (outline_.lists.empty()) {
      plan_.faults.push_back({Severity::warning, source_, std::nullopt,
                              "the text has no lists of the things to be matched", add_a_list});
    }
    return std::move(plan_);
  }

  const Outline& outline_;
  SourcePtr source_;
  Plan plan_;
  std::optional<Cast> cast_;
  std::vector<Sentence> sentences_;  // These two have an entry for each passage.
  std::vector<Role> roles_;
};

}  // namespace

Plan plan_grid(const Outline& outline, const SourcePtr& source, const Context& context) {
  return GridPlanner(outline, source).run(context);
}

}  // namespace cluec::reading
