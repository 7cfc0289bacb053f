// Values that can be missing.
#include "compiler/lowering/lowering.h"

namespace cluec {

Presence Lowering::both(Presence a, Presence b) {
  const Presence present = a && b ? formulas_.conjunction({*a, *b}) : a ? a : b;
  return present && formulas_[*present].low == 1 ? std::nullopt : present;
}

NodeId Lowering::if_present(Presence present, NodeId truth) {
  return present ? formulas_.conjunction({*present, truth}) : truth;
}

void Lowering::set_node(Quantity& quantity, NodeId node, Presence present) {
  quantity.node = node;
  if (!present) return;
  quantity.missing = quantity.values ? quantity.values->size() : formulas_[node].high + 1;
  quantity.node = formulas_.choice(*present, node, formulas_.constant(*quantity.missing));
}

}  // namespace cluec
