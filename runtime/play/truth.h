#pragma once

#include <vector>

#include "runtime/play/board.h"

namespace cluec {

/// What one solution says of each cell of the board.
std::vector<Truth> truth_in(const Puzzle& puzzle, const Board& board, const Solution& solution);

/// What all of a puzzle's solutions say of each cell of the board. `solved` is the puzzle's result.
std::vector<Truth> truth_of_cells(const Puzzle& puzzle, const Board& board, const SolveResult& solved,
                                  const Context& context);

}  // namespace cluec
