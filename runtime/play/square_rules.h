#pragma once

#include "runtime/play/board.h"

namespace cluec {

/// Fills in Board::stated and Board::distinct, from what the clues say outright about the board's families.
void add_square_rules(const Puzzle& puzzle, Board& board);

}  // namespace cluec
