// Takes an operand as the type that its place asks for, or says why it cannot be one.
#include <algorithm>

#include "compiler/expand/expander.h"
#include "compiler/names/message_parts.h"
#include "grammar/text/formatted.h"
#include "grammar/text/text.h"

namespace cluec {
namespace {

bool is_candidate_column(const Puzzle& puzzle, const Term& term) {
  return term.kind == Term::Kind::unknown &&
         std::ranges::any_of(puzzle.candidate_tables, [&](const CandidateTable& table) {
           return std::ranges::count(table.unknowns, term.index) > 0;
         });
}

}  // namespace

NodeId Expander::as_truth(const Operand& operand) {
  if (const auto* truth = std::get_if<Operand::Truth>(&operand.typed)) return truth->node;
  if (operand.is_truth()) return lowering_.takes(operand.list()->value, 1);
  throw TermError(operand.span,
                  formatted("{} is a value, but a statement belongs here", quoted(*operand.term)),
                  "say something about it, with `is`, `=` or `<`");
}

void Expander::require_value(const Operand& operand) const {
  if (!std::holds_alternative<Operand::Truth>(operand.typed)) return;
  throw TermError(operand.span,
                  formatted("{} is a statement, but a value belongs here", quoted(*operand.term)),
                  "`count(…)` makes a number of a statement, and `iff` compares two statements");
}

Number Expander::as_number(const Operand& operand) {
  require_value(operand);
  if (const auto* number = std::get_if<Number>(&operand.typed)) return *number;
  if (const Operand::OneOfList* list = operand.list()) {
    if (list->type->domain.without_number() == nullptr) return lowering_.number(list->value);
  } else if (const std::optional<Rational> number = names_.value_of(*operand.term).number) {
    return {constant_fraction(formulas_, *number)};
  }
  fail_without_number(operand);
}

Row Expander::as_row(const Operand& operand) {
  require_value(operand);
  if (operand.is_literal()) return lowering_.row_of(names_.item_for(*operand.term, operand.span));
  if (const Listed::Cell* cell = operand.cell()) return cell->row;
  if (const std::optional<int> category = operand.row_category()) {
    const Listed item = lowering_.found_in(types_.of_category(*category).domain, operand.list()->value);
    return {*category, std::nullopt, lowering_.index(item), item.present};
  }
  throw TermError(
      operand.span,
      formatted("{} is {}, but an item of a category belongs here", quoted(*operand.term),
                operand.list() != nullptr ? "an unknown" : "a number"),
      operand.list() != nullptr
          ? "compare values with `=` or `<`; for an unknown that stands for an item, declare it `in` that "
            "category"
          : "only items have a row and a place; compare other values with `=` or `<`");
}

Listed Expander::as_member_of(Domain& list, const Operand& operand) {
  if (operand.is_literal()) return lowering_.found_in(list, names_.value_of(*operand.term));
  if (operand.list() != nullptr) return lowering_.found_in(list, operand.list()->value);
  return lowering_.found_in(list, as_number(operand));
}

std::optional<int> Expander::set_of(const Operand& operand) {
  if (operand.list() != nullptr) return operand.list()->type->set;
  if (!operand.is_literal() || puzzle_.sets.empty()) return std::nullopt;
  const Value value = names_.value_of(*operand.term);
  const std::optional<int> set = value.number ? std::nullopt : names_.set_of(value);
  return set ? types_.of_set(*set).set : std::nullopt;
}

void Expander::fail_without_number(const Operand& operand) {
  const Term& term = *operand.term;
  const Operand::OneOfList* list = operand.list();
  const std::string name =
      list != nullptr ? list->type->domain.without_number()->name : names_.value_of(term).name;
  const auto fail = [&](const std::string& help) {
    return TermError(operand.span,
                     list != nullptr
                         ? formatted("{} can be {}, which has no number", quoted(term), code(name))
                         : formatted("{} has no number", quoted(term)),
                     help);
  };
  if (set_of(operand)) throw fail("compare a member of a set with another, or step from it, as in `… + 1`");
  if (operand.is_truth())
    throw fail(
        formatted("{} is 1 if it is true and 0 if not", quoted(compound_term(Term::Kind::count, {term}))));
  if (is_candidate_column(puzzle_, term))
    throw fail("among candidates, only plain numbers count, so leave out units and write times in minutes");
  const std::string numbering =
      formatted("give every value a number where it is declared, as in {}", code(name + " = 1"));
  if (list != nullptr && list->type->category) {
    const Term place =
        compound_term(Term::Kind::idx, term.kind == Term::Kind::of ? term.operands : std::vector{term},
                      *list->type->category);
    throw fail(formatted("use its place in the list, {}, or {}; the members of a `set` need no numbers",
                         quoted(place), numbering));
  }
  const Meanings* meanings = term.kind == Term::Kind::name ? names_.find(name_key(term.text)) : nullptr;
  if (meanings != nullptr && meanings->numbers_differ) {
    throw TermError(operand.span, formatted("{} has a different number in each of its lists", quoted(term)),
                    "put its category in front, or write the number itself");
  }
  if (list != nullptr || names_.items_for(term).empty())
    throw fail(numbering +
               "; to go by the order of a list, declare a `set`, or for a category use `idx(… by …)`");
  const Term place = compound_term(Term::Kind::idx, {term}, puzzle_.category_of(names_.items_for(term)[0]));
  const std::string by_place = formatted("to compare places, use {}, or declare a `set`", quoted(place));
  for (int category = 0; category < puzzle_.category_count(); ++category) {
    if (types_.of_category(category).domain.without_number() != nullptr) continue;
    throw fail(formatted("for a number in its row, write {}; {}",
                         quoted(compound_term(Term::Kind::of, {term}, category)), by_place));
  }
  throw fail(by_place);
}

void Expander::fail_as_fixed(const Operand& literal) {
  const std::span<const ItemId> items = names_.items_for(*literal.term);
  if (items.empty()) {
    throw TermError(literal.span, formatted("{} is the same in every solution", quoted(*literal.term)),
                    "name the unknown that takes this value");
  }
  const int own = puzzle_.category_of(items[0]);
  const int other = own != puzzle_.anchor() ? puzzle_.anchor() : (own + 1) % puzzle_.category_count();
  throw TermError(
      literal.span,
      formatted("{} is an item, so it is not clear what about it is meant", quoted(*literal.term)),
      formatted("name a category, as in {}",
                quoted(compound_term(Term::Kind::of, {item_term(items[0])}, other))));
}

}  // namespace cluec
