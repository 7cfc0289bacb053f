#pragma once

#include <vector>

#include "compiler/puzzle.h"
#include "runtime/support/context.h"

namespace cluec {

/// What small changes to a solution show: two items swapped, or one unknown altered. Each finding saves a
/// call of the solver, and a false entry proves nothing.
struct Neighbours {
  std::vector<bool> needed;  // For each statement: some change breaks it and nothing else.
  std::vector<bool> loose;   // For each variable: some change to it breaks nothing.
};

/// The puzzle must be free of knowledge.
Neighbours try_neighbours(const Puzzle& puzzle, const Solution& solution, const Context& context);

}  // namespace cluec
