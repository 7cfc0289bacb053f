#include "runtime/report/prose/term_shapes.h"

#include <algorithm>

#include "compiler/relation_table.h"

namespace cluec::prose {
namespace {

using Kind = Term::Kind;

bool names_variable(const Term& term) {
  return term.kind == Kind::bound || term.is_knowledge();
}

/// Leaves out the operands and the text.
bool have_same_head(const Term& a, const Term& b) {
  return a.kind == b.kind && a.index == b.index && a.category == b.category && a.number == b.number &&
         a.relation == b.relation && a.comparison == b.comparison && a.past == b.past &&
         a.prefixed == b.prefixed;
}

bool commutes(const Term& term) {
  if (term.operands.size() != 2) return false;
  switch (term.kind) {
    case Kind::conjunction:
    case Kind::disjunction:
    case Kind::exclusive_or:
    case Kind::equivalence:
    case Kind::sum:
    case Kind::product:
    case Kind::distance: return true;
    case Kind::comparison:
      return term.comparison == Comparison::equal || term.comparison == Comparison::not_equal;
    case Kind::relation: return term.relation == Relation::same || term.relation == Relation::not_same;
    default: return false;
  }
}

/// Whether `b` is `a` with the two variables swapped.
bool mirrors(const Term& a, const Term& b, const std::string& one, const std::string& other) {
  const bool swaps = (names_variable(a) || a.kind == Kind::binder) && (a.text == one || a.text == other);
  if (!have_same_head(a, b) || b.text != (!swaps ? a.text : a.text == one ? other : one)) return false;
  const auto fits = [&](const Term& x, const Term& y) { return mirrors(x, y, one, other); };
  return std::ranges::equal(a.operands, b.operands, fits) ||
         (commutes(a) && commutes(b) && fits(a.operands[0], b.operands[1]) &&
          fits(a.operands[1], b.operands[0]));
}

}  // namespace

bool is_same_term(const Term& a, const Term& b) {
  return have_same_head(a, b) && a.text == b.text && std::ranges::equal(a.operands, b.operands, is_same_term);
}

bool is_symmetric(const Term& term, const std::string& one, const std::string& other) {
  return mirrors(term, term, one, other);
}

bool has_binder(const Term& term) {
  return term.kind == Kind::binder || std::ranges::any_of(term.operands, has_binder);
}

int count_uses(const Term& term, const std::string& variable) {
  // A claim's other operands repeat its speaker, and are not worded.
  if (term.kind == Kind::claim)
    return count_uses(term.operands[0], variable) + count_uses(term.operands[1], variable);
  int uses = names_variable(term) && term.text == variable ? 1 : 0;
  for (const Term& operand : term.operands) uses += count_uses(operand, variable);
  return uses;
}

}  // namespace cluec::prose
