#pragma once

#include <optional>
#include <vector>

#include "runtime/explain/explain.h"
#include "runtime/play/board.h"
#include "runtime/play/cell_index.h"

namespace cluec {

/// A step of an explanation, in a board's terms.
struct Hint {
  /// One part of a supposition: what is supposed, a step under that, or the conclusion.
  struct Stage {
    std::vector<int> turns;
    Marks marks;  // They hold only for the sake of the argument.
  };

  std::optional<int> step;   // In Explanation::steps. Without one, a clue simply rules out candidates.
  std::vector<int> turns;    // The clues that it uses, in Puzzle::script.
  std::vector<int> cells;    // What it decides first. Empty if the board has no place for its facts.
  std::vector<int> grounds;  // If it uses no clue, the last few that led to its premises.
  std::vector<int> leads;    // The earlier hints that found premises for which the board has no place.
  std::vector<Stage> argument;
};

/// Hints in the order to give them. Together they decide all of the board that can be decided.
std::vector<Hint> hints_for(const Puzzle& puzzle, const Board& board, const Explanation& explanation,
                            const Context& context);

/// A proof on the board: what it supposes, and then each of its steps.
std::vector<Hint::Stage> proof_stages(const Puzzle& puzzle, const Board& board, const AnswerProof& proof);

}  // namespace cluec
