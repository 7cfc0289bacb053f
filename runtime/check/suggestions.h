#pragma once

#include "runtime/check/check.h"

namespace cluec {

/// Fills in the suggestions, given what is fixed. The puzzle must be free of knowledge.
void suggest_clues(const Puzzle& puzzle, Ambiguity& ambiguity, const Context& context);

}  // namespace cluec
