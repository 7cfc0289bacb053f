#include "runtime/generate/liars_island.h"

#include <algorithm>
#include <stdexcept>

#include "compiler/lower.h"
#include "compiler/puzzle_terms.h"
#include "compiler/relation_table.h"
#include "runtime/generate/tale_words.h"

namespace cluec {
namespace {

SharedValues values_named(std::span<const std::string> names) {
  ValueList values;
  for (const std::string& name : names) values.add({name});
  return std::make_shared<const ValueList>(std::move(values));
}

Term any_islander() {
  return {.kind = Term::Kind::bound, .text = "p"};
}

Term role_of(Term person) {
  Term role{.kind = Term::Kind::member};
  role.operands.push_back(std::move(person));
  return role;
}

}  // namespace

Island::Island(int people, int spies, const std::string& language, Random& wording) : spies_(spies) {
  const words::Phrasebook& book = words::phrasebook(language);
  const std::uint64_t variant = wording.next();
  const auto say = [&](std::string_view key) {
    return book.say(key, {{"n", people}, {"spies", spies}, {"gap", "{}"}}, variant);
  };
  puzzle_.language = language;
  puzzle_.title = say("island.title").plain;
  puzzle_.story = {say("island.story").plain};
  const std::vector<std::string> names = draw_names(book, people, puzzle_, wording);
  const words::Text islander = say("island.islander");
  puzzle_.sets.push_back({islander.plain, values_named(names), false, phrases_of(islander)});

  std::vector<std::string> role_names{say("island.knight").plain, say("island.knave").plain};
  if (spies > 0) role_names.push_back(say("island.spy").plain);
  const SharedValues roles = values_named(role_names);
  const words::Text role = say("island.role");
  puzzle_.families.push_back({.name = role.plain,
                              .indexes = {{.kind = Term::Kind::set}},
                              .values = roles,
                              .size = people,
                              .phrases = phrases_of(role)});
  puzzle_.unknowns.reserve(people);
  for (const std::string& name : names)
    add_unknown(puzzle_, {.name = role.plain + '(' + name + ')', .values = roles, .family = 0});
  puzzle_.definitions.push_back({"honest", {any_islander().text}, has_role(any_islander(), knight)});
  if (spies > 0)
    puzzle_.definitions.push_back({"lying", {any_islander().text}, has_role(any_islander(), knave)});
}

GeneratedPuzzle Island::puzzle_of(const LiarsPlot& plot, std::span<const int> members) && {
  Solution solution;
  std::vector<Term> statements;
  statements.reserve(members.size() + 1);
  puzzle_.asks.reserve(members.size());
  if (spies_ > 0)
    statements.push_back(comparison_term(count_with_role(spy), Comparison::equal, number_term(spies_)));
  for (int member = 0; member < std::ssize(members); ++member) {
    const auto person = std::ranges::find(members, member) - members.begin();
    solution.push_back(plot.roles[person]);
    statements.push_back(claim_term(puzzle_, name_of(member), remark_term(plot.remarks[person], members)));
    puzzle_.asks.emplace_back(make_quantity(puzzle_, role_of(name_of(member))));
  }
  append_numbered(puzzle_, std::move(statements));
  return {std::move(puzzle_), std::move(solution)};
}

Term Island::has_role(Term person, Role role, bool holds) const {
  return relation_term(holds ? Relation::same : Relation::not_same,
                       both(role_of(std::move(person)), value_term(puzzle_.families[0].values->at(role))));
}

Term Island::count_with_role(Role role) const {
  Term binder{
      .kind = Term::Kind::binder, .operands = {{.kind = Term::Kind::set}}, .text = any_islander().text};
  return compound_term(Term::Kind::count_of, both(std::move(binder), has_role(any_islander(), role)));
}

Term Island::remark_term(const Remark& remark, std::span<const int> members) const {
  const auto person = [&](int index) { return name_of(members[remark.facts[index].person]); };
  const auto fact = [&](int index) {
    return has_role(person(index), remark.facts[index].role, remark.facts[index].holds);
  };
  const auto of_facts = [&](Term::Kind kind) {
    Term compound{.kind = kind};
    compound.operands.reserve(remark.fact_count);
    for (int index = 0; index < remark.fact_count; ++index) compound.operands.push_back(fact(index));
    return compound;
  };
  const auto counted = [&](Term count) {
    return comparison_term(std::move(count), remark.comparison, number_term(remark.number));
  };
  switch (remark.form) {
    case Remark::Form::fact: return fact(0);
    case Remark::Form::both: return of_facts(Term::Kind::conjunction);
    case Remark::Form::either: return of_facts(Term::Kind::disjunction);
    case Remark::Form::condition: return of_facts(Term::Kind::implication);
    case Remark::Form::likeness:
      return relation_term(remark.facts[0].holds ? Relation::same : Relation::not_same,
                           both(role_of(person(0)), role_of(person(1))));
    case Remark::Form::count_of_some: return counted(of_facts(Term::Kind::count));
    case Remark::Form::count_of_all: return counted(count_with_role(remark.facts[0].role));
    case Remark::Form::hearsay: return claim_term(puzzle_, person(0), fact(1));
    case Remark::Form::silence: break;
  }
  throw std::logic_error("an islander has nothing to say");
}

}  // namespace cluec
