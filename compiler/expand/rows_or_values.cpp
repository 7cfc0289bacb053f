// Decides whether `is`, and each form built on it, compares rows or values. `Ann is red` is about rows, and
// `month is July` about values.
#include <algorithm>
#include <utility>

#include "compiler/expand/expander.h"
#include "compiler/relation_table.h"
#include "grammar/text/text.h"

namespace cluec {
namespace {

using Kind = Term::Kind;

bool share_a_value(Domain& a, Domain& b) {
  for (int i = 0; i < a.values()->size(); ++i) {
    if (b.index_of(a.values()->at(i))) return true;
  }
  return a.has_any_number() && b.has_any_number();
}

}  // namespace

Expander::Among Expander::among(std::span<const Operand> operands) const {
  return std::ranges::all_of(operands, &Operand::is_literal) ? Among::rows : Among::values;
}

bool Expander::are_all_rows(std::span<const Operand> operands) {
  const auto may_be_row = [&](const Operand& operand) {
    return operand.is_literal() ? !names_.items_for(*operand.term).empty()
                                : operand.row_category().has_value();
  };
  if (!std::ranges::all_of(operands, may_be_row)) return false;
  // An unknown beside the items of its own category is only a value.
  const auto unknown = std::ranges::find_if_not(operands, &Operand::is_literal);
  return unknown == operands.end() ||
         std::ranges::any_of(operands, [&](const Operand& other) { return is_row_beside(*unknown, other); });
}

bool Expander::compares_rows(const Operand& a, const Operand& b, Among among) {
  if (a.is_literal() && b.is_literal()) return literals_are_rows(*a.term, *b.term, among);
  return is_row_beside(a, b) || is_row_beside(b, a);
}

// Beside an unknown, as in `all_different(x, 1, 2)`, a name or a number is a value unless only a row can
// make sense of it.
bool Expander::literals_are_rows(const Term& a, const Term& b, Among among) {
  if (a.kind == Kind::item && b.kind == Kind::item) return true;
  if (b.kind == Kind::item) return literals_are_rows(b, a, among);
  const bool b_may_be_item = !names_.items_for(b).empty();
  if (a.kind != Kind::item) return among == Among::rows && b_may_be_item && !names_.items_for(a).empty();
  if (among == Among::values)
    return b_may_be_item && (b.kind != Kind::number || !puzzle_.item(a.index).number);
  if (b_may_be_item || b.kind == Kind::number) return true;
  const Meanings* meanings = names_.find(name_key(puzzle_.item(a.index).name));
  return meanings == nullptr || !meanings->is_value();
}

// In `culprit is attic`, an unknown that is declared `in` one category meets something of another.
bool Expander::is_row_beside(const Operand& unknown, const Operand& other) {
  const std::optional<int> category = unknown.row_category();
  if (!category) return false;
  if (other.row_category()) return other.row_category() != category;
  Domain& items = types_.of_category(*category).domain;
  if (other.cell() != nullptr) return !share_a_value(items, other.list()->type->domain);
  if (!other.is_literal()) return false;
  if (other.term->kind == Kind::item) return puzzle_.category_of(other.term->index) != *category;
  return !names_.items_for(*other.term).empty() && !items.index_of(names_.value_of(*other.term));
}

// In `colour of Ann is orange`, the orange is no fruit.
void Expander::prefer_item_beside(const Term& other, Term& literal) {
  if (other.kind != Kind::of || (literal.kind != Kind::name && literal.kind != Kind::number)) return;
  for (const ItemId item : names_.items_for(literal)) {
    if (puzzle_.category_of(item) == other.category)
      literal = {.kind = Kind::item, .index = item, .span = literal.span};
  }
}

// With only names and numbers, the relation is about rows, unless they are all values of unknowns or sets.
void Expander::settle_operands(Term& relation) {
  std::vector<Term>& operands = relation.operands;
  const auto wants_row = [&](const Term& term) {
    return term.kind == Kind::number ? !puzzle_.categories.empty() : !names_.items_for(term).empty();
  };
  if (std::ranges::all_of(operands, &Term::is_literal) && std::ranges::any_of(operands, wants_row)) {
    for (Term& operand : operands) {
      if (operand.kind != Kind::item)
        operand = {.kind = Kind::item, .index = names_.item_for(operand, operand.span), .span = operand.span};
    }
  } else if (operands.size() == 2 ||
             (relation.relation != Relation::pairs && relation.relation != Relation::all_different)) {
    for (Term& operand : operands) prefer_item_beside(operands[0], operand);
    if (operands.size() == 2) prefer_item_beside(operands[1], operands[0]);
  }
}

void Expander::settle_items(Term& term) {
  for (Term& operand : term.operands) settle_items(operand);
  if (term.kind == Kind::relation && rule_of(term.relation).basis == RelationRule::Basis::sameness)
    settle_operands(term);
  if (term.kind != Kind::comparison) return;
  Term& left = term.operands[0];
  Term& right = term.operands[1];
  if (left.kind == Kind::name) prefer_item_beside(right, left);
  if (right.kind == Kind::name) prefer_item_beside(left, right);
  const bool is_equality = term.comparison == Comparison::equal || term.comparison == Comparison::not_equal;
  if (!is_equality || left.kind != Kind::item || right.kind != Kind::item) return;
  term.kind = Kind::relation;
  term.relation = std::exchange(term.comparison, Comparison::equal) == Comparison::equal ? Relation::same
                                                                                         : Relation::not_same;
}

}  // namespace cluec
