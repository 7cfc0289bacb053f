// The choice of what each kind of term becomes, and the writing out of variables and definitions.
#include "compiler/expand/expander.h"

#include <algorithm>
#include <utility>

#include "compiler/names/message_parts.h"
#include "compiler/write_source.h"
#include "grammar/text/formatted.h"

namespace cluec {
namespace {

using Kind = Term::Kind;

bool numbers_ascend(const ValueList& values) {
  const auto is_out_of_order = [&](const ValueList::Run& run) {
    return run.start > 0 && *values.at(run.start).number < *values.at(run.start - 1).number;
  };
  return std::ranges::none_of(values.runs(), is_out_of_order);
}

}  // namespace

void Expander::lower(Statement& statement) {
  made_.clear();
  revealed_.clear();
  statement.formula = this->statement(*statement.term);
  statement.revealed = std::move(revealed_);
}

void Expander::lower(Quantity& quantity) {
  describe(expand(quantity.term, {}), quantity);
}

void Expander::lower(Ask& ask) {
  if (ask.condition) ask.condition->node = statement(ask.condition->term);
  Operand asked = expand(ask.term, {});
  if (ask.mode == Ask::Mode::could || ask.mode == Ask::Mode::must)
    asked.typed = Operand::Truth{as_truth(asked)};
  if (ask.mode == Ask::Mode::least || ask.mode == Ask::Mode::greatest) {
    if (const std::optional<int> set = set_of(asked)) {
      const Number place = place_in_set(*set, asked);
      ValueType& type = types_.of_set(*set);
      asked.typed = Operand::OneOfList{&type, {&type.domain, place.value.node, place.present}};
    } else {
      // The values keep their names, such as `$5`, where their list is in the order of their numbers.
      const Number number = as_number(asked);
      if (asked.list() == nullptr || !numbers_ascend(*asked.list()->type->domain.values()))
        asked.typed = number;
    }
  }
  describe(asked, ask);
}

void Expander::describe(const Operand& operand, Quantity& quantity) {
  if (operand.is_truth()) {
    quantity.node = as_truth(operand);
  } else if (const Operand::OneOfList* list = operand.list()) {
    quantity.kind = Quantity::Kind::listed;
    quantity.values = list->type->domain.values();
    lowering_.set_node(quantity, lowering_.index(list->value), list->value.present);
  } else {
    if (operand.is_literal() && operand.term->kind != Kind::number) fail_as_fixed(operand);
    const Number number = as_number(operand);
    quantity.kind = Quantity::Kind::number;
    quantity.denominator = number.value.denominator;
    lowering_.set_node(quantity, number.value.node, number.present);
  }
}

Operand Expander::expand(const Term& term, const Setting& setting) {
  switch (term.kind) {
    case Kind::item:
    case Kind::name:
    case Kind::number: return {&term, term.span};
    case Kind::bound: return variable(term, setting);
    case Kind::defined_value:
    case Kind::defined_statement: return definition(term, setting);
    case Kind::unknown: return unknown(term);
    case Kind::of: return cell(term, setting);
    case Kind::member: return member(term, setting);
    case Kind::sum: return sum(term, setting);
    default: break;
  }
  if (term.is_statement()) return {&term, term.span, Operand::Truth{logic(term, setting)}};
  return {&term, term.span, arithmetic(term, setting)};
}

Operand Expander::unknown(const Term& term) {
  ValueType& type = types_.of_unknown(term.index);
  const NodeId node = variable_node(puzzle_, puzzle_.variable_of_unknown(term.index));
  return {&term, term.span, Operand::OneOfList{&type, {&type.domain, node}}};
}

Expander::Binding& Expander::binding_of(std::string_view name, const Setting& setting) {
  Binding* binding = setting.bindings;
  while (binding != nullptr && binding->name != name) binding = binding->outer;
  if (binding == nullptr)
    throw TermError({}, formatted("the variable {} stands for nothing here", code(name)));
  binding->is_used = true;
  return *binding;
}

Operand Expander::variable(const Term& term, const Setting& setting) {
  const Binding& binding = binding_of(term.text, setting);
  // An argument acts as if it were written here, but its own variables are those of the caller.
  Setting inner = setting;
  if (binding.argument_setting != nullptr) inner.bindings = binding.argument_setting->bindings;
  Operand operand = expand(*binding.value, inner);
  if (binding.argument_setting == nullptr) operand.span = term.span;
  if (!term.prefixed) return operand;
  const std::optional<ItemId> item =
      operand.is_literal() ? names_.item_in(term.category, names_.value_of(*operand.term)) : std::nullopt;
  if (!item) {
    throw TermError(operand.span, formatted("{} has no item {}", code(puzzle_.categories[term.category].name),
                                            quoted(*operand.term)));
  }
  return {&made_.emplace_back(item_term(*item)), operand.span};
}

Operand Expander::definition(const Term& use, const Setting& setting) {
  const Definition& definition = puzzle_.definitions[use.index];
  std::vector<Binding> parameters(use.operands.size());
  Setting inner = setting;
  inner.bindings = nullptr;
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    parameters[i] = {definition.parameters[i], &use.operands[i], &setting, inner.bindings};
    inner.bindings = &parameters[i];
  }
  try {
    Operand result = expand(definition.body, inner);
    result.span = use.span;
    if (!result.is_literal()) result.term = &use;
    return result;
  } catch (TermError& error) {
    // The mistake is shown where the definition is used, since other uses may be sound.
    if (error.span.begin < use.span.begin || error.span.end > use.span.end) error.span = use.span;
    const bool is_in_argument = error.span.begin != use.span.begin;
    if (error.definition.empty() && !is_in_argument)
      error.definition = formatted(" (in {}, defined on line {})", code(definition.name), definition.line);
    throw;
  }
}

std::vector<Operand> Expander::expand_all(std::span<const Term> terms, const Setting& setting) {
  std::vector<Operand> operands;
  operands.reserve(terms.size());
  for (const Term& term : terms) {
    if (term.kind != Kind::group && term.kind != Kind::set) {
      operands.push_back(expand(term, setting));
      continue;
    }
    for (int i = 0; i < member_count(puzzle_, term); ++i) {
      const Term& member = term.kind == Kind::group ? puzzle_.groups[term.index].members[i]
                                                    : made_.emplace_back(member_at(puzzle_, term, i));
      operands.emplace_back(expand(member, setting)).span = term.span;
    }
  }
  return operands;
}

std::string Expander::quoted(const Term& term) const {
  return code(term_source(puzzle_, term));
}

}  // namespace cluec
