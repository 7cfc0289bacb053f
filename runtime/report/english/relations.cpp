// The wording of the relations built on `is`.
#include <algorithm>

#include "compiler/relation_table.h"
#include "runtime/report/english/words.h"
#include "runtime/report/english/writer.h"

namespace cluec::english {
namespace {

using Kind = Term::Kind;
using Shape = Clause::Shape;
using TextSpan = std::span<const std::string>;

std::vector<std::string> holders(std::span<const Mention> rows) {
  return texts_of(rows, [](const Mention& row) { return row.holder(); });
}

/// "is either in house 1 or the cat owner", "either drinks tea or is in house 1".
std::string alternatives(std::string_view lead, std::span<const Mention> rows, std::string_view conjunction) {
  if (are_exclusive(rows) && !rows[0].words->possessed.empty()) {
    const auto labels = texts_of(rows, [](const Mention& row) { return row.label; });
    return fill(rows[0].words->predicate, concat({lead, listed(labels, conjunction)}));
  }
  auto predicates = texts_of(rows, [](const Mention& row) { return row.predicate(); });
  const std::string verb = concat({first_word(predicates[0]), " "});
  const bool shares_verb =
      (verb == "is " || are_exclusive(rows)) &&
      std::ranges::all_of(predicates, [&](const auto& text) { return text.starts_with(verb); });
  if (shares_verb) {
    for (std::string& predicate : predicates) predicate.erase(0, verb.size());
  }
  return concat({shares_verb ? verb : "", lead, listed(predicates, conjunction)});
}

Clause pairing(TextSpan all) {
  const TextSpan first = all.first(all.size() / 2);
  const TextSpan second = all.last(all.size() / 2);
  if (first.size() == 1) return {concat({first[0], " is ", second[0]})};
  if (first.size() == 2) {
    return {
        concat({"of ", listed(first), ", which differ, one is ", second[0], " and the other is ", second[1]}),
        Shape::junction};
  }
  return {concat({listed(first), " are all different, and in some order they are ", listed(second)}),
          Shape::junction};
}

}  // namespace

bool are_exclusive(std::span<const Mention> rows) {
  return std::ranges::all_of(
      rows, [&](const Mention& row) { return row.words && row.words == rows[0].words && !row.is_variable; });
}

std::optional<Clause> Writer::relation(const Term& term, bool negated) {
  if (const std::optional<Term> listed = with_groups_listed(term)) return relation(*listed, negated);
  const bool is_about_order = rule_of(term.relation).is_about_order();
  const bool is_sameness = term.relation == Relation::same || term.relation == Relation::not_same;
  const bool differs = negated != (term.relation == Relation::not_same);
  if (term.relation == Relation::one_of && term.operands[1].kind == Kind::group) {
    const Term& subject = term.operands[0];
    return Clause{concat({compares_values(term) ? value(subject) : mention(subject).holder(),
                          negated ? " is not one of " : " is one of ", value(term.operands[1])})};
  }
  if (negated && !is_sameness && !is_about_order) return std::nullopt;
  if (!is_about_order && compares_values(term)) {
    if (!is_sameness) return value_relation(term);
    return comparison(term.operands[0], differs ? Comparison::not_equal : Comparison::equal,
                      term.operands[1]);
  }
  std::vector<Mention> rows;
  rows.reserve(term.operands.size());
  for (const Term& operand : term.operands) rows.push_back(mention(operand));
  if (is_sameness) return same_row(rows[0], rows[1], differs);
  if (is_about_order) return order(term.relation, rows, term.category, negated);
  return row_relation(term, rows);
}

/// Only "is one of the women" names a group. Any other relation gets the members in its place.
std::optional<Term> Writer::with_groups_listed(const Term& relation) const {
  const bool names_group = relation.relation == Relation::one_of && relation.operands.size() == 2;
  if (names_group || std::ranges::count(relation.operands, Kind::group, &Term::kind) == 0)
    return std::nullopt;
  std::vector<Term> operands;
  for (const Term& operand : relation.operands) {
    const Terms members =
        operand.kind == Kind::group ? Terms(puzzle_.groups[operand.index].members) : Terms(&operand, 1);
    operands.insert(operands.end(), members.begin(), members.end());
  }
  return relation_term(relation.relation, std::move(operands), relation.category);
}

bool Writer::compares_values(const Term& relation) const {
  const auto is_value = [&](const Term& operand) {
    const Term* range = operand.kind == Kind::bound ? range_of(operand) : &operand;
    if (range && range->kind == Kind::group) {
      const std::vector<Term>& members = puzzle_.groups[range->index].members;
      return !members.empty() && members[0].kind != Kind::item && members[0].kind != Kind::number;
    }
    return operand.kind != Kind::item && operand.kind != Kind::bound;
  };
  return puzzle_.categories.empty() || std::ranges::any_of(relation.operands, is_value);
}

Clause Writer::value_relation(const Term& term) {
  const std::vector<std::string> all = values(term.operands);
  const TextSpan rest = TextSpan(all).subspan(1);
  switch (term.relation) {
    case Relation::either: {
      const bool may_coincide = !std::ranges::all_of(Terms(term.operands).subspan(1), &Term::is_literal);
      return {concat({all[0], " is either ", listed(rest, "or"), may_coincide ? ", but not both" : ""}),
              Shape::open};
    }
    case Relation::neither: return {concat({all[0], " is neither ", joined(rest, " nor ")})};
    case Relation::one_of: return {concat({all[0], " is ", listed(rest, "or")}), Shape::open};
    case Relation::pairs: return pairing(all);
    default:
      return {listed(all) + (all.size() == 2 ? " are different" : " are all different"), Shape::junction};
  }
}

Clause Writer::row_relation(const Term& term, Mentions rows) {
  const Mentions rest = rows.subspan(1);
  const std::string subject = rows[0].holder() + " ";
  const auto different = [&](Mentions some) {
    return counted(static_cast<int>(some.size()), "different " + vocabulary_.row_noun());
  };
  switch (term.relation) {
    case Relation::either:
      return {
          concat({subject, alternatives("either ", rest, "or"), are_exclusive(rest) ? "" : ", but not both"}),
          Shape::open};
    case Relation::neither:
      if (are_exclusive(rest)) return {subject + alternatives("neither ", rest, "nor")};
      return {concat({subject, "is neither ", joined(holders(rest), " nor "), ", and those are ",
                      different(rest)}),
              Shape::junction};
    case Relation::one_of: {
      const std::string_view overlap = rest.size() == 2 ? ", or both" : ", or more than one of these";
      return {concat({subject, alternatives("", rest, "or"), are_exclusive(rest) ? "" : overlap}),
              Shape::open};
    }
    case Relation::pairs:
      if (rows.size() != 4) return pairing(holders(rows));
      return {concat({"of ", listed(holders(rows.first(2))), ", one ", rows[2].predicate(), " and the other ",
                      rows[3].predicate()}),
              Shape::junction};
    default: return {concat({listed(holders(rows)), " are ", different(rows)}), Shape::junction};
  }
}

Clause Writer::same_row(const Mention& a, const Mention& b, bool negated) const {
  if (b.style() < a.style()) return same_row(b, a, negated);
  const std::string_view is = negated ? " is not " : " is ";
  if (a.is_place()) return {concat({a.noun(), is, b.noun()})};
  if (b.words && !b.words->possessed.empty() && a.style() != Style::description) {
    return {concat({a.possessive(b.words->possessed), is, b.label})};
  }
  return {concat({a.noun(), " ", b.predicate(negated)})};
}

std::string Writer::group(int index) const {
  const std::string& name = puzzle_.groups[index].name;
  return is_plural(name) ? "the " + quoted_if_needed(name) : concat({"the group “", name, "”"});
}

}  // namespace cluec::english
