#pragma once

#include <optional>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/explain/clue_scope.h"

namespace cluec {

/// The ways to fill a scope that agree with the declarations and give a formula a certain truth.
struct Ways {
  int count = 0;
  /// For each way, a number for each item that is the same for those in one row, and negative if it is left
  /// out.
  std::vector<int> rows;
  /// For each way, where each line has its tick. Just past its end if it has none.
  std::vector<int> ticks;
};

/// Absent if there are too many to try.
std::optional<Ways> list_ways(const Puzzle& puzzle, const ClueScope& scope, NodeId formula, bool truth);

}  // namespace cluec
