#pragma once

#include "runtime/play/board.h"

namespace cluec {

/// Fills in Board::stated, printed_clues and distinct, from what the clues say outright about its families.
void add_square_rules(const Puzzle& puzzle, Board& board);

}  // namespace cluec
