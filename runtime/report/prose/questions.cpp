#include "runtime/report/prose/questions.h"

#include <algorithm>

namespace cluec::prose {
namespace {

using Kind = Term::Kind;
using Shape = Clause::Shape;

/// For `ask pet of Ann` and its like, where the category has better words than "What is Ann's pet?".
std::optional<Text> row_question(Writer& writer, const Term& term) {
  const Speech& speech = writer.speech();
  const CategoryWords& words = writer.grid()[term.category];
  const Mention row = writer.mention(term.operands[0]);
  if (const std::string_view own = phrase_text(words.category->phrases, "question"); !own.empty())
    return speech.fill(std::string(own), row.holder());
  if (writer.grid().names_rows(term.category)) {
    if (row.phrasing && !row.phrasing->possessed.empty() && writer.row_noun().has_tag("person"))
      return speech.say("ask.whose", {{"noun", row.possessed_noun()}, {"item", row.label}});
    const Predicate predicate = row.predicate();
    return speech.say("ask.who",
                      {{"row", writer.row_noun()}, {"verb", predicate.verb}, {"rest", predicate.rest}});
  }
  if (words.phrasings[0].style != Style::position) return std::nullopt;
  const Text who = row.holder();
  return speech.say("ask.where",
                    {{"at", writer.grid().preposition(words)}, {"noun", words.noun}, {"who", who}});
}

Text value_question(Writer& writer, const Term& term) {
  bool is_person = writer.is_person(term);
  if (term.kind == Kind::of) {
    if (std::optional<Text> question = row_question(writer, term)) return *std::move(question);
    is_person = writer.speech().look_up("kind", writer.noun(term.category).plain) == "person";
  }
  return writer.speech().say("ask.what", {{"person", is_person}, {"what", writer.value(term)}});
}

Text open_question(Writer& writer, const Ask& ask) {
  const Speech& speech = writer.speech();
  const auto about_statement = [&](std::string_view key) {
    return speech.say(key, {{"clause", writer.clause(ask.term)}});
  };
  switch (ask.mode) {
    case Ask::Mode::could: return about_statement("ask.could");
    case Ask::Mode::must: return about_statement("ask.must");
    case Ask::Mode::least: return speech.say("ask.least", {{"what", writer.value(ask.term)}});
    case Ask::Mode::greatest: return speech.say("ask.greatest", {{"what", writer.value(ask.term)}});
    case Ask::Mode::value: break;
  }
  // A family's question is for all its members at once.
  const bool is_member = !ask.term.operands.empty() ||
                         (ask.term.kind == Kind::unknown && writer.puzzle().unknowns[ask.term.index].family);
  if (const std::string_view own = phrase_text(writer.phrases_of(ask.term), "question");
      !own.empty() && !is_member)
    return std::string(own);
  return ask.kind == Quantity::Kind::truth ? about_statement("ask.whether")
                                           : value_question(writer, ask.term);
}

/// The family whose members the first asks are, all of them; or null.
const Family* family_asked(const Puzzle& puzzle, std::span<const Ask> asks) {
  if (asks[0].term.kind != Kind::member) return nullptr;
  const Family& family = puzzle.families[asks[0].term.index];
  if (family.size < 2 || family.size > std::ssize(asks) || family.indexes.size() > 1) return nullptr;
  std::set<std::pair<int, std::string_view>> members;
  for (const Ask& ask : asks.first(family.size)) {
    const Term& term = ask.term;
    if (ask.mode != Ask::Mode::value || ask.condition || !ask.wording.empty() || term.kind != Kind::member ||
        term.index != asks[0].term.index || term.operands[0].kind != asks[0].term.operands[0].kind ||
        !term.operands[0].is_literal()) {
      return nullptr;
    }
    members.emplace(term.operands[0].index, term.operands[0].text);
  }
  return std::ssize(members) == family.size ? &family : nullptr;
}

std::optional<Text> family_question(Writer& writer, const Family& family, const Term& member) {
  if (const std::string_view own = phrase_text(family.phrases, "question"); !own.empty())
    return std::string(own);
  const Term& members = family.indexes[0];
  if (members.kind != Kind::set && members.kind != Kind::category) return std::nullopt;
  const Speech& speech = writer.speech();
  const Text row = writer.member_noun(members, true);
  if (!family.is_flag)
    return speech.say("ask.each", {{"row", row}, {"noun", noun_of(speech, family.name, family.phrases)}});
  const Writer::Binding binding(writer, "x", &members, true);
  const Term any{
      .kind = Kind::member, .operands = {{.kind = Kind::bound, .text = "x"}}, .index = member.index};
  const std::optional<Predicate> predicate = writer.clause(any).of_variable;
  if (!predicate) return std::nullopt;
  return speech.say(
      "ask.which",
      {{"row", row}, {"verb", speech.agreed({"", "plural"}, predicate->verb)}, {"rest", predicate->rest}});
}

}  // namespace

std::string question_of(Writer& writer, const Ask& ask) {
  if (!ask.wording.empty()) return ask.wording;
  const Speech& speech = writer.speech();
  const Text question = open_question(writer, ask);
  if (!ask.condition) return speech.book().inflect(question, "capital").plain;
  const Text condition = speech.within(writer.clause(ask.condition->term), Shape::junction);
  return speech.say("ask.if", {{"clause", condition}, {"question", question}}).plain;
}

std::vector<std::string> questions_of(Writer& writer) {
  std::vector<std::string> questions;
  for (std::span<const Ask> asks = writer.puzzle().asks; !asks.empty();) {
    const Family* family = family_asked(writer.puzzle(), asks);
    const std::optional<Text> of_all = family ? family_question(writer, *family, asks[0].term) : std::nullopt;
    std::string question = of_all ? words::capitalised(of_all->plain) : question_of(writer, asks[0]);
    if (questions.empty() || question != questions.back()) questions.push_back(std::move(question));
    asks = asks.subspan(of_all ? family->size : 1);
  }
  return questions;
}

}  // namespace cluec::prose
