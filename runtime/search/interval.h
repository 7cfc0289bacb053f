#pragma once

#include <span>

#include "compiler/formula.h"

namespace cluec {

struct Interval {
  Int low = 0;
  Int high = 0;

  bool is_point() const { return low == high; }
};

/// Bounds on a node that is not an atom, given bounds on its operands. They are exact if those are points.
Interval interval_of(const Formulas& formulas, NodeId node, std::span<const Interval> operands);

}  // namespace cluec
