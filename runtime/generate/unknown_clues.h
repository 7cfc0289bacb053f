#pragma once

#include "compiler/puzzle.h"
#include "runtime/support/random.h"

namespace cluec {

/// A random statement about an unknown that is true of the solution: a sum, a comparison, a remainder, a tie
/// to another unknown or to the grid, or else a plain fact.
Term clue_about_unknown(const Puzzle& puzzle, const Solution& solution, int unknown, Random& random);

}  // namespace cluec
