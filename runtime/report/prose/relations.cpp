// The relations built on `is`.
#include <algorithm>

#include "compiler/relation_table.h"
#include "runtime/report/prose/writer.h"

namespace cluec::prose {
namespace {

using Kind = Term::Kind;
using Shape = Clause::Shape;

bool is_collection(const Term& term) {
  return term.kind == Kind::group || term.kind == Kind::set;
}

bool share_a_verb(std::span<const Mention> rows) {
  return std::ranges::all_of(rows, [&](const Mention& row) {
    return row.has_verb() && row.phrasing->fact.verb == rows[0].phrasing->fact.verb;
  });
}

/// "(a, b) are (c, d)", for values and for rows that have no verb.
Clause pairing(const Speech& speech, std::span<const Text> all, bool are_rows) {
  const std::span<const Text> first = all.first(all.size() / 2);
  const std::span<const Text> second = all.last(all.size() / 2);
  if (first.size() == 1) return speech.clause(first[0], speech.predicate("is", {{"what", second[0]}}));
  const Text subjects = speech.book().list(first);
  if (first.size() == 2 && !are_rows)
    return {speech.say("pairs.values", {{"both", subjects}, {"c", second[0]}, {"d", second[1]}}),
            Shape::junction};
  return {speech.say("pairs.many", {{"these", subjects}, {"those", speech.book().list(second)}}),
          Shape::junction};
}

}  // namespace

std::optional<Clause> Writer::relation(const Term& term, bool negated) {
  if (const std::optional<Term> listed = with_groups_listed(term)) return relation(*listed, negated);
  const std::vector<Term>& operands = term.operands;
  if (term.relation == Relation::used) {
    Predicate used = speech_.predicate(negated ? "fact.left_out" : "fact.used");
    return about(mention(operands[0]).itself(), std::move(used));
  }
  if (term.relation == Relation::one_of && is_collection(operands[1])) {
    const Text subject = compares_values(term) ? value(operands[0]) : holder(mention(operands[0]));
    return about(subject, speech_.denied(speech_.predicate("is.among", {{"group", collection(operands[1])}}),
                                         negated));
  }
  const bool is_about_order = rule_of(term.relation).is_about_order();
  const bool is_sameness = term.relation == Relation::same || term.relation == Relation::not_same;
  const bool differs = negated != (term.relation == Relation::not_same);
  if (negated && !is_sameness && !is_about_order) return std::nullopt;
  if (!is_about_order && compares_values(term)) {
    if (!is_sameness) return value_relation(term);
    return comparison(operands[0], differs ? Comparison::not_equal : Comparison::equal, operands[1]);
  }
  std::vector<Mention> rows;
  rows.reserve(operands.size());
  for (const Term& operand : operands) rows.push_back(mention(operand));
  if (is_sameness) return same_row(rows[0], rows[1], differs);
  if (is_about_order) return order(term.relation, std::move(rows), term.category, negated);
  return row_relation(term.relation, std::move(rows));
}

/// Only "is one of the women" names a group. Any other relation gets the members in its place.
std::optional<Term> Writer::with_groups_listed(const Term& relation) const {
  const bool names_group = relation.relation == Relation::one_of && relation.operands.size() == 2;
  if (names_group || std::ranges::none_of(relation.operands, is_collection)) return std::nullopt;
  std::vector<Term> operands;
  for (const Term& operand : relation.operands) {
    if (!is_collection(operand)) operands.push_back(operand);
    for (int i = 0; is_collection(operand) && i < member_count(puzzle_, operand); ++i)
      operands.push_back(member_at(puzzle_, operand, i));
  }
  return relation_term(relation.relation, std::move(operands), relation.category);
}

/// Whether it can stand for a row of the grid.
bool Writer::is_row(const Term& term) const {
  const auto is_of_rows = [&](const Term* collection) {
    if (!collection || collection->kind != Kind::group)
      return collection && collection->kind == Kind::category;
    const std::vector<Term>& members = puzzle_.groups[collection->index].members;
    return members.empty() || members[0].kind == Kind::item || members[0].kind == Kind::number;
  };
  const auto drawn_from = [](const auto& declared) {
    return declared.drawn_from ? &*declared.drawn_from : nullptr;
  };
  switch (term.kind) {
    case Kind::item: return true;
    case Kind::group: return is_of_rows(&term);
    case Kind::unknown: return is_of_rows(drawn_from(puzzle_.unknowns[term.index]));
    case Kind::member: return is_of_rows(drawn_from(puzzle_.families[term.index]));
    case Kind::bound: {
      const Variable* variable = variable_of(term);
      return !variable || !variable->collection || variable->collection->kind == Kind::range ||
             is_of_rows(variable->collection);
    }
    default: return false;
  }
}

bool Writer::compares_values(const Term& relation) const {
  return puzzle_.categories.empty() ||
         !std::ranges::all_of(relation.operands, [&](const Term& operand) { return is_row(operand); });
}

Predicate Writer::alternatives(std::span<const Predicate> options, std::string_view kind) const {
  const auto rests = texts_of(options, [](const Predicate& option) { return option.rest; });
  return speech_.predicate("options." + std::string(kind),
                           {{"verb", options[0].verb},
                            {"list", book().list(rests, kind == "neither"  ? "nor"
                                                        : kind == "either" ? "either"
                                                                           : "or")}});
}

Clause Writer::value_relation(const Term& term) {
  const Terms options = Terms(term.operands).subspan(1);
  if (term.relation == Relation::one_of || term.relation == Relation::either ||
      term.relation == Relation::neither) {
    if (auto fact = value_fact(term.operands[0], options, term.relation == Relation::neither)) return *fact;
  }
  const std::vector<Text> all = values(term.operands);
  if (term.relation == Relation::pairs) return pairing(speech_, all, false);
  if (term.relation == Relation::all_different)
    return {speech_.clause(book().list(all), speech_.predicate("different.values", {{"n", all.size()}})),
            Shape::junction};
  const bool denies = term.relation == Relation::neither && speech_.has_habit("neither_denies");
  std::vector<Predicate> predicates;
  for (const Text& option : std::span(all).subspan(1))
    predicates.push_back(speech_.denied(speech_.predicate("is", {{"what", option}}), denies));
  if (term.relation == Relation::neither) return about(all[0], alternatives(predicates, "neither"));
  const bool is_either = term.relation == Relation::either;
  Predicate predicate = alternatives(predicates, is_either ? "either" : "or");
  if (is_either && !std::ranges::all_of(options, &Term::is_literal))
    predicate.rest = say("options.not_both", {{"rest", predicate.rest}});
  return about(all[0], std::move(predicate), Shape::open);
}

/// The options under one verb. Items of one category also share what leads up to them: "is flying to".
Predicate Writer::shared_predicate(Mentions options, std::string_view kind, bool is_described) const {
  const bool denies = kind == "neither" && speech_.has_habit("neither_denies");
  std::vector<Predicate> predicates;
  predicates.reserve(options.size());
  if (!share_a_verb(options)) {
    for (const Text& one : holders(options, is_described))
      predicates.push_back(speech_.denied(speech_.predicate("is", {{"what", one}}), denies));
    return alternatives(predicates, kind);
  }
  const Phrasing& phrasing = *options[0].phrasing;
  const std::string& rest = phrasing.fact.rest.plain;
  if (are_exclusive(options) && !phrasing.possessed.empty() && speech_.has_habit("lists_in_gaps")) {
    for (const Mention& option : options) predicates.push_back({{}, option.label});
    const Text all = alternatives(predicates, kind).rest;
    return speech_.fill(phrasing.fact, {&all, 1});
  }
  const std::string lead = are_exclusive(options) ? book().rewrite("lead", rest).value_or("") : "";
  for (const Mention& option : options) {
    predicates.push_back(lead.empty() ? option.predicate(denies)
                                      : Predicate{phrasing.fact.verb, option.in(rest.substr(lead.size()))});
  }
  Predicate all = alternatives(predicates, kind);
  all.rest.plain.insert(0, lead);
  return all;
}

Clause Writer::row_alternatives(const Mention& subject, Mentions options, std::string_view kind) {
  const bool have_verbs = std::ranges::all_of(options, &Mention::has_verb);
  const Text who = holder(subject);
  if (kind == "either" && have_verbs && !share_a_verb(options)) {
    const Predicate first = options[0].predicate();
    const Predicate second = options[1].predicate();
    return {say("options.two_verbs", {{"subject", who},
                                      {"verb_a", speech_.agreed(who, first.verb)},
                                      {"a", first.rest},
                                      {"verb_b", speech_.agreed(who, second.verb)},
                                      {"b", second.rest}}),
            Shape::open};
  }
  Predicate predicate = shared_predicate(options, kind, subject.is_described());
  if (!are_exclusive(options)) {
    predicate.rest = say(kind == "either" ? "options.not_both" : "options.or_more",
                         {{"rest", predicate.rest}, {"n", options.size()}});
  }
  return about(who, std::move(predicate), Shape::open);
}

/// That all three rows differ, as published puzzles put it.
Clause Writer::neither(const Mention& subject, Mentions options) {
  if (!are_exclusive(options)) {
    // The writer's own set-up would not say that the two options differ.
    if (!puzzle_.setup.empty() || length_ == Length::brief)
      return all_different({subject, options[0], options[1]});
    conventions_.neither = true;
  }
  if (are_exclusive(options) || !subject.has_verb()) {
    if (share_a_verb(options) || !subject.has_verb())
      return about(holder(subject), shared_predicate(options, "neither", subject.is_described()));
  }
  return speech_.clause(none_of(holders(options)),
                        subject.predicate(speech_.has_habit("neither_subject_denies")));
}

Clause Writer::all_different(std::vector<Mention> rows) {
  put_names_first(rows);
  return speech_.clause(book().list(holders(rows)),
                        speech_.predicate("different.rows", {{"n", rows.size()}, {"row", row_noun()}}),
                        Shape::junction);
}

Clause Writer::row_relation(Relation relation, std::vector<Mention> rows) {
  const std::span<Mention> all(rows);
  if (relation == Relation::all_different) return all_different(std::move(rows));
  if (relation != Relation::pairs) {
    put_names_first(all.subspan(1));
    if (relation == Relation::neither) return neither(rows[0], all.subspan(1));
    return row_alternatives(rows[0], all.subspan(1), relation == Relation::either ? "either" : "or");
  }
  std::span<Mention> first = all.first(rows.size() / 2);
  std::span<Mention> second = all.last(rows.size() / 2);
  put_names_first(first);
  put_names_first(second);
  if (rows.size() != 4)
    return pairing(speech_, texts_of(rows, [&](const Mention& row) { return holder(row); }), true);
  // Both halves say the same, so the one with more verbs gets to use them.
  if (std::ranges::count_if(first, &Mention::has_verb) > std::ranges::count_if(second, &Mention::has_verb))
    std::swap(first, second);
  const Predicate one = second[0].predicate();
  const Predicate other = second[1].predicate();
  const std::vector<Text> both = holders(first);
  return {say("pairs.rows", {{"a", both[0]},
                             {"b", both[1]},
                             {"row", row_noun()},
                             {"verb_c", one.verb},
                             {"c", one.rest},
                             {"verb_d", other.verb},
                             {"d", other.rest}}),
          Shape::junction};
}

Clause Writer::same_row(const Mention& a, const Mention& b, bool negated) {
  const bool is_first = b.label.has_tag("first");
  if ((b.style() < a.style() || is_first) && !a.label.has_tag("first")) return same_row(b, a, negated);
  const auto is = [&](const Text& what) {
    return speech_.denied(speech_.predicate("is", {{"what", what}}), negated);
  };
  if (a.is_place()) return about(a.noun(), is(b.noun()));
  const bool is_variable = !variables_.empty() && a.label.plain == variables_.back().text.plain;
  if (b.phrasing && !b.phrasing->possessed.empty() && a.style() != Style::description && !is_variable)
    return about(possessive(a, b.possessed_noun()), is(b.label));
  return about(holder(a), b.predicate(negated));
}

}  // namespace cluec::prose
