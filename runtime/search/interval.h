#pragma once

#include <span>

#include "compiler/formula.h"

namespace cluec {

struct Interval {
  Int low = 0;
  Int high = 0;

  bool is_point() const { return low == high; }
};

/// It is empty if its ends cross.
Interval overlap(Interval a, Interval b);

/// Bounds on a node that is not an atom, given bounds on its operands. They are exact if those are points.
Interval interval_of(const Formulas& formulas, NodeId node, std::span<const Interval> operands);

/// Tightens the operands' bounds, where that is simple, given that the node lies within `wanted`.
void narrow_operands(const Formulas& formulas, NodeId node, Interval wanted, std::span<Interval> operands);

}  // namespace cluec
