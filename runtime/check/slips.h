#pragma once

#include <vector>

#include "runtime/check/diagnoser.h"

namespace cluec {

// Each of these also tries `is_above` and `is_below` the other way round, since "finished above" means a
// lower number.

/// For a puzzle with several solutions, some of which are given: the readings of one "somewhere left of" or
/// "somewhere right of" as its `just` form that leave one.
std::vector<Slip> too_loose(Puzzle& puzzle, const std::vector<Solution>& solutions, Diagnoser& diagnoser);

/// For a puzzle with no solution: the readings of one `just` form as "somewhere" that give it any.
std::vector<Slip> too_strict(Puzzle& puzzle, const Conflict& conflict, Diagnoser& diagnoser);

/// For a puzzle whose one solution is not as expected: the readings that leave one that is.
std::vector<Slip> upside_down(Puzzle& puzzle, Diagnoser& diagnoser);

}  // namespace cluec
