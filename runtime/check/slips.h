#pragma once

#include <vector>

#include "runtime/check/diagnoser.h"

namespace cluec {

/// For a puzzle with several solutions, some of which are given: the readings of one "somewhere left of" or
/// "somewhere right of" as its `just` form that leave one.
std::vector<Slip> too_loose(Puzzle& puzzle, const std::vector<Solution>& solutions, Diagnoser& diagnoser);

/// For a puzzle with no solution: the readings of one `just` form as "somewhere" that give it any.
std::vector<Slip> too_strict(Puzzle& puzzle, const Conflict& conflict, Diagnoser& diagnoser);

}  // namespace cluec
