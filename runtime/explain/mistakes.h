#pragma once

#include <vector>

#include "runtime/explain/explain.h"

namespace cluec {

/// The wrong assumptions of a puzzle without solutions: each that is wrong alone, or else one set that is.
/// There are none if the clues themselves cannot hold. If the puzzle was a dialogue,
/// it has exact statements, and `in_order` says that each can be judged only after those before it.
std::vector<Mistake> find_mistakes(const PlayedPuzzle& puzzle, bool in_order, const Context& context);

}  // namespace cluec
