#pragma once

#include <cstdint>
#include <vector>

#include "runtime/explain/explain.h"
#include "runtime/play/board.h"
#include "runtime/play/hints.h"
#include "runtime/solve/solve.h"

namespace cluec {

/// A puzzle with all that it takes to play it away from the solver.
struct Playable {
  /// How much of it is filled in. Text needs no board, and without answers no explanation.
  enum class Depth : std::uint8_t { solved, explained, playable };

  Puzzle puzzle;
  SolveResult solved;
  Explanation explanation;
  Board board;
  std::vector<Hint> hints;
};

/// `solved` is the puzzle's result, and must be conclusive.
Playable make_playable(Puzzle puzzle, SolveResult solved, const Context& context,
                       Playable::Depth depth = Playable::Depth::playable);

/// The steps that prove a question's answer, or null if it has none of its own.
const AnswerProof* proof_of(const Playable& game, int ask);

}  // namespace cluec
