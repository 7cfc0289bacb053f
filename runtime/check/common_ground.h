#pragma once

#include <vector>

#include "runtime/check/check.h"

// These take some of the puzzle's solutions: at least one.
namespace cluec {

/// Unless the solutions are `all` that there are, the solver confirms whatever they agree on.
CommonGround common_ground(PlayedPuzzle& puzzle, const std::vector<Solution>& solutions, bool all,
                           const Context& context);

Symmetry symmetry_of(const Puzzle& puzzle, const std::vector<Solution>& solutions);

}  // namespace cluec
