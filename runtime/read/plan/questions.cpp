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
  // "What is the name of" asks as "what name" does.
  const bool is_spelled_out = is_listed("auxiliary", sentence.name(at + 1)) && sentence.name(at + 2) == "the";
  std::vector<const Token*> near = sentence.words_after(is_spelled_out ? at + 2 : at);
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
    const bool is_named =
        std::ranges::any_of(near, [&](const Token* token) { return token->stem == stem_of(column.name); });
    const int score =
        is_named   ? 100
        : asks_who ? has_names * (column.name == "name" ? 3 : 2) + (!column.is_ordered() && c <= 1)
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

/// "If Ann is first, which is true?" gives "Ann is first" and the rest.
std::pair<std::string, std::string> split_lead(const std::string& lead) {
  const std::size_t comma = lead.rfind(", ");
  if (!lead.starts_with("If ") || comma == std::string::npos) return {"", lead};
  return {lead.substr(3, comma - 3), lead.substr(comma + 2)};
}

/// What "Ann, Cy, Bob" claims as a whole order, or nothing.
std::string whole_order(const Sentence& asking, const std::string& option, const Cast& cast) {
  const auto places = std::ranges::find_if(cast.columns(), &Column::is_placing);
  if (places == cast.columns().end() || places->reversed || places->measures("stack") ||
      has_listed(asking.tokens, "arranged backwards"))
    return "";
  std::vector<std::string> facts;
  const Sentence sentence(tokens_of(option), cast);
  for (const Symbol& symbol : sentence.symbols) {
    if (symbol.name == "," || symbol.name == ";" || symbol.name == "and" || symbol.is_filler()) continue;
    if (symbol.mentions.size() != 1 || std::ssize(facts) == places->size()) return "";
    const Column& column = cast.columns()[symbol.mentions[0].column];
    if (column.is_placing()) return "";
    facts.push_back(formatted("{} is {}", column.item_sources[symbol.mentions[0].index],
                              places->item_sources[facts.size()]));
  }
  return std::ssize(facts) == places->size() ? joined(facts, " and ") : "";
}

Question option_question(const std::string& lead, const Sentence& asking, const Passage& option,
                         const Cast& cast) {
  const auto is_firm = [](const Symbol& symbol) { return !symbol.mentions.empty() && !symbol.is_doubtful; };
  Question question{.passage = option};
  if (has_listed(asking.tokens, "asks order")) question.subject = whole_order(asking, option.text, cast);
  if (question.subject.empty() && std::ranges::none_of(asking.symbols, is_firm))
    question.subject = plain_reading(option.text, Form::clue, cast);
  const bool is_statement = !question.subject.empty();
  if (!is_statement) question.subject = plain_reading(answered(lead, option.text), Form::clue, cast);
  // "Cannot be true" is "must be false", and "must be true, except" is "could be false".
  const bool is_could = has_listed(asking.tokens, "asks could");
  const bool flips = has_listed(asking.tokens, "asks opposite") && (is_statement || is_could);
  question.mode = is_could != flips ? Question::Mode::could : Question::Mode::must;
  // The words of a lead that an option completes have their own "not".
  if (is_statement && has_listed(asking.tokens, "asks false") != flips)
    question.subject = "not (" + question.subject + ")";
  return question;
}

}  // namespace

Question open_question(const Passage& passage, const Cast& cast) {
  const Sentence sentence(tokens_of(passage.text), cast);
  const std::string row = plain_reading(passage.text, Form::question, cast);
  const Column* column = asked_column(sentence, cast);
  if (row.empty() || !column) return {.passage = passage, .obstacle = "it is not clear what it asks for"};
  return {.passage = passage, .subject = formatted("{} of {}", column->source, row)};
}

std::vector<Question> option_questions(const std::string& whole_lead, const std::vector<Passage>& options,
                                       const Cast& cast) {
  const auto [supposition, lead] = split_lead(whole_lead);
  const std::string condition = supposition.empty() ? "" : plain_reading(supposition, Form::clue, cast);
  const Sentence asking(tokens_of(lead), cast);
  const bool is_unclear = (condition.empty() && !supposition.empty()) ||
                          std::ranges::count(asking.symbols, "if", &Symbol::name) > 0;
  std::vector<Question> questions;
  for (const Passage& option : options) {
    Question& question = questions.emplace_back(option_question(lead, asking, option, cast));
    question.condition = condition;
    if (is_unclear) question.subject.clear();
    if (question.subject.empty())
      question.obstacle =
          is_unclear ? "the condition in its question is not clear" : "it is not clear what it claims";
  }
  return questions;
}

}  // namespace cluec::reading
