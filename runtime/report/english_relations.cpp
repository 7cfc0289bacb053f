// The wording of every relation.
#include <algorithm>
#include <cstdlib>

#include "compiler/relations.h"
#include "runtime/report/english_words.h"
#include "runtime/report/english_writer.h"

namespace cluec::english {
namespace {

using Kind = Term::Kind;
using Shape = Clause::Shape;
using Texts = std::span<const std::string>;

struct OrderWords {
  std::string_view verb;
  std::string_view denied_verb;
  std::string_view before;
  std::string_view after;
  std::string_view beside;
  std::string_view at_an_end;
};

OrderWords order_words(Scale scale) {
  if (scale == Scale::row)
    return {"is", "is not", "to the left of", "to the right of", "next to", "at one of the two ends"};
  if (scale == Scale::stack)
    return {"is", "is not", "below", "above", "directly above or below", "at the very top or bottom"};
  return {"comes", "does not come", "before", "after", "directly before or after", "first or last"};
}

/// "is younger than", "has a lower price than"; or nothing where the order is not one of size.
std::string comparative(const CategoryWords& words, bool less, bool negated) {
  if (words.scale == Scale::age)
    return concat({negated ? "is not " : "is ", less ? "younger" : "older", " than"});
  if (words.style == Style::position || (words.scale != Scale::time && words.scale != Scale::amount))
    return "";
  const std::string_view degree =
      words.scale == Scale::time ? (less ? "an earlier " : "a later ") : (less ? "a lower " : "a higher ");
  return concat({negated ? "does not have " : "has ", degree, words.noun, " than"});
}

/// Items of one category, which can never share a row.
bool are_exclusive(std::span<const Mention> rows) {
  return std::ranges::all_of(rows,
                             [&](const Mention& row) { return row.words && row.words == rows[0].words; });
}

std::vector<std::string> holders(std::span<const Mention> rows) {
  std::vector<std::string> texts;
  for (const Mention& row : rows) texts.push_back(row.holder());
  return texts;
}

/// "is either in house 1 or the cat owner", "either drinks tea or is in house 1".
std::string alternatives(std::string_view lead, std::span<const Mention> rows, std::string_view conjunction) {
  std::vector<std::string> predicates;
  for (const Mention& row : rows) predicates.push_back(row.predicate());
  const std::string verb = concat({first_word(predicates[0]), " "});
  const bool shares_verb =
      (verb == "is " || are_exclusive(rows)) &&
      std::ranges::all_of(predicates, [&](const auto& text) { return text.starts_with(verb); });
  if (shares_verb) {
    for (std::string& predicate : predicates) predicate.erase(0, verb.size());
  }
  return concat({shares_verb ? verb : "", lead, listed(predicates, conjunction)});
}

Clause pairing(Texts all) {
  const Texts first = all.first(all.size() / 2);
  const Texts second = all.last(all.size() / 2);
  if (first.size() == 1) return {concat({first[0], " is ", second[0]})};
  if (first.size() == 2) {
    return {concat({"of ", listed(first), ", one is ", second[0], " and the other is ", second[1]}),
            Shape::junction};
  }
  return {concat({listed(first), " are all different, and in some order they are ", listed(second)}),
          Shape::junction};
}

}  // namespace

std::optional<Clause> Writer::relation(const Term& term, bool negated) {
  const bool is_about_order = rule_of(term.relation).is_about_order();
  const bool is_sameness = term.relation == Relation::same || term.relation == Relation::not_same;
  const bool differs = negated != (term.relation == Relation::not_same);
  if (negated && !is_sameness && !is_about_order) return std::nullopt;
  if (!is_about_order && compares_values(term)) {
    if (!is_sameness) return value_relation(term);
    return comparison(term.operands[0], differs ? Comparison::not_equal : Comparison::equal,
                      term.operands[1]);
  }
  std::vector<Mention> rows;
  for (const Term& operand : term.operands) rows.push_back(mention(operand));
  if (is_sameness) return same_row(rows[0], rows[1], differs);
  if (is_about_order) return order(term.relation, rows, term.category, negated);
  return row_relation(term, rows);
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
  const Texts rest = Texts(all).subspan(1);
  switch (term.relation) {
    case Relation::either: {
      const bool may_coincide = std::ranges::any_of(Terms(term.operands).subspan(1), [](const Term& option) {
        return option.kind != Kind::name && option.kind != Kind::number && option.kind != Kind::item;
      });
      return {concat({all[0], " is either ", listed(rest, "or"), may_coincide ? ", but not both" : ""}),
              Shape::open};
    }
    case Relation::neither: return {concat({all[0], " is neither ", joined(rest, " nor ")})};
    case Relation::one_of:
      if (term.operands[1].kind == Kind::group) return {concat({all[0], " is one of ", all[1]})};
      return {concat({all[0], " is ", listed(rest, "or")}), Shape::open};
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
      if (term.operands[1].kind == Kind::group) return {concat({subject, "is one of ", rest[0].label})};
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

Clause Writer::order(Relation relation, Mentions rows, int category, bool negated) {
  const bool is_less = relation == Relation::left_of || relation == Relation::just_left_of;
  const bool is_anywhere = relation == Relation::left_of || relation == Relation::right_of;
  const bool is_between = relation == Relation::between || relation == Relation::just_between;
  negated = negated != (relation == Relation::not_adjacent);
  conventions_.shared_rows |= negated && !are_exclusive(rows);

  const CategoryWords& scale = vocabulary_[category];
  const bool is_spatial = scale.scale == Scale::row || scale.scale == Scale::stack;
  const bool of_places = is_spatial && std::ranges::all_of(rows, &Mention::is_place);
  const std::string subject = of_places ? rows[0].noun() : rows[0].holder();
  const auto object = [&](int index) { return is_spatial ? rows[index].noun() : rows[index].holder(); };
  if (const std::string than = is_anywhere ? comparative(scale, is_less, negated) : ""; !than.empty()) {
    conventions_.orders[category] =
        conventions_.orders[category] || scale.measure.kind == Measure::Kind::none;
    return {concat({subject, " ", than, " ", object(1)})};
  }

  const OrderWords words = order_words(scale.scale);
  const std::string start = concat({subject, " ", negated ? words.denied_verb : words.verb, " "});
  const std::string_view reach = !is_anywhere && relation != Relation::between ? "directly "
                                 : negated                                     ? "anywhere "
                                                                               : "somewhere ";
  if (is_between) {
    return {
        concat({start, reach, "between ", object(1), " and ", object(2), by(category), ", either way round"}),
        Shape::open};
  }
  if (relation == Relation::at_an_end) return {concat({start, words.at_an_end, by(category)})};
  if (relation == Relation::adjacent || relation == Relation::not_adjacent) {
    return {concat({start, words.beside, " ", object(1), by(category)})};
  }
  return {concat({start, reach, is_less ? words.before : words.after, " ", object(1), by(category)})};
}

Clause Writer::steps_apart(const Mention& a, const Mention& b, int steps, int category) {
  if (steps == 1) return order(Relation::adjacent, std::vector{a, b}, category, false);
  const CategoryWords& words = vocabulary_[category];
  const std::string both = concat({a.holder(), " and ", b.holder()});
  const bool is_circle = puzzle_.categories[category].layout == Category::Layout::circle;
  const bool is_spatial = words.style == Style::position && words.scale <= Scale::stack;
  const std::string between = counted(steps - 1, is_spatial ? words.noun : vocabulary_.row_noun());
  return {concat({steps == 2 ? "there is exactly " : "there are exactly ", between, " between ", both,
                  by(category), is_circle ? ", going the shorter way round" : ""}),
          Shape::open};
}

Clause Writer::steps_after(const Mention& later, const Mention& earlier, int steps, int category) {
  if (std::abs(steps) == 1) {
    return order(steps > 0 ? Relation::just_right_of : Relation::just_left_of, std::vector{later, earlier},
                 category, false);
  }
  const CategoryWords& scale = vocabulary_[category];
  const OrderWords words = order_words(scale.scale);
  return {concat({later.holder(), " ", words.verb, " exactly ",
                  counted(std::abs(steps), scale.scale <= Scale::stack ? scale.noun : "place"), " ",
                  steps > 0 ? words.after : words.before, " ", earlier.holder(), by(category)})};
}

std::string Writer::by(int category) {
  if (puzzle_.categories[category].layout != Category::Layout::plain &&
      vocabulary_[category].scale != Scale::age)
    return "";
  conventions_.orders[category] = true;
  return " in order of " + vocabulary_[category].attribute;
}

std::string Writer::group(int index) const {
  const std::string& name = puzzle_.groups[index].name;
  return is_plural(name) ? "the " + quoted_if_needed(name) : concat({"the group “", name, "”"});
}

}  // namespace cluec::english
