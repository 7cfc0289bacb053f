// What `is` and `=` mean between each two types of operand.
#include <utility>

#include "compiler/expand/expander.h"
#include "compiler/names/message_parts.h"
#include "compiler/numerals.h"
#include "compiler/relation_table.h"
#include "grammar/text/formatted.h"
#include "grammar/text/text.h"

namespace cluec {

NodeId Expander::same(const Operand& a, const Operand& b, Among among) {
  if (!compares_rows(a, b, among)) return equal_values(a, b);
  const Row first = as_row(a);
  return lowering_.same_row(first, as_row(b));
}

bool Expander::is_numeric(const Operand& operand) {
  if (operand.is_literal()) return is_numeral(names_.value_of(*operand.term));
  return operand.list() == nullptr || operand.list()->type->domain.without_number() == nullptr;
}

// The sign `=`, which means `is` except next to a number.
NodeId Expander::equality(const Operand& a, const Operand& b) {
  if (!is_numeric(a) && !is_numeric(b)) return same(a, b, Among::rows);
  if (!a.is_literal() || !b.is_literal()) return equal_values(a, b);
  const Value first = names_.value_of(*a.term);
  const Value second = names_.value_of(*b.term);
  if (first.number && second.number) return formulas_.truth(first.number == second.number);
  const Operand& name = first.number ? b : a;
  if (names_.items_for(*name.term).empty()) return formulas_.truth(false);
  throw TermError(
      name.span, formatted("{} has no number to compare", quoted(*name.term)),
      formatted("for the same row, write {}", quoted(relation_term(Relation::same, {*a.term, *b.term}))));
}

NodeId Expander::equal_values(const Operand& a, const Operand& b) {
  require_value(a);
  require_value(b);
  if (a.is_literal() && b.is_literal()) {
    const Value first = names_.value_of(*a.term);
    const Value second = names_.value_of(*b.term);
    return formulas_.truth((first.number && first.number == second.number) ||
                           name_key(first.name) == name_key(second.name));
  }
  if (a.list() == nullptr && b.list() == nullptr) {
    const Number first = as_number(a);
    return lowering_.equal(first, as_number(b));
  }
  if (a.list() == nullptr) return equal_values(b, a);
  if (b.list() != nullptr) return lowering_.equal(a.list()->value, b.list()->value);
  if (b.is_literal()) return takes_literal(a, b);
  if (!a.list()->type->domain.has_any_number()) fail_without_number(a);
  return lowering_.equal(a.list()->value, as_number(b));
}

NodeId Expander::takes_literal(const Operand& subject, const Operand& literal) {
  const auto& [type, listed] = *subject.list();
  Domain& values = type->domain;
  const Value value = names_.value_of(*literal.term);
  const bool is_number = is_numeral(value);
  std::vector<NodeId> matches;
  for (const std::optional<int> index : {value.number ? values.index_of_number(*value.number) : std::nullopt,
                                         is_number ? std::nullopt : values.index_of_name(value.name)}) {
    if (index) matches.push_back(lowering_.takes(listed, *index));
  }
  if (!matches.empty() || (is_number && values.has_any_number()))
    return formulas_.disjunction(std::move(matches));
  throw TermError(literal.span, formatted("{} can never be {}", quoted(*subject.term), quoted(*literal.term)),
                  formatted("it is always {}", some_values(*values.values())));
}

}  // namespace cluec
