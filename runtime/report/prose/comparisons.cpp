// Comparisons, with the forms that people use for the common ones.
#include <algorithm>

#include "compiler/relation_table.h"
#include "runtime/report/prose/writer.h"

namespace cluec::prose {
namespace {

using Kind = Term::Kind;
using Shape = Clause::Shape;

/// Larger integers get no wording of their own.
constexpr int small = 1000;

/// As the phrasebook's choices spell it.
std::string_view comparison_name(Comparison comparison) {
  switch (comparison) {
    case Comparison::equal: return "exactly";
    case Comparison::not_equal: return "other";
    case Comparison::less: return "fewer";
    case Comparison::at_most: return "at_most";
    case Comparison::greater: return "more";
    case Comparison::at_least: break;
  }
  return "at_least";
}

std::optional<int> small_integer(const Rational& number) {
  if (number.denominator() != 1 || number.numerator() < -small || number.numerator() > small)
    return std::nullopt;
  return static_cast<int>(number.numerator());
}

/// Whether both are items of one category, in two rows.
bool are_alike(const Term& a, const Term& b) {
  return a.kind == Kind::of && b.kind == Kind::of && a.category == b.category;
}

/// The same, or two members of a family with one index, or two such uses of a definition.
bool have_one_noun(const Term& a, const Term& b) {
  return are_alike(a, b) || ((a.kind == Kind::member || a.kind == Kind::defined_value) && b.kind == a.kind &&
                             a.index == b.index && a.operands.size() == 1);
}

/// The number of `3` or `-3`.
std::optional<Rational> constant_of(const Term& term) {
  if (term.kind == Kind::number) return term.number;
  if (term.kind == Kind::minus && term.operands[0].kind == Kind::number)
    return Rational(0) - term.operands[0].number;
  return std::nullopt;
}

bool is_pair_sum(const Term& term) {
  return term.kind == Kind::sum && term.operands.size() == 2;
}

}  // namespace

Clause Writer::comparison(const Term& left, Comparison comparison, const Term& right) {
  const bool is_equality = comparison == Comparison::equal || comparison == Comparison::not_equal;
  if (const std::optional<Rational> number = constant_of(right); number && small_integer(*number)) {
    if (auto special = against_integer(left, comparison, small_integer(*number).value_or(0))) return *special;
  }
  if (is_equality) {
    if (auto special = equality(left, right, comparison == Comparison::not_equal)) return *special;
  }
  const bool is_strict = comparison == Comparison::less || comparison == Comparison::greater;
  if (is_strict && are_alike(left, right) && puzzle_.categories[left.category].ordered &&
      !grid_[left.category].is_circle()) {
    return order(comparison == Comparison::less ? Relation::left_of : Relation::right_of,
                 {mention(left.operands[0]), mention(right.operands[0])}, left.category, false);
  }
  if (is_strict) {
    if (auto than = phrased_comparative(left, right, comparison == Comparison::greater, ""))
      return *std::move(than);
  }
  conventions_.shared_rows |= !is_strict && are_alike(left, right);
  const Text subject = value(left);
  const Text other = counterpart(left, right);
  if (!is_equality) {
    return about(subject, speech_.predicate("compare." + std::string(scale_of(left, right)),
                                            {{"bound", comparison_name(comparison)}, {"other", other}}));
  }
  const auto is_named = [](const Term& term) { return term.is_listed() || term.kind == Kind::bound; };
  const char* key = left.is_literal() || right.is_literal() || right.kind == Kind::bound ? "is"
                    : is_named(left) && is_named(right)                                  ? "is.same"
                                                                                         : "is.equal";
  return about(subject, speech_.denied(speech_.predicate(key, {{"what", other}}),
                                       comparison == Comparison::not_equal));
}

std::optional<Clause> Writer::equality(const Term& left, const Term& right, bool negated) {
  if (left.kind == Kind::item && right.kind == Kind::item && !puzzle_.item(left.index).number)
    return same_row(mention(left), mention(right), negated);
  if (left.kind == Kind::of && right.kind == Kind::item && puzzle_.category_of(right.index) == left.category)
    return same_row(mention(left.operands[0]), mention(right), negated);
  if (auto fact = value_fact(left, {&right, 1}, negated)) return fact;
  if (left.kind == Kind::member && have_one_noun(left, right) && left.operands[0].is_literal() &&
      right.operands[0].is_literal() && left.operands[0].kind != Kind::number && !is_flag(left)) {
    std::vector rows{mention(left.operands[0]), mention(right.operands[0])};
    put_names_first(rows);
    if (rows[0].label.has_tag("first")) std::swap(rows[0], rows[1]);
    Text both = book().list(holders(rows));
    if (rows[1].label.has_tag("first")) both.add_tag("first");
    const Family& family = puzzle_.families[left.index];
    return speech_.clause(both, speech_.predicate(negated ? "have.different" : "have.same",
                                                  {{"noun", noun_of(speech_, family.name, family.phrases)}}));
  }
  return negated ? std::nullopt : difference(left, right);
}

std::optional<Clause> Writer::against_integer(const Term& left, Comparison comparison, int number) {
  const std::vector<Term>& operands = left.operands;
  const bool is_count = left.kind == Kind::count || left.kind == Kind::count_of;
  if (is_count && comparison != Comparison::not_equal &&
      (number > 0 || (number == 0 && comparison == Comparison::equal))) {
    const std::string_view bound = comparison_name(comparison);
    if (left.kind == Kind::count_of) return quantified(left, bound, number);
    return counted_statements(operands, bound, number);
  }
  if (comparison != Comparison::equal) return std::nullopt;
  if (left.kind == Kind::distance && number > 0)
    return steps_apart(mention(operands[0]), mention(operands[1]), number, left.category);
  // On a circle, an offset outside one lap is never met, though "so many seats to the left" would be.
  const bool wraps = left.kind == Kind::offset && grid_[left.category].is_circle();
  if (left.kind == Kind::offset && number != 0 && (!wraps || (number > 0 && number < puzzle_.rows())))
    return steps_after(mention(operands[1]), mention(operands[0]), number, left.category);
  if (left.kind != Kind::remainder || operands.size() != 2 || operands[1].kind != Kind::number)
    return std::nullopt;
  if (operands[1].number == Rational(2) && (number == 0 || number == 1))
    return about(grouped(operands[0]), speech_.predicate(number == 0 ? "is.even" : "is.odd"));
  if (number != 0) return std::nullopt;
  return about(grouped(operands[0]), speech_.predicate("is.multiple", {{"what", value(operands[1])}}));
}

/// Finds `a = b + 3`, `a = b - 3` and `a - b = 3`.
std::optional<Clause> Writer::difference(const Term& left, const Term& right) {
  if (is_pair_sum(right)) {
    const std::optional<Rational> amount = constant_of(right.operands[1]);
    if (amount && *amount != Rational(0)) return gap(left, right.operands[0], *amount);
  }
  if (is_pair_sum(left) && left.operands[1].kind == Kind::minus) {
    const std::optional<Rational> amount = constant_of(right);
    if (amount && *amount != Rational(0)) return gap(left.operands[0], left.operands[1].operands[0], *amount);
  }
  return std::nullopt;
}

/// A number in the `unit` that the writer gave for the term, if any.
std::string Writer::with_unit(const Term& term, const Rational& number) {
  const std::string_view unit = phrase_text(phrases_of(term), "unit");
  return unit.empty() ? to_string(number)
                      : say("unit.given", {{"n", to_string(number)}, {"unit", unit}}).plain;
}

std::optional<Clause> Writer::gap(const Term& left, const Term& base, const Rational& amount) {
  const bool is_more = amount > Rational(0);
  const Rational size = is_more ? amount : Rational(0) - amount;
  if (!are_alike(left, base)) {
    const auto is_number = [&](const Term& term) {
      return (term.kind == Kind::unknown || term.kind == Kind::member || term.kind == Kind::defined_value) &&
             !set_of(term) && !is_flag(term);
    };
    if (!is_number(left) || !is_number(base)) return std::nullopt;
    if (auto than = phrased_comparative(left, base, is_more, with_unit(left, size))) return than;
    const Text exactly = say("compare.exactly", {{"amount", with_unit(left, size)}});
    return about(value(left), speech_.predicate("compare.by", {{"amount", exactly},
                                                               {"more", is_more},
                                                               {"other", counterpart(left, base)}}));
  }
  const CategoryWords& words = grid_[left.category];
  const Mention a = mention(left.operands[0]);
  const Mention b = mention(base.operands[0]);
  const bool is_of_places = words.is_spatial() || words.scale == Scale::sequence;
  const std::optional<int> steps = small_integer(amount);
  if (is_of_places && words.measure.consecutive && steps && !words.is_circle() && !words.category->is_pool())
    return steps_after(a, b, *steps, left.category);
  const std::string_view unit = phrase_text(words.category->phrases, "unit");
  const std::string text = unit.empty()
                               ? words.measure.gap(speech_, size, speech_.look_up("unit", words.noun.plain))
                               : say("unit.given", {{"n", to_string(size)}, {"unit", unit}}).plain;
  return comparative(a, b, left.category, is_more, text, false);
}

/// Which words compare them: those of a number, a time, a stack or a place in a list.
std::string_view Writer::scale_of(const Term& left, const Term& right) {
  if (left.kind == Kind::of && grid_[left.category].scale == Scale::time) return "time";
  if (const std::string_view order = phrase_text(phrases_of(left), "order");
      order == "time" || order == "stack")
    return order;
  const ValueSet* set = set_of(left) ? set_of(left) : set_of(right);
  if (!set || set->values->at(0).number) return "number";
  conventions_.listed_order = true;
  return book().lists("lowest", set->values->at(0).name) ? "stack" : "list";
}

/// The right side of a comparison, in the units of the left and without repeating its noun.
Text Writer::counterpart(const Term& left, const Term& right) {
  if (have_one_noun(left, right) && phrases_of(right).empty()) {
    const Term& owner = right.operands[0];
    const Mention row = mention(owner);
    const bool is_short = row.style() == Style::name || row.style() == Style::title;
    if (right.kind == Kind::of || ((owner.kind == Kind::name || owner.kind == Kind::item) && is_short)) {
      const Text noun = right.kind == Kind::of ? grid_[right.category].attribute
                                               : speech_.noun(phrased(right).value_or(Phrased()).name);
      return say("value.counterpart", {{"short", is_short}, {"who", holder(row)}, {"noun", noun}});
    }
  }
  if (right.kind != Kind::number) return value(right);
  if (left.kind != Kind::of)
    return phrase_text(phrases_of(left), "unit").empty() ? value(right) : Text(with_unit(left, right.number));
  for (const Value& item : puzzle_.categories[left.category].items) {
    if (item.number == right.number) return speech_.name(item.name);
  }
  return grid_[left.category].measure.point(speech_, right.number);
}

}  // namespace cluec::prose
