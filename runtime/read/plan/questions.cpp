#include "runtime/read/plan/questions.h"

#include <algorithm>

#include "grammar/text/formatted.h"
#include "runtime/read/lexis/word_lists.h"

namespace cluec::reading {
namespace {

/// The one statement that the text plainly means, or nothing.
std::string plain_reading(const std::string& text, Form form, const Cast& cast) {
  const std::vector<Reading> readings = readings_of(Sentence(tokens_of(text), cast), form, cast);
  const bool is_plain =
      readings.size() == 1 || (readings.size() > 1 && readings[1].cost() > readings[0].cost());
  return is_plain ? readings[0].statement : "";
}

/// The category that "who", "when" or "which pet" asks for.
const Column* asked_column(const Sentence& sentence, const Cast& cast) {
  int at = 0;
  while (at < sentence.size() && !is_listed("question word", sentence.name(at))) ++at;
  if (at == sentence.size()) return nullptr;
  const std::string_view word = sentence.name(at);
  std::vector<const Token*> near = sentence.words_after(at);
  near.resize(std::min<std::size_t>(near.size(), 2));
  std::vector<const Token*> all{&sentence.token(at)};
  for (int other = 0; other < sentence.size(); ++other) {
    if (sentence.is_filler(other)) all.push_back(&sentence.token(other));
  }
  const Column* best = nullptr;
  int most = 0;
  bool is_tied = false;
  bool has_seen_names = false;
  for (int c = 0; c < std::ssize(cast.columns()); ++c) {
    const Column& column = cast.columns()[c];
    const auto is_given = [&](const Symbol& symbol) {
      return !symbol.is_doubtful && symbol.mentions.size() == 1 && symbol.mentions[0].column == c;
    };
    if (std::ranges::any_of(sentence.symbols, is_given)) continue;
    // Without a better cue, "who" and "which guest" ask for a name.
    const bool has_names = column.name == "name" ||
                           (!column.is_ordered() && tokens_of(column.items[0])[0].capital && !has_seen_names);
    has_seen_names |= has_names;
    const bool asks_who = word.starts_with("who");
    const int score =
        asks_who ? has_names * (column.name == "name" ? 3 : 2) + (!column.is_ordered() && c <= 1)
                 : 4 * cast.evidence(c, near) + cast.evidence(c, all) +
                       3 * (word == "where" && column.is_placing()) + 2 * (word == "which" && has_names);
    is_tied = score == most || (is_tied && score < most);
    if (score > most) best = &column;
    most = std::max(most, score);
  }
  return is_tied ? nullptr : best;
}

/// The lead with the option in place of its "who" or "which".
std::string answered(const std::string& lead, const std::string& option) {
  for (const Token& token : tokens_of(lead)) {
    if (is_listed("question word", token.word))
      return option.substr(0, option.find_last_not_of('.') + 1) + " is" + lead.substr(token.end);
  }
  return "";
}

}  // namespace

Question open_question(const Passage& passage, const Cast& cast) {
  const Sentence sentence(tokens_of(passage.text), cast);
  const std::string row = plain_reading(passage.text, Form::question, cast);
  const Column* column = asked_column(sentence, cast);
  if (row.empty() || !column) return {.passage = passage, .obstacle = "it is not clear what it asks for"};
  return {.passage = passage, .subject = formatted("{} of {}", column->source, row)};
}

std::vector<Question> option_questions(const std::string& lead, const std::vector<Passage>& options,
                                       Form form, const Cast& cast) {
  const Sentence asking(tokens_of(lead), cast);
  const bool has_mention = std::ranges::any_of(
      asking.symbols, [](const Symbol& symbol) { return !symbol.mentions.empty() && !symbol.is_doubtful; });
  const bool is_conditional = std::ranges::count(asking.symbols, "if", &Symbol::name) > 0;
  std::vector<Question> questions;
  for (const Passage& option : options) {
    Question question{.passage = option, .subject = plain_reading(option.text, form, cast)};
    const bool is_statement = !question.subject.empty();
    if (!is_statement) question.subject = plain_reading(answered(lead, option.text), form, cast);
    // "Cannot be true" is "must be false", and "must be true, except" is "could be false".
    const bool is_opposite = has_listed(asking.tokens, "asks opposite");
    const bool is_could = has_listed(asking.tokens, "asks could");
    const bool flips = is_opposite && (is_statement || is_could);
    if (!is_statement && flips) question.subject.clear();
    question.mode = is_could != flips ? Question::Mode::could : Question::Mode::must;
    if (!question.subject.empty() && has_listed(asking.tokens, "asks false") != flips)
      question.subject = "not (" + question.subject + ")";
    if (is_conditional || (is_statement && has_mention)) question.subject.clear();
    if (question.subject.empty())
      question.obstacle = is_conditional ? "its question has a condition" : "it is not clear what it claims";
    questions.push_back(std::move(question));
  }
  return questions;
}

}  // namespace cluec::reading
