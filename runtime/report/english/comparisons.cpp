// Comparisons, with the forms that people use for the common ones.
#include <algorithm>
#include <array>

#include "compiler/relation_table.h"
#include "runtime/report/english/words.h"
#include "runtime/report/english/writer.h"

namespace cluec::english {
namespace {

using Kind = Term::Kind;
using Shape = Clause::Shape;

/// Larger integers get no wording of their own.
constexpr int small = 1000;

struct ComparisonWords {
  std::string_view of_numbers;
  std::string_view of_times;
  std::string_view of_counts;
};

/// In the order of Comparison.
constexpr std::array<ComparisonWords, 6> comparison_words{
    {{" is ", " is ", "exactly "},
     {" is not ", " is not ", ""},
     {" is less than ", " is earlier than ", "fewer than "},
     {" is at most ", " is no later than ", "at most "},
     {" is greater than ", " is later than ", "more than "},
     {" is at least ", " is no earlier than ", "at least "}}};

std::optional<int> small_integer(const Rational& number) {
  if (number.denominator() != 1 || number.numerator() < -small || number.numerator() > small)
    return std::nullopt;
  return static_cast<int>(number.numerator());
}

bool are_alike(const Term& a, const Term& b) {
  return a.kind == Kind::of && b.kind == Kind::of && a.category == b.category;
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
  if (is_equality && left.kind == Kind::item && right.kind == Kind::item &&
      !puzzle_.item(left.index).number) {
    return same_row(mention(left), mention(right), comparison == Comparison::not_equal);
  }
  if (const std::optional<Rational> number = constant_of(right); number && small_integer(*number)) {
    if (auto special = against_integer(left, comparison, *small_integer(*number))) return *special;
  }
  if (comparison == Comparison::equal) {
    if (auto special = difference(left, right)) return *special;
  }
  const bool is_strict = comparison == Comparison::less || comparison == Comparison::greater;
  if (is_strict && are_alike(left, right) && puzzle_.categories[left.category].ordered &&
      puzzle_.categories[left.category].layout != Category::Layout::circle) {
    return order(comparison == Comparison::less ? Relation::left_of : Relation::right_of,
                 std::vector{mention(left), mention(right)}, left.category, false);
  }
  conventions_.shared_rows |= !is_strict && are_alike(left, right);
  const ComparisonWords& words = comparison_words[static_cast<int>(comparison)];
  const bool of_times = left.kind == Kind::of && vocabulary_[left.category].scale == Scale::time;
  const bool needs_link =
      is_equality && !left.is_literal() && !right.is_literal() && right.kind != Kind::bound;
  const bool is_computed = std::max(left.kind, right.kind) > Kind::of;
  const std::string subject = value(left);
  return {concat({subject, of_times ? words.of_times : words.of_numbers,
                  !needs_link   ? ""
                  : is_computed ? "equal to "
                                : "the same as ",
                  counterpart(left, right)})};
}

std::optional<Clause> Writer::against_integer(const Term& left, Comparison comparison, int number) {
  const std::vector<Term>& operands = left.operands;
  const std::string_view bound = comparison_words[static_cast<int>(comparison)].of_counts;
  if ((left.kind == Kind::count || left.kind == Kind::count_of) && !bound.empty() && number >= 0) {
    const bool is_none = comparison == Comparison::equal && number == 0;
    const std::string how_many = concat({bound, number_word(number)});
    if (left.kind == Kind::count_of) return quantified(left, how_many, number != 1);
    return Clause{concat({is_none ? "none" : how_many,
                          number == 1 || is_none ? " of these is true: " : " of these are true: ",
                          statement_list(clauses(operands))}),
                  Shape::loose};
  }
  if (comparison != Comparison::equal) return std::nullopt;
  if (left.kind == Kind::distance && number > 0) {
    return steps_apart(mention(operands[0]), mention(operands[1]), number, left.category);
  }
  // On a circle, an offset outside one lap is never met, though "so many seats to the left" would be.
  const bool wraps =
      left.kind == Kind::offset && puzzle_.categories[left.category].layout == Category::Layout::circle;
  if (left.kind == Kind::offset && number != 0 && (!wraps || (number > 0 && number < puzzle_.rows()))) {
    return steps_after(mention(operands[1]), mention(operands[0]), number, left.category);
  }
  if (left.kind != Kind::remainder || operands.size() != 2 || operands[1].kind != Kind::number)
    return std::nullopt;
  if (operands[1].number == Rational(2) && (number == 0 || number == 1)) {
    return Clause{grouped(operands[0]) + (number == 0 ? " is even" : " is odd")};
  }
  if (number != 0) return std::nullopt;
  return Clause{concat({grouped(operands[0]), " is a multiple of ", value(operands[1])})};
}

/// Finds `a = b + 3`, `a = b - 3` and `a - b = 3`, where a and b are of one category.
std::optional<Clause> Writer::difference(const Term& left, const Term& right) {
  if (is_pair_sum(right) && are_alike(left, right.operands[0])) {
    const std::optional<Rational> amount = constant_of(right.operands[1]);
    if (amount && *amount != Rational(0)) return gap(left, right.operands[0], *amount);
  }
  if (is_pair_sum(left) && left.operands[1].kind == Kind::minus &&
      are_alike(left.operands[0], left.operands[1].operands[0])) {
    const std::optional<Rational> amount = constant_of(right);
    if (amount && *amount != Rational(0)) return gap(left.operands[0], left.operands[1].operands[0], *amount);
  }
  return std::nullopt;
}

Clause Writer::gap(const Term& left, const Term& base, const Rational& amount) {
  const CategoryWords& words = vocabulary_[left.category];
  const bool is_more = amount > Rational(0);
  const Rational size = is_more ? amount : Rational(0) - amount;
  const bool counts_places = words.scale <= Scale::sequence && words.measure.consecutive &&
                             small_integer(amount) &&
                             puzzle_.categories[left.category].layout != Category::Layout::circle;
  if (counts_places) return steps_after(mention(left), mention(base), *small_integer(amount), left.category);
  if (words.scale == Scale::age) {
    const std::string years = words.measure.gap(size, "year");
    return {concat({mention(left).holder(), " is exactly ",
                    years.ends_with(" old") ? years.substr(0, years.size() - 4) : years,
                    is_more ? " older than " : " younger than ", mention(base).holder()})};
  }
  const bool of_times = words.scale == Scale::time;
  const std::string_view unit = words.noun == "date" ? "day" : last_word(words.noun);
  const std::string_view direction =
      of_times ? (is_more ? " later than " : " earlier than ") : (is_more ? " more than " : " less than ");
  const std::string gap =
      concat({" exactly ", words.measure.gap(size, is_among(unit, "year month week day hour") ? unit : ""),
              direction});
  if (words.verb.empty()) return {concat({value(left), " is", gap, counterpart(left, base)})};
  return {concat({mention(left).holder(), " ", words.verb, gap, mention(base).holder()})};
}

/// The right side of a comparison, in the units of the left and without repeating its noun.
std::string Writer::counterpart(const Term& left, const Term& right) {
  if (are_alike(left, right)) {
    const Mention row = mention(right);
    return row.style() <= Style::title ? row.noun() + "'s" : "that of " + row.holder();
  }
  if (left.kind != Kind::of || right.kind != Kind::number) return value(right);
  for (const Value& item : puzzle_.categories[left.category].items) {
    if (item.number == right.number) return quoted_if_needed(item.name);
  }
  return vocabulary_[left.category].measure.point(right.number);
}

}  // namespace cluec::english
