#pragma once

#include <vector>

#include "runtime/explain/explain.h"
#include "runtime/play/board.h"
#include "runtime/play/hints.h"
#include "runtime/solve/solve.h"

namespace cluec {

/// A puzzle with all that it takes to play it away from the solver.
struct Playable {
  Puzzle puzzle;
  SolveResult solved;
  Explanation explanation;
  Board board;
  std::vector<Hint> hints;
};

/// `solved` is the puzzle's result, and must be conclusive.
Playable make_playable(Puzzle puzzle, SolveResult solved, const Context& context);

}  // namespace cluec
