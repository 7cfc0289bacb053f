// Goes through the rounds of a quantifier.
#include <algorithm>
#include <utility>

#include "compiler/expand/expander.h"
#include "compiler/names/message_parts.h"
#include "grammar/text/formatted.h"

namespace cluec {

using Kind = Term::Kind;

void Expander::for_each_round(const Term& quantifier, const Setting& setting, const RoundVisitor& visit) {
  bind_from(0, quantifier, setting, visit);
}

void Expander::bind_from(std::size_t binder, const Term& quantifier, const Setting& setting,
                         const RoundVisitor& visit) {
  const Term& next = quantifier.operands[binder];
  if (next.kind == Kind::filter) {
    const NodeId filter = guard(next.operands[0], setting);
    if (!lowering_.is_never(filter)) visit(setting, lowering_.both(filter, {}));
    return;
  }
  if (next.kind != Kind::binder) return visit(setting, {});
  const Term& collection = next.operands[0];
  for (int i = 0, count = member_count(puzzle_, collection); i < count; ++i) {
    const Term member = member_at(puzzle_, collection, i);
    Binding binding{.name = next.text, .value = &member, .outer = setting.bindings};
    Setting inner = setting;
    inner.bindings = &binding;
    try {
      bind_from(binder + 1, quantifier, inner, visit);
    } catch (TermError& error) {
      if (binding.is_used && error.round.empty())
        error.round = formatted(" (when {} is {})", code(binding.name), quoted(member));
      throw;
    }
  }
}

void Expander::fail_as_unfixed(const Term& quantifier) const {
  const Term& filter = *quantifier.filter();
  throw TermError(
      filter.span, formatted("the filter {} depends on the solution", quoted(filter)),
      "with `min`, `max`, `each`, `sees` and `says whether`, a filter must be known from the start, as "
      "`where a != b` is");
}

std::vector<NodeId> Expander::truths_in_rounds(const Term& quantifier, const Setting& setting) {
  std::vector<NodeId> truths;
  for_each_round(quantifier, setting, [&](const Setting& round, Presence filter) {
    const std::size_t revealed_before = revealed_.size();
    const NodeId body = statement(quantifier.body(), round);
    if (filter && revealed_.size() > revealed_before) fail_as_unfixed(quantifier);
    const bool is_conditional = filter && quantifier.kind == Kind::every;
    truths.push_back(is_conditional ? formulas_.disjunction({formulas_.negation(*filter), body})
                                    : lowering_.if_present(filter, body));
  });
  return truths;
}

std::vector<Number> Expander::numbers_in_rounds(const Term& quantifier, const Setting& setting) {
  std::vector<Number> numbers;
  for_each_round(quantifier, setting, [&](const Setting& round, Presence filter) {
    if (filter && quantifier.kind != Kind::sum_of) fail_as_unfixed(quantifier);
    auto& [value, present] = numbers.emplace_back(as_number(expand(quantifier.body(), round)));
    if (!filter) return;
    value.node = formulas_[value.node].is_constant()
                     ? formulas_.linear(formulas_[value.node].low, *filter)
                     : formulas_.choice(*filter, value.node, formulas_.constant(0));
    if (present) present = lowering_.both(formulas_.disjunction({formulas_.negation(*filter), *present}), {});
  });
  return numbers;
}

NodeId Expander::all_different_in_rounds(const Term& quantifier, const Setting& setting) {
  std::vector<Operand> operands;
  std::vector<Presence> filters;
  std::list<Term> members;  // A round's own member ends with the round.
  for_each_round(quantifier, setting, [&](const Setting& round, Presence filter) {
    Operand& operand = operands.emplace_back(expand(quantifier.body(), round));
    if (operand.term != &quantifier.body()) operand.term = &members.emplace_back(*operand.term);
    filters.push_back(filter);
  });
  const Among kind = among(operands);
  std::vector<NodeId> parts;
  for (std::size_t a = 0; a < operands.size(); ++a) {
    for (std::size_t b = a + 1; b < operands.size(); ++b) {
      const NodeId alike = same(operands[a], operands[b], kind);
      parts.push_back(
          formulas_.negation(lowering_.if_present(lowering_.both(filters[a], filters[b]), alike)));
    }
  }
  return formulas_.conjunction(std::move(parts));
}

std::vector<Instance> Expander::instances(const Term& quantifier, bool must_be_fixed) {
  std::vector<std::string> variables;
  for (const Term& binder : quantifier.binders()) variables.push_back(binder.text);
  std::vector<Instance> instances;
  for_each_round(quantifier, {}, [&](const Setting& round, Presence filter) {
    if (filter && must_be_fixed) fail_as_unfixed(quantifier);
    Instance& instance = instances.emplace_back();
    for (const std::string& name : variables) instance.members.push_back(*binding_of(name, round).value);
    if (filter) instance.filter = substituted(puzzle_, *quantifier.filter(), variables, instance.members);
    instance.body = substituted(puzzle_, quantifier.body(), variables, instance.members);
  });
  return instances;
}

}  // namespace cluec
