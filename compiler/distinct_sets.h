#pragma once

#include <span>
#include <vector>

#include "compiler/formula.h"

namespace cluec {

/// Three or more values that are all different, such as a row of a Sudoku.
struct DistinctSet {
  /// The node's value plus the shift. Shifts line up unknowns whose lists start at different numbers, and
  /// are otherwise 0.
  struct Member {
    NodeId node = 0;
    Int shift = 0;
  };

  std::vector<Member> members;  // In ascending order of their nodes, which are usually variables.
};

struct DistinctSets {
  std::vector<DistinctSet> sets;  // None can be made larger. They may overlap.
  std::vector<NodeId> rest;       // The conjuncts that the sets do not imply, each once, in ascending order.
};

/// Gathers the conjuncts that say "these two are not equal" into sets, however they were written or spread
/// over the statements. The sets and the rest together mean the same as the statements.
DistinctSets distinct_sets(const Formulas& formulas, std::span<const NodeId> statements);

}  // namespace cluec
