// The set-up for what has variables: families, definitions, and who tells the truth.
#include <algorithm>
#include <deque>

#include "grammar/text/text.h"
#include "runtime/report/prose/setup.h"

namespace cluec::prose {
namespace {

using Kind = Term::Kind;
using Shape = Clause::Shape;

Term variable_term(std::string name) {
  return {.kind = Kind::bound, .text = std::move(name)};
}

/// "x", "y", "z", then "x4" and so on.
std::string letter_for(std::size_t index) {
  return index < 3 ? std::string(1, static_cast<char>('x' + index)) : "x" + std::to_string(index + 1);
}

Text given_sentence(Writer& writer, int index) {
  const Family& family = writer.puzzle().families[index];
  std::vector<Text> facts;
  for (int member = 0; member < family.size; ++member) {
    Term term{.kind = Kind::member, .index = index};
    const std::vector<int> places = member_indexes(writer.puzzle(), family, member);
    for (std::size_t i = 0; i < places.size(); ++i)
      term.operands.push_back(member_at(writer.puzzle(), family.indexes[i], places[i]));
    facts.push_back(writer.clause(comparison_term(std::move(term), Comparison::equal,
                                                  value_term(family.values->at(family.given[member])))));
  }
  return writer.book().sentence(writer.book().list(facts, "semicolon"));
}

/// "is either muddy or not muddy", "is either a knight or a knave"; nothing if the family has no such words.
std::optional<Predicate> choice_predicate(Writer& writer, const Family& family, const Term& member) {
  constexpr int most_listed = 6;
  if (family.is_flag) {
    const std::optional<Predicate> yes = writer.clause(member).of_variable;
    const std::optional<Predicate> no = writer.clause(member, true).of_variable;
    if (!yes || !no || yes->verb != no->verb || yes->rest.empty()) return std::nullopt;
    return writer.alternatives(std::vector{*yes, *no}, "either");
  }
  if (family.values->size() > most_listed || family.values->size() < 2) return std::nullopt;
  std::vector<Term> values;
  values.reserve(family.values->size());
  for (int i = 0; i < family.values->size(); ++i) values.push_back(value_term(family.values->at(i)));
  const std::optional<Clause> fact = writer.value_fact(member, values, false);
  return fact ? fact->of_variable : std::nullopt;
}

Text family_sentence(Writer& writer, int index) {
  const Speech& speech = writer.speech();
  const Family& family = writer.puzzle().families[index];
  Term member{.kind = Kind::member, .index = index};
  std::deque<Writer::Binding> bindings;
  std::vector<Text> domains;
  for (const Term& collection : family.indexes) {
    const std::string letter = letter_for(member.operands.size());
    member.operands.push_back(variable_term(letter));
    bindings.emplace_back(writer, letter, &collection, family.is_column());
    domains.push_back(speech.say(
        "domain.counted",
        {{"bound", "every"}, {"n", 1}, {"domain", writer.domain(letter, collection, family.is_column())}}));
  }
  const bool has_noun = family.indexes.size() == 1 && family.indexes[0].kind != Kind::range &&
                        family.indexes[0].kind != Kind::group;
  const Text choices = family.is_flag ? Text() : choices_of(writer, *family.values, family.drawn_from);
  if (has_noun) {
    const Term& members = family.indexes[0];
    const bool is_row = family.is_column() && !writer.grid()[members.category].is_positions();
    const Text each = speech.say("subject.each", {{"noun", writer.member_noun(members, is_row)}});
    if (const std::optional<Predicate> predicate = choice_predicate(writer, family, member))
      return speech.book().sentence(speech.clause(each, *predicate));
    if (!family.is_flag)
      return speech.say(
          "setup.family",
          {{"each", each}, {"noun", noun_of(speech, family.name, family.phrases)}, {"choices", choices}});
  }
  if (family.is_flag)
    return speech.say("setup.flag_family",
                      {{"domain", speech.book().list(domains)}, {"clause", writer.clause(member)}});
  const Clause clause = speech.clause(writer.value(member), speech.predicate("is", {{"what", choices}}));
  return speech.book().sentence(
      speech.say("logic.for", {{"domain", speech.book().list(domains)}, {"clause", clause}}));
}

/// `honest(p)` or `lying(p)`, as a statement about one variable.
struct Honesty {
  std::string variable;
  Term statement;
};

std::optional<Honesty> honesty_called(const Puzzle& puzzle, std::string_view name) {
  for (const Definition& definition : puzzle.definitions) {
    if (definition.parameters.size() == 1 && name_key(definition.name) == name)
      return {{definition.parameters[0], definition.body}};
  }
  for (int index = 0; index < std::ssize(puzzle.families); ++index) {
    if (puzzle.families[index].indexes.size() == 1 && name_key(puzzle.families[index].name) == name)
      return {{"x", {.kind = Kind::member, .operands = {variable_term("x")}, .index = index}}};
  }
  return std::nullopt;
}

Clause honesty_clause(Writer& writer, const Honesty& honesty, bool negated = false) {
  const Writer::Binding binding(writer, honesty.variable, nullptr);
  return writer.clause(honesty.statement, negated);
}

/// "Whoever is a knight always tells the truth."
Text honesty_sentence(Writer& writer, const Honesty& honesty, const Clause& clause, bool lies) {
  const Speech& speech = writer.speech();
  if (!clause.of_variable) {
    return speech.say(
        "honesty.if",
        {{"variable", honesty.variable}, {"lies", lies}, {"clause", speech.within(clause, Shape::junction)}});
  }
  return speech.say("honesty.whoever",
                    {{"verb", clause.of_variable->verb}, {"rest", clause.of_variable->rest}, {"lies", lies}});
}

}  // namespace

void add_families(Writer& writer, std::vector<std::string>& paragraphs) {
  for (int index = 0; index < std::ssize(writer.puzzle().families); ++index) {
    const bool is_given = writer.puzzle().families[index].is_given();
    paragraphs.push_back((is_given ? given_sentence(writer, index) : family_sentence(writer, index)).plain);
  }
}

void add_honesty(Writer& writer, std::vector<std::string>& paragraphs) {
  const std::optional<Honesty> honest = honesty_called(writer.puzzle(), "honest");
  if (!honest || !writer.conventions().claims) return;
  const Speech& speech = writer.speech();
  const Clause truthful = honesty_clause(writer, *honest);
  std::vector<Text> sentences;
  if (const std::optional<Honesty> lying = honesty_called(writer.puzzle(), "lying")) {
    sentences = {honesty_sentence(writer, *honest, truthful, false),
                 honesty_sentence(writer, *lying, honesty_clause(writer, *lying), true),
                 speech.say("honesty.others_free")};
  } else {
    // "Whoever is the culprit lies" is plainer than "whoever is not the culprit tells the truth".
    const bool lies = truthful.of_variable && truthful.of_variable->is_denial;
    sentences = {
        honesty_sentence(writer, *honest, lies ? honesty_clause(writer, *honest, true) : truthful, lies),
        speech.say("honesty.others", {{"lies", !lies}})};
  }
  paragraphs.push_back(speech.book().list(sentences, "sentences").plain);
}

void add_definitions(Writer& writer, std::vector<std::string>& paragraphs) {
  const Speech& speech = writer.speech();
  // Wording one definition may name another, so this goes on until none is left.
  std::set<int> told;
  const auto is_new = [&](int index) { return !told.contains(index); };
  const std::set<int>& named = writer.conventions().definitions;
  for (auto next = named.begin(); next != named.end(); next = std::ranges::find_if(named, is_new)) {
    const int index = *next;
    told.insert(index);
    const Definition& definition = writer.puzzle().definitions[index];
    const bool is_statement = definition.body.is_statement();
    Term use{.kind = is_statement ? Kind::defined_statement : Kind::defined_value, .index = index};
    std::deque<Writer::Binding> bindings;
    for (const std::string& parameter : definition.parameters) {
      use.operands.push_back(variable_term(parameter));
      bindings.emplace_back(writer, parameter, nullptr);
    }
    const Text name = is_statement ? writer.clause(use) : writer.value(use);
    const Text meaning = is_statement ? writer.clause(definition.body) : writer.value(definition.body);
    paragraphs.push_back(speech
                             .say(is_statement ? "setup.defined_statement" : "setup.defined_value",
                                  {{"name", name}, {"meaning", meaning}})
                             .plain);
  }
}

}  // namespace cluec::prose
