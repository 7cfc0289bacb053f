#pragma once

#include <optional>
#include <vector>

#include "runtime/explain/explain.h"
#include "runtime/play/board.h"

namespace cluec {

/// A step of an explanation, in a board's terms.
struct Hint {
  std::optional<int> step;  // In Explanation::steps. Without one, a clue simply rules out candidates.
  std::vector<int> turns;   // The clues that it uses, in Puzzle::script.
  std::vector<int> cells;   // What it decides first. Empty if the board has no place for its facts.
  std::vector<int> leads;   // The earlier hints without cells that it rests on.
};

/// Hints in the order to give them. Together they decide all of the board that can be decided.
std::vector<Hint> hints_for(const Puzzle& puzzle, const Board& board, const Explanation& explanation,
                            const Context& context);

}  // namespace cluec
