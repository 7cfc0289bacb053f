// Quantifiers: as a subject where that is clear ("every guest drinks tea"), and otherwise with letters.
#include <algorithm>
#include <deque>

#include "compiler/relation_table.h"
#include "runtime/report/prose/term_shapes.h"
#include "runtime/report/prose/writer.h"

namespace cluec::prose {
namespace {

using Kind = Term::Kind;
using Shape = Clause::Shape;

/// Whether it speaks of nobody but the variable, so that "they" can mean only one thing.
bool is_only_about(const Term& term, const std::string& variable) {
  if (term.kind == Kind::bound) return term.text == variable;
  if (term.kind == Kind::item || term.is_knowledge() || count_uses(term, variable) > 1) return false;
  return std::ranges::all_of(term.operands,
                             [&](const Term& operand) { return is_only_about(operand, variable); });
}

/// Whether it is "c knows … about c", in which the second "c" can be a pronoun.
bool is_self_knowledge(const Term& term, const std::string& variable) {
  if (term.kind == Kind::negation) return is_self_knowledge(term.operands[0], variable);
  return term.is_knowledge() && term.text == variable && term.operands.size() == 1 &&
         is_only_about(term.operands[0], variable);
}

bool is_variable(const Term& term, const std::string& name) {
  return term.kind == Kind::bound && term.text == name;
}

/// Whether it is `hates(p, p)`, in which the second "p" can be "themselves".
bool is_reflexive(const Term& term, const std::string& variable) {
  if (term.kind == Kind::negation) return is_reflexive(term.operands[0], variable);
  return (term.kind == Kind::member || term.kind == Kind::defined_statement) && term.operands.size() == 2 &&
         is_variable(term.operands[0], variable) && is_variable(term.operands[1], variable);
}

/// Whether it is `some p in play: reviews(s, p)` or its like, or compares such a count.
bool counts_objects(const Term& term) {
  if (term.kind == Kind::comparison) return term.operands[1].is_literal() && counts_objects(term.operands[0]);
  const bool quantifies = term.kind == Kind::some || term.kind == Kind::every || term.kind == Kind::count_of;
  return quantifies && term.operands.size() == 2 && term.body().kind == Kind::member &&
         !has_binder(term.body());
}

bool is_compound(const Term& statement) {
  const Kind kind = statement.kind;
  return kind == Kind::conjunction || kind == Kind::disjunction || kind == Kind::exclusive_or;
}

}  // namespace

Writer::Binding::Binding(Writer& writer, const std::string& name, const Term* collection, bool is_row)
    : writer_(writer) {
  Text letter = writer.speech_.name(name);
  letter.keeps_case = true;
  writer.variables_.push_back({name, collection, is_row, std::move(letter)});
}

const Writer::Variable* Writer::variable_of(const Term& term) const {
  const auto innermost = std::find_if(variables_.rbegin(), variables_.rend(),
                                      [&](const Variable& variable) { return variable.name == term.text; });
  return innermost == variables_.rend() ? nullptr : &*innermost;
}

/// Whether a variable over a category is used in `term` only for its row. "Every pet" is then "every guest".
bool Writer::stands_for_row(const Term& binder, const Term& term) const {
  const Term& collection = binder.operands[0];
  if (collection.kind != Kind::category) return false;
  if (grid_.names_rows(collection.category)) return true;
  if (puzzle_.categories[collection.category].is_pool()) return false;
  const bool takes_rows = term.kind == Kind::of || term.kind == Kind::idx || term.kind == Kind::distance ||
                          term.kind == Kind::offset ||
                          (term.kind == Kind::relation && !compares_values(term)) ||
                          (term.kind == Kind::member && puzzle_.families[term.index].is_column());
  return std::ranges::all_of(term.operands, [&](const Term& operand) {
    if (operand.kind == Kind::bound && operand.text == binder.text) return takes_rows && !operand.prefixed;
    return stands_for_row(binder, operand);
  });
}

Text Writer::member_noun(const Term& collection, bool is_row) {
  if (collection.kind == Kind::range) return say("noun.whole_number");
  if (collection.kind == Kind::category && (is_row || grid_.names_rows(collection.category)))
    return row_noun();
  Text noun = collection.kind == Kind::category ? grid_[collection.category].noun
              : collection.kind == Kind::set    ? noun_of(speech_, puzzle_.sets[collection.index].name,
                                                          puzzle_.sets[collection.index].phrases)
                                                : say("noun.member");
  if (collection.kind == Kind::group || speech_.look_up("kind", noun.plain) == "person")
    noun.add_tag("person");
  return noun;
}

Text Writer::domain(const std::string& variable, const Term& collection, bool is_row, bool many) {
  const Text noun = member_noun(collection, is_row);
  Text text;
  if (collection.kind == Kind::range) {
    const std::vector<Term>& range = collection.operands;
    text = say("domain.range", {{"many", many},
                                {"variable", variable},
                                {"first", value(range[0])},
                                {"last", value(range[1])},
                                {"step", range.size() > 2 ? to_string(range[2].number) : "1"}});
  } else if (collection.kind == Kind::group) {
    text = say("domain.group",
               {{"many", many}, {"variable", variable}, {"group", this->collection(collection)}});
  } else {
    text = say("domain.named", {{"many", many}, {"variable", variable}, {"noun", noun}});
  }
  text.tags = noun.tags;
  return text;
}

Clause Writer::about(const Text& subject, Predicate predicate, Shape shape) const {
  Clause clause = speech_.clause(subject, predicate, shape);
  if (!variables_.empty() && shape <= Shape::open && subject.plain == variables_.back().text.plain)
    clause.of_variable = std::move(predicate);
  return clause;
}

std::optional<Predicate> Writer::predicate_of(const Term& statement, bool negated) {
  return clause(statement, negated).of_variable;
}

/// "every guest who drinks tea". A bare head is the noun alone: "guests who drink tea".
Text Writer::relative(const Text& head, const Text& noun, const Predicate& predicate, bool is_bare) const {
  return say("subject.relative", {{"head", head},
                                  {"bare", is_bare},
                                  {"noun", noun},
                                  {"verb", speech_.agreed(head, predicate.verb)},
                                  {"rest", predicate.rest}});
}

/// `bound` is every, exactly, at_least, at_most, fewer or more.
std::optional<Clause> Writer::quantified_subject(const Term& quantifier, std::string_view bound, int number) {
  const Term& binder = quantifier.operands[0];
  const Term& members = binder.operands[0];
  const Term* filter = quantifier.filter();
  const Term* body = &quantifier.body();
  if (bound == "every" && !filter && body->kind == Kind::implication) {
    filter = body->operands.data();
    body = &body->operands[1];
  }
  // Inner quantifiers are ruled out first, since each try writes the body once more.
  const bool nests = has_binder(*body) && (bound != "every" || !counts_objects(*body));
  if (quantifier.binders().size() > 1 || members.kind == Kind::range || nests ||
      (filter &&
       (members.kind == Kind::group || has_binder(*filter) || count_uses(*filter, binder.text) != 1))) {
    return std::nullopt;
  }
  const bool needs_pronoun = count_uses(*body, binder.text) != 1;

  const bool is_row = stands_for_row(binder, quantifier);
  Text noun = member_noun(members, is_row);
  if (body->mentions_knowledge()) noun.add_tag("person");
  const Text pronoun = say("pronoun.third", {{"noun", noun}, {"n", number}});
  if (needs_pronoun && !is_self_knowledge(*body, binder.text) &&
      !(pronoun.form("reflexive") && is_reflexive(*body, binder.text))) {
    return std::nullopt;
  }
  std::optional<Predicate> said;
  std::optional<Predicate> condition;
  {
    const Binding binding(*this, binder.text, &members, is_row);
    if (filter) condition = predicate_of(*filter);
    if (needs_pronoun) variables_.back().text = pronoun;
    said = predicate_of(*body);
    if (said && said->is_denial && bound == "every") {  // "Every guest does not drink" has two readings.
      said = predicate_of(*body, true);
      bound = "exactly";
      number = 0;
    }
  }
  if (!said || (filter && !condition) || (number == 0 && said->is_denial)) return std::nullopt;

  const bool is_us =
      claimant_ && !filter && members.kind != Kind::group && noun.has_tag("person") &&
      (members.kind == Kind::set ? set_of(*claimant_) == &puzzle_.sets[members.index] : is_row);
  Text subject =
      members.kind == Kind::group || is_us
          ? say("subject.among",
                {{"bound", bound}, {"n", number}, {"group", is_us ? say("pronoun.us") : collection(members)}})
          : say("subject.counted", {{"bound", bound}, {"n", number}, {"noun", noun}});
  if (number > 1) subject.add_tag("plural");
  if (condition) subject = relative(subject, noun, *condition);
  return speech_.clause(subject, *said, Shape::open);
}

/// "Ann reviews exactly two plays".
std::optional<Clause> Writer::quantified_object(const Term& quantifier, std::string_view bound, int number) {
  if (quantifier.operands.size() != 2) return std::nullopt;
  const Term& binder = quantifier.operands[0];
  const Text noun = member_noun(binder.operands[0]);
  return flag_with_object(quantifier.body(), binder,
                          say("subject.counted", {{"bound", bound}, {"n", number}, {"noun", noun}}));
}

/// "any two different guests p and q", if the filter does no more than that.
std::optional<Text> Writer::pair_domain(const Term& quantifier, std::string_view bound, int number) {
  const Terms binders = quantifier.binders();
  const Term* filter = quantifier.filter();
  if (binders.size() != 2 || !filter || filter->operands.size() != 2) return std::nullopt;
  const Term& members = binders[0].operands[0];
  const std::string& one = binders[0].text;
  const std::string& other = binders[1].text;
  const auto are_both = [&](const Term& a, const Term& b) {
    return is_variable(a, one) && is_variable(b, other);
  };
  if ((members.kind != Kind::set && members.kind != Kind::category) ||
      !is_same_term(members, binders[1].operands[0]) ||
      !(are_both(filter->operands[0], filter->operands[1]) ||
        are_both(filter->operands[1], filter->operands[0]))) {
    return std::nullopt;
  }
  const bool compares = filter->kind == Kind::comparison;
  const bool differ = compares ? filter->comparison == Comparison::not_equal
                               : filter->kind == Kind::relation && filter->relation == Relation::not_same;
  // `p < q` takes each pair once. Where the statement is the same both ways, it does not matter which.
  const bool takes_each_once =
      compares && filter->comparison == Comparison::less && members.kind == Kind::set &&
      !puzzle_.sets[members.index].values->at(0).number && is_symmetric(quantifier.body(), one, other);
  const bool is_row = stands_for_row(binders[0], quantifier);
  if ((!takes_each_once && !(differ && bound == "every")) || is_row != stands_for_row(binders[1], quantifier))
    return std::nullopt;
  return say(
      "domain.pair",
      {{"bound", bound}, {"n", number}, {"noun", member_noun(members, is_row)}, {"a", one}, {"b", other}});
}

/// "every guest p and every guest q such that p comes before q". The variables must be in force.
Text Writer::domains(const Term& quantifier, std::string_view bound, int number, const Term* filter) {
  const Terms binders = quantifier.binders();
  const bool is_each = bound == "every" || bound.empty();
  const auto all = texts_of(binders, [&](const Term& binder) {
    const bool many = bound.empty() || (number > 1 && binders.size() == 1);
    Text one = domain(binder.text, binder.operands[0], stands_for_row(binder, quantifier), many);
    if (bound.empty() || (!is_each && binders.size() > 1)) return one;
    return say("domain.counted", {{"bound", bound}, {"n", number}, {"domain", one}});
  });
  Text text = book().list(all, "and");
  if (!is_each && binders.size() > 1)
    text = say("domain.choices", {{"bound", bound}, {"n", number}, {"domains", text}});
  if (!filter) return text;
  return say("domain.such_that",
             {{"domain", text}, {"clause", speech_.within(clause(*filter), Shape::closed)}});
}

Clause Writer::quantified(const Term& quantifier, std::string_view bound, int number) {
  if (std::optional<Clause> natural = quantified_subject(quantifier, bound, number))
    return *std::move(natural);
  if (std::optional<Clause> natural = quantified_object(quantifier, bound, number))
    return *std::move(natural);
  std::deque<Binding> bindings;
  for (const Term& binder : quantifier.binders())
    bindings.emplace_back(*this, binder.text, binder.operands.data(), stands_for_row(binder, quantifier));
  const Kind inner = quantifier.body().kind;
  const std::optional<Text> pair = pair_domain(quantifier, bound, number);
  const Term* filter = pair ? nullptr : quantifier.filter();
  const bool is_conditional = filter && bound == "every" && is_compound(*filter);
  const Text range = pair ? *pair : domains(quantifier, bound, number, is_conditional ? nullptr : filter);
  // The last part of the body cannot be taken to stand outside it, if it uses the variable.
  const bool is_held = !quantifier.body().operands.empty() &&
                       count_uses(quantifier.body().operands.back(), quantifier.binders().back().text) > 0;
  Clause said = is_conditional ? conditional(compound_term(Kind::implication, {*filter, quantifier.body()}))
                               : clause(quantifier.body());
  const Shape allowed =
      inner == Kind::all_different_of || said.is_headed || (is_held && inner == Kind::equivalence)
          ? Shape::loose
      : is_held ? Shape::junction
                : Shape::open;
  const Text body = speech_.within(std::move(said), allowed);
  Clause all(say(bound == "every" || filter ? "logic.for" : "logic.there",
                 {{"n", number}, {"domain", range}, {"clause", body}}),
             Shape::loose);
  all.is_headed = true;
  return all;
}

/// A sum, a least or greatest value, a count or an `all_different` that has variables.
Text Writer::over_domains(const Term& quantifier, std::string_view key) {
  std::deque<Binding> bindings;
  for (const Term& binder : quantifier.binders())
    bindings.emplace_back(*this, binder.text, binder.operands.data(), stands_for_row(binder, quantifier));
  const Text body =
      quantifier.kind == Kind::count_of ? clause(quantifier.body()) : grouped(quantifier.body());
  return say(key, {{"body", body},
                   {"domain", domains(quantifier, quantifier.kind == Kind::all_different_of ? "each" : "", 1,
                                      quantifier.filter())}});
}

/// "the number of guests who drink tea", "the total price of the gifts that are bought".
Text Writer::count_value(const Term& quantifier) {
  const bool is_count = quantifier.kind == Kind::count_of;
  const std::string_view how = is_count                          ? "count"
                               : quantifier.kind == Kind::sum_of ? "sum"
                               : quantifier.kind == Kind::min_of ? "min"
                                                                 : "max";
  const Term& binder = quantifier.operands[0];
  const Term& members = binder.operands[0];
  const Term& body = quantifier.body();
  const Term* condition = is_count ? &body : quantifier.filter();
  const bool is_attribute = (body.kind == Kind::of || body.kind == Kind::member) &&
                            body.operands.size() == 1 && body.operands[0].kind == Kind::bound &&
                            body.operands[0].text == binder.text;
  const bool is_simple =
      quantifier.binders().size() == 1 && (is_count ? !quantifier.filter() : is_attribute) &&
      (members.kind == Kind::set || members.kind == Kind::category) &&
      (!condition || (!has_binder(*condition) && count_uses(*condition, binder.text) == 1));
  if (is_simple) {
    const bool is_row = stands_for_row(binder, quantifier);
    const Text noun = member_noun(members, is_row);
    Text those(book().inflect(noun, "plural").plain, "plural");
    if (const auto of_them = is_count ? flag_with_object(body, binder, {}) : std::nullopt) {
      const Slots slots{
          {"head", those}, {"noun", noun}, {"verb", words::trimmed(of_them->plain)}, {"rest", ""}};
      return say("value.count", {{"those", say("subject.relative", slots)}});
    }
    const Binding binding(*this, binder.text, &members, is_row);
    const std::optional<Predicate> said = condition ? predicate_of(*condition) : std::nullopt;
    if (said) those = relative(those, noun, *said, true);
    if (said && is_count) return say("value.count", {{"those", those}});
    if (!is_count && (said || !condition)) {
      const Text attribute = body.kind == Kind::of ? grid_[body.category].attribute
                                                   : noun_of(speech_, puzzle_.families[body.index].name,
                                                             puzzle_.families[body.index].phrases);
      return say("value.of_all", {{"how", how}, {"noun", attribute}, {"those", those}});
    }
  }
  return over_domains(quantifier, "over." + std::string(how));
}

}  // namespace cluec::prose
