#pragma once

#include "runtime/explain/explain.h"

namespace cluec {

/// The effort that a person needs for a puzzle with one solution, from its level and all its steps.
double effort_score(const Puzzle& puzzle, const Explanation& explanation);

}  // namespace cluec
