#pragma once

#include <optional>

#include "runtime/generate/pin_down.h"

namespace cluec {

/// Which item of `category` is in the row of `item`?
struct GridQuestion {
  int item = 0;
  int category = 0;
};

/// A question that no single clue answers, unless the grid is too small to have one. Like "Who owns the
/// zebra?", it prefers to ask for the first category, and about an item that the clues hardly mention.
std::optional<GridQuestion> choose_question(const GridClues& clues, const FilledGrid& solution,
                                            Random& random);

}  // namespace cluec
