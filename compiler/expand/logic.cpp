// Statements that are made of other statements.
#include <utility>

#include "compiler/expand/expander.h"
#include "compiler/names/message_parts.h"
#include "compiler/write_source.h"
#include "grammar/text/formatted.h"

namespace cluec {

using Kind = Term::Kind;

NodeId Expander::logic(const Term& term, const Setting& setting) {
  switch (term.kind) {
    case Kind::relation: return relation(term, setting);
    case Kind::comparison: return comparison(term, setting);
    case Kind::negation: return formulas_.negation(statement(term.operands[0], setting));
    case Kind::conjunction:
    case Kind::disjunction: return junction(term, setting);
    case Kind::implication: return implication(term, setting);
    case Kind::every: return formulas_.conjunction(truths_in_rounds(term, setting));
    case Kind::some: return formulas_.disjunction(truths_in_rounds(term, setting));
    case Kind::all_different_of: return all_different_in_rounds(term, setting);
    case Kind::claim: return claim(term, setting);
    case Kind::equivalence:
    case Kind::exclusive_or: {
      const NodeId first = statement(term.operands[0], setting);
      const NodeId agree = formulas_.equal(first, statement(term.operands[1], setting));
      return term.kind == Kind::equivalence ? agree : formulas_.negation(agree);
    }
    default: return knowledge(term, setting);
  }
}

NodeId Expander::junction(const Term& term, Setting setting) {
  const bool is_conjunction = term.kind == Kind::conjunction;
  std::vector<NodeId> parts;
  parts.reserve(term.operands.size());
  for (const Term& operand : term.operands) {
    const Node& part = formulas_[parts.emplace_back(statement(operand, setting))];
    // In `where d < 7 and f(d + 1)`, the first part guards the second.
    setting.is_ruled_out |= setting.is_guard && part.is_constant() && (part.low == 0) == is_conjunction;
  }
  return is_conjunction ? formulas_.conjunction(std::move(parts)) : formulas_.disjunction(std::move(parts));
}

NodeId Expander::guard(const Term& term, Setting setting) {
  setting.is_guard = true;
  return statement(term, setting);
}

NodeId Expander::implication(const Term& term, const Setting& setting) {
  const NodeId condition = guard(term.operands[0], setting);
  Setting inner = setting;
  inner.is_ruled_out |= lowering_.is_never(condition);
  const NodeId consequence = statement(term.operands[1], inner);
  return formulas_.disjunction({formulas_.negation(condition), consequence});
}

NodeId Expander::claim(const Term& term, const Setting& setting) {
  NodeId honest = 0;
  try {
    honest = statement(term.operands[2], setting);
  } catch (const OutsideList& error) {
    const std::string speaker = term_source(puzzle_, *expand(term.operands[0], setting).term);
    throw TermError(error.span, formatted("{} is not covered by `honest`, and is no agent", code(speaker)),
                    speaker_help(speaker));
  }
  const NodeId lying = statement(term.operands[3], setting);
  const NodeId said = statement(term.operands[1], setting);
  if (lying == formulas_.negation(honest)) return formulas_.equal(honest, said);
  const NodeId if_honest = formulas_.disjunction({formulas_.negation(honest), said});
  return formulas_.conjunction({if_honest, formulas_.negation(formulas_.conjunction({lying, said}))});
}

}  // namespace cluec
