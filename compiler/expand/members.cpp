// What a row or an index picks: `colour of Ann`, `cell(r, c)`.
#include <algorithm>

#include "compiler/expand/expander.h"
#include "compiler/names/limits.h"
#include "compiler/names/message_parts.h"
#include "grammar/text/formatted.h"

namespace cluec {

Operand Expander::cell(const Term& term, const Setting& setting) {
  ValueType& type = types_.of_category(term.category);
  const Row row = as_row(expand(term.operands[0], setting));
  const Listed value{&type.domain, Listed::Cell{row, term.category}, lowering_.has_row(row)};
  return {&term, term.span, Operand::OneOfList{&type, value}};
}

// A family over a category belongs to the rows, so anything that has a row picks that row's member.
Listed Expander::index_in(const Term& collection, const Operand& operand) {
  Domain& list = types_.of_index(collection).domain;
  if (collection.kind != Term::Kind::category) return as_member_of(list, operand);
  const int category = collection.category;
  const auto in_row = [&](const Row& row) {
    return Listed{&list, lowering_.place(row, category), lowering_.has_row(row)};
  };
  if (operand.is_literal()) {
    const std::span<const ItemId> items = names_.items_for(*operand.term);
    const auto own =
        std::ranges::find(items, category, [&](ItemId item) { return puzzle_.category_of(item); });
    if (own != items.end()) return in_row(lowering_.row_of(*own));
    if (!items.empty()) return in_row(as_row(operand));
  }
  if (operand.cell() != nullptr || operand.row_category()) return in_row(as_row(operand));
  const Listed item = as_member_of(list, operand);
  return in_row({category, std::nullopt, lowering_.index(item), item.present});
}

Operand Expander::member(const Term& term, const Setting& setting) {
  const Family& family = puzzle_.families[term.index];
  std::vector<Listed> indexes;
  indexes.reserve(term.operands.size());
  for (std::size_t i = 0; i < term.operands.size(); ++i) {
    const Operand index = expand(term.operands[i], setting);
    const Listed& place = indexes.emplace_back(index_in(family.indexes[i], index));
    if (!lowering_.is_never(place.present) || setting.is_ruled_out) continue;
    throw OutsideList(
        index.span,
        formatted("the index {} is outside the list of {}", quoted(*index.term), code(family.name)),
        formatted("it must be {}{}", some_values(*place.domain->values()),
                  setting.bindings != nullptr ? "; rule out the other cases with `where` or `if`" : ""));
  }
  ValueType& type = types_.of_family(family);
  Operand result{&term, term.span, Operand::OneOfList{&type, lowering_.member(family, type.domain, indexes)}};
  if (const auto* choice = std::get_if<Listed::Choice>(&result.list()->value.form))
    options_ += std::ssize(choice->options);
  if (options_ > max_terms) throw LimitExceeded(too_many_terms);
  return result;
}

}  // namespace cluec
