#pragma once

#include "compiler/puzzle.h"

namespace cluec {

/// Labels the statements with the numbers that a page gives them, so that hints and walk-throughs cite
/// "clue 4" rather than a line of a file that the player never sees.
Puzzle with_page_numbers(Puzzle puzzle);

}  // namespace cluec
