#include "compiler/term.h"

#include <utility>

namespace cluec {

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
