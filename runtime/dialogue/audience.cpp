#include "runtime/dialogue/audience.h"

#include <unordered_map>

namespace cluec {

NodeId replace_knowledge(Formulas& formulas, NodeId formula,
                         const std::function<NodeId(NodeId)>& replacement) {
  if (!formulas[formula].has_knowledge) return formula;
  std::unordered_map<NodeId, NodeId> replaced;
  for (const NodeId node : nodes_under(formulas, {&formula, 1}, true)) {
    if (formulas[node].is_knowledge()) {
      replaced[node] = replacement(node);
    } else if (formulas[node].has_knowledge) {
      std::vector<NodeId> operands(formulas.operands(node).begin(), formulas.operands(node).end());
      for (NodeId& operand : operands)
        operand = formulas[operand].has_knowledge ? replaced.at(operand) : operand;
      replaced[node] = formulas.with_operands(node, std::move(operands));
    }
  }
  return replaced.at(formula);
}

}  // namespace cluec
