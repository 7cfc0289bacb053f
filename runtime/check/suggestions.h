#pragma once

#include "runtime/check/check.h"

namespace cluec {

/// Fills in the suggestions, given what is fixed.
void suggest_clues(const PlayedPuzzle& puzzle, Ambiguity& ambiguity, const Context& context);

}  // namespace cluec
