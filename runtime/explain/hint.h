#pragma once

#include <vector>

#include "runtime/explain/explain.h"

namespace cluec {

/// The first real deduction that is news to a solver who has made the puzzle's assumptions, with the outright
/// facts that it needs. A wrong assumption is itself the next thing to know. Empty if nothing is left to
/// find.
std::vector<Step> next_step(const Puzzle& puzzle, Explanation& explanation);

}  // namespace cluec
