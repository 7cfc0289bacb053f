// Logic, quantifiers and knowledge.

#include <algorithm>
#include <utility>

#include "compiler/lower.h"
#include "compiler/lowering/lowering.h"
#include "compiler/lowering/wording.h"
#include "grammar/text/formatted.h"

namespace cluec {

using Kind = Term::Kind;

NodeId Lowering::statement(const Term& term) {
  if (term.is_knowledge()) return knowledge(term);
  switch (term.kind) {
    case Kind::relation: return relation(term);
    case Kind::comparison: return comparison(term);
    case Kind::negation: return formulas_.negation(statement(term.operands[0]));
    case Kind::conjunction: return formulas_.conjunction(statements(term));
    case Kind::disjunction: return formulas_.disjunction(statements(term));
    case Kind::every: return formulas_.conjunction(instances(term));
    case Kind::some: return formulas_.disjunction(instances(term));
    case Kind::equivalence:
    case Kind::exclusive_or: {
      const std::vector<NodeId> sides = statements(term);
      const NodeId agree = formulas_.equal(sides[0], sides[1]);
      return term.kind == Kind::equivalence ? agree : formulas_.negation(agree);
    }
    case Kind::implication: {
      const std::vector<NodeId> sides = statements(term);
      return formulas_.disjunction({formulas_.negation(sides[0]), sides[1]});
    }
    default: return flag(term);
  }
}

std::vector<NodeId> Lowering::statements(const Term& term) {
  std::vector<NodeId> nodes;
  nodes.reserve(term.operands.size());
  for (const Term& operand : term.operands) nodes.push_back(statement(operand));
  return nodes;
}

NodeId Lowering::flag(const Term& term) {
  Term storage;
  const Term& value = ground(term, storage);
  if (value.kind != Kind::unknown || !puzzle_.unknowns[value.index].is_flag) {
    throw TermError(term.span, formatted("{} is a value, but a statement belongs here", quoted(value)),
                    "say something about it, with `is`, `=` or `<`");
  }
  return variable_node(puzzle_, puzzle_.variable_of_unknown(value.index));
}

Quantity Lowering::quantity(const Term& term) {
  Term storage;
  const Term& value = ground(term, storage);
  if (value.is_statement() || (value.kind == Kind::unknown && puzzle_.unknowns[value.index].is_flag)) {
    return {.node = statement(value)};
  }
  if (value.is_listed()) {
    const Listed list = listed(value);
    return {.node = list.index, .kind = Quantity::Kind::listed, .values = list.domain.values()};
  }
  if (value.kind == Kind::item || value.kind == Kind::name) fail_as_fixed(value);
  const Fraction result = number(value);
  return {.node = result.node, .kind = Quantity::Kind::number, .denominator = result.denominator};
}

void Lowering::fail_as_fixed(const Term& literal) {
  const std::span<const ItemId> items = vocabulary_.items_for(literal);
  if (items.empty()) {
    throw TermError(literal.span, formatted("{} is the same in every solution", quoted(literal)),
                    "name the unknown that takes this value");
  }
  const int own = puzzle_.category_of(items[0]);
  const int other = own != puzzle_.anchor() ? puzzle_.anchor() : (own + 1) % puzzle_.category_count();
  throw TermError(
      literal.span, formatted("{} is an item, so it is not clear what about it is meant", quoted(literal)),
      formatted("name a category, as in {}", quoted(compound_term(Kind::of, {item_term(items[0])}, other))));
}

NodeId Lowering::knowledge(const Term& term) {
  const bool past = at_opening_ || term.past;
  if (term.kind == Kind::knows_all) return formulas_.knows(term.index, std::nullopt, past);
  const bool outer = std::exchange(at_opening_, past);
  const NodeId subject =
      term.kind == Kind::knows_value ? quantity(term.operands[0]).node : statement(term.operands[0]);
  at_opening_ = outer;
  const NodeId knows_subject = formulas_.knows(term.index, subject, past);
  if (term.kind == Kind::knows_value || term.kind == Kind::knows_whether) return knows_subject;
  return formulas_.conjunction({subject, knows_subject});
}

std::vector<NodeId> Lowering::instances(const Term& quantifier) {
  std::vector<NodeId> nodes;
  const Term& over = quantifier.operands[0].operands[0];
  for (int i = 0; i < member_count(puzzle_, over); ++i)
    nodes.push_back(instance(quantifier, member_at(puzzle_, over, i)));
  return nodes;
}

NodeId Lowering::instance(const Term& quantifier, Term member) {
  bindings_.push_back({quantifier.operands[0].text, std::move(member)});
  try {
    const NodeId node = statement(quantifier.operands[1]);
    bindings_.pop_back();
    return node;
  } catch (TermError& error) {
    const Binding& binding = bindings_.back();
    if (binding.is_used && error.round.empty()) {
      error.round = formatted(" (when {} is {})", code(binding.name), quoted(binding.member));
    }
    bindings_.pop_back();
    throw;
  }
}

const Term& Lowering::ground(const Term& term, Term& storage) {
  if (term.kind != Kind::bound) return term;
  Binding& binding = *std::find_if(bindings_.rbegin(), bindings_.rend(),
                                   [&](const Binding& candidate) { return candidate.name == term.text; });
  binding.is_used = true;
  storage = binding.member;
  storage.span = term.span;
  if (term.prefixed) storage = item_of_category(storage, term.category);
  return storage;
}

Term Lowering::item_of_category(const Term& literal, int category) {
  const std::optional<ItemId> item =
      literal.is_literal() ? vocabulary_.item_in(category, literal_value(literal)) : std::nullopt;
  if (!item) {
    throw TermError(literal.span,
                    formatted("{} has no item {}", code(puzzle_.categories[category].name), quoted(literal)));
  }
  return {.kind = Kind::item, .index = *item, .span = literal.span};
}

}  // namespace cluec
