#pragma once

#include <functional>
#include <span>
#include <vector>

#include "runtime/search/grid/propagator.h"

namespace cluec {

/// Says whether a clue must stay, given the indexes of the earlier ones that stayed.
using IsNeeded = std::function<bool(int index, std::span<const int> kept)>;

/// Decides on each clue in turn, and returns the indexes of those kept. During each question, the grid holds
/// the clues kept so far and all later ones.
std::vector<int> sift_clues(GridPropagator& grid, std::span<const GridClue> clues, const IsNeeded& is_needed);

}  // namespace cluec
