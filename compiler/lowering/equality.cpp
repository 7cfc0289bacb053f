// Comparisons, and what `is` means between each two kinds of value.

#include <utility>

#include "compiler/lower.h"
#include "compiler/lowering/lowering.h"
#include "compiler/lowering/wording.h"
#include "compiler/numerals.h"
#include "compiler/relation_table.h"
#include "compiler/write_source.h"
#include "grammar/text/formatted.h"
#include "grammar/text/text.h"

namespace cluec {

using Kind = Term::Kind;

NodeId Lowering::comparison(const Term& term) {
  if (term.comparison == Comparison::equal || term.comparison == Comparison::not_equal) {
    Term left;
    Term right;
    const NodeId equal = equality(ground(term.operands[0], left), ground(term.operands[1], right));
    return term.comparison == Comparison::equal ? equal : formulas_.negation(equal);
  }
  const Fraction left = number(term.operands[0]);
  const AlignedPair sides = aligned(formulas_, left, number(term.operands[1]));
  switch (term.comparison) {
    case Comparison::less: return formulas_.less(sides.first, sides.second);
    case Comparison::at_most: return formulas_.at_most(sides.first, sides.second);
    case Comparison::greater: return formulas_.less(sides.second, sides.first);
    default: return formulas_.at_most(sides.second, sides.first);
  }
}

// The sign `=`, which means `is` except next to a number.
NodeId Lowering::equality(const Term& a, const Term& b) {
  if (!a.is_literal() || !b.is_literal()) return equal_values(a, b);
  const Value first = literal_value(a);
  const Value second = literal_value(b);
  if (!is_numeral(first) && !is_numeral(second)) {
    return compares_rows(a, b, false) ? same_row(a, b) : equal_values(a, b);
  }
  if (first.number && second.number) return formulas_.truth(first.number == second.number);
  const Term& name = first.number ? b : a;
  if (vocabulary_.items_for(name).empty()) return formulas_.truth(false);
  throw TermError(name.span, formatted("{} has no number to compare", quoted(name)),
                  formatted("for the same row, write {}", quoted(relation_term(Relation::same, {a, b}))));
}

// Beside an unknown, as in `all_different(x, 1, 2)`, a name or a number is a value unless only a row can
// make sense of it.
bool Lowering::compares_rows(const Term& a, const Term& b, bool among_values) {
  if (!a.is_literal() || !b.is_literal()) return false;
  if (a.kind == Kind::item && b.kind == Kind::item) return true;
  if (b.kind == Kind::item) return compares_rows(b, a, among_values);
  const bool b_may_be_item = !vocabulary_.items_for(b).empty();
  if (a.kind != Kind::item) return !among_values && b_may_be_item && !vocabulary_.items_for(a).empty();
  if (among_values) return b_may_be_item && (b.kind != Kind::number || !puzzle_.item(a.index).number);
  if (b_may_be_item || b.kind == Kind::number) return true;
  const Meanings* meanings = vocabulary_.find(name_key(puzzle_.item(a.index).name));
  return meanings == nullptr || !meanings->unknown;
}

NodeId Lowering::equal_values(const Term& a, const Term& b) {
  if (a.is_literal() && b.is_literal()) {
    const Value first = literal_value(a);
    const Value second = literal_value(b);
    return formulas_.truth((first.number && first.number == second.number) ||
                           name_key(first.name) == name_key(second.name));
  }
  if (a.is_listed() && b.is_listed()) {
    const Listed first = listed(a);
    return equal_listed(first, listed(b));
  }
  if (b.is_listed()) return equal_values(b, a);
  if (a.is_listed()) return b.is_literal() ? takes_literal(a, b) : takes_number(a, b);
  const Fraction first = number(a);
  return equal_numbers(first, number(b));
}

NodeId Lowering::equal_numbers(Fraction a, Fraction b) {
  const AlignedPair sides = aligned(formulas_, a, b);
  return formulas_.equal(sides.first, sides.second);
}

NodeId Lowering::equal_listed(const Listed& a, const Listed& b) {
  if (&a.domain == &b.domain) return formulas_.equal(a.index, b.index);
  const NodeId same_name = formulas_.equal(a.domain.namesake_in(b.domain, formulas_, a.index), b.index);
  if (!a.domain.has_any_number() || !b.domain.has_any_number()) return same_name;
  const Fraction first = a.domain.number(formulas_, a.index);
  const NodeId same_number = equal_numbers(first, b.domain.number(formulas_, b.index));
  const NodeId both_match = formulas_.conjunction(
      {a.domain.has_number(formulas_, a.index), b.domain.has_number(formulas_, b.index), same_number});
  return formulas_.disjunction({same_name, both_match});
}

NodeId Lowering::takes_literal(const Term& subject, const Term& literal) {
  Domain& values = domain(subject);
  const Value value = literal_value(literal);
  std::vector<NodeId> matches;
  if (const std::optional<int> index = value.number ? values.index_of_number(*value.number) : std::nullopt) {
    matches.push_back(takes_index(subject, *index));
  }
  if (is_numeral(value)) {
    if (matches.empty() && !values.has_any_number()) fail_never_taken(subject, literal);
  } else if (const std::optional<int> index = values.index_of_name(value.name)) {
    matches.push_back(takes_index(subject, *index));
  } else if (matches.empty()) {
    fail_never_taken(subject, literal);
  }
  if (matches.empty()) listed(subject);  // The subject may have mistakes of its own.
  return formulas_.disjunction(std::move(matches));
}

NodeId Lowering::takes_number(const Term& subject, const Term& number_term) {
  const Listed list = listed(subject);
  if (!list.domain.has_any_number()) fail_never_taken(subject, number_term);
  const Fraction own = list.domain.number(formulas_, list.index);
  const NodeId equal = equal_numbers(own, number(number_term));
  return formulas_.conjunction({list.domain.has_number(formulas_, list.index), equal});
}

// `colour of Ann is red` becomes `Ann is red`, so that both encode and grade alike.
NodeId Lowering::takes_index(const Term& subject, int index) {
  if (subject.kind == Kind::of) {
    return same_row_node(puzzle_, row(subject.operands[0]), puzzle_.item_id(subject.category, index));
  }
  const NodeId variable = listed(subject).index;
  return formulas_.equal(variable, formulas_.constant(index));
}

void Lowering::fail_never_taken(const Term& subject, const Term& value) {
  throw TermError(value.span, formatted("{} can never be {}", quoted(subject), quoted(value)),
                  formatted("it is always {}", some_values(*domain(subject).values())));
}

}  // namespace cluec
