#pragma once

#include <span>

#include "runtime/dialogue/dialogue.h"
#include "runtime/explain/explain.h"

namespace cluec {

/// How many layers of knowledge a reader must go through: for each announcement that rules something out, how
/// deeply it nests knowledge.
int dialogue_depth(const Puzzle& puzzle, std::span<const Step> steps);

/// A step for each announcement of a dialogue that was played with exact statements and counts. On a grid,
/// ordinary steps first draw what they can from the clues before the opening.
Explanation explain_dialogue(const Puzzle& puzzle, const PlayedDialogue& played, const Context& context);

}  // namespace cluec
