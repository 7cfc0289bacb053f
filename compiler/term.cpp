#include "compiler/term.h"

#include <algorithm>
#include <utility>

#include "compiler/numerals.h"

namespace cluec {

bool Term::is_knowledge() const {
  return kind == Kind::knows_all || kind == Kind::knows_value || kind == Kind::knows_that ||
         kind == Kind::knows_whether || kind == Kind::says || kind == Kind::says_whether;
}

bool Term::is_statement() const {
  switch (kind) {
    case Kind::relation:
    case Kind::comparison:
    case Kind::negation:
    case Kind::conjunction:
    case Kind::disjunction:
    case Kind::exclusive_or:
    case Kind::equivalence:
    case Kind::implication:
    case Kind::every:
    case Kind::some:
    case Kind::all_different_of:
    case Kind::defined_statement:
    case Kind::claim: return true;
    default: return is_knowledge();
  }
}

bool Term::mentions_knowledge() const {
  return is_knowledge() || hides_knowledge || std::ranges::any_of(operands, &Term::mentions_knowledge);
}

std::span<const Term> Term::binders() const {
  const auto is_binder = [](const Term& operand) { return operand.kind == Kind::binder; };
  return {operands.begin(), std::ranges::find_if_not(operands, is_binder)};
}

const Term* Term::filter() const {
  const Term& after = operands[binders().size()];
  return after.kind == Kind::filter ? after.operands.data() : nullptr;
}

Term value_term(const Value& value) {
  if (is_numeral(value)) return {.kind = Term::Kind::number, .text = value.name, .number = *value.number};
  return {.kind = Term::Kind::name, .text = value.name};
}

Term item_term(int item) {
  return {.kind = Term::Kind::item, .index = item};
}

Term unknown_term(int unknown) {
  return {.kind = Term::Kind::unknown, .index = unknown};
}

Term number_term(const Rational& number) {
  return {.kind = Term::Kind::number, .text = to_string(number), .number = number};
}

Term compound_term(Term::Kind kind, std::vector<Term> operands, int category) {
  return {.kind = kind, .operands = std::move(operands), .category = category};
}

Term relation_term(Relation relation, std::vector<Term> operands, int category) {
  Term term = compound_term(Term::Kind::relation, std::move(operands), category);
  term.relation = relation;
  return term;
}

Term comparison_term(Term left, Comparison comparison, Term right) {
  Term term{.kind = Term::Kind::comparison, .comparison = comparison};
  term.operands.reserve(2);
  term.operands.push_back(std::move(left));
  term.operands.push_back(std::move(right));
  return term;
}

}  // namespace cluec
