#pragma once

#include "compiler/puzzle.h"
#include "runtime/support/random.h"

namespace cluec {

/// A suspect's claim, which is false exactly if the solution makes them the culprit. The suspects must be the
/// anchor and the first category, and the culprit the only unknown.
Term draw_claim(const Puzzle& mystery, const Solution& solution, int suspect, Random& random);

}  // namespace cluec
