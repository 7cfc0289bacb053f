#pragma once

#include "runtime/explain/difficulty.h"
#include "runtime/generate/pin_down.h"

namespace cluec {

/// The largest side of a grid whose clues are proved minimal.
inline constexpr int most_for_search = 12;

ProofMethod proof_for(GridSize size);

/// Proving weak clues minimal on a whole large grid is out of anyone's reach. So its categories are dealt
/// into blocks, and a clue speaks only of the positions and one block. Every preset needs just one.
int block_count(const ClueMix& mix, GridSize size);

/// Chooses the clues of one puzzle. Both methods throw CannotBeMet if a bounded search finds none.
struct CluePlan {
  const ClueDeck& deck;
  const FilledGrid& solution;
  Random& random;
  const Context& context;

  /// Clues that leave one solution, and none of which can be shown to be spare.
  GridClues minimal_clues() const;

  /// Clues that are graded exactly `level`, and none of which can go without raising it or letting in a
  /// rival.
  GridClues graded_clues(const Puzzle& declarations, Difficulty level) const;
};

}  // namespace cluec
