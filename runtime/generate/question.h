#pragma once

#include <optional>

#include "runtime/explain/difficulty.h"
#include "runtime/generate/pin_down.h"

namespace cluec {

/// Which item of `category` is in the row of `item`?
struct GridQuestion {
  int item = 0;
  int category = 0;
};

/// A question that no single clue answers, unless the grid is too small to have one. Like "Who owns the
/// zebra?", it prefers to ask for the first category, and about an item that the clues hardly mention. Given
/// a level, the puzzle's easier rules must not answer it either.
std::optional<GridQuestion> choose_question(const Puzzle& puzzle, const GridClues& clues,
                                            const FilledGrid& solution, std::optional<Difficulty> level,
                                            Random& random, const Context& context);

}  // namespace cluec
