#pragma once

#include <optional>
#include <span>
#include <vector>

#include "runtime/search/grid/propagator.h"

namespace cluec {

/// Looks for a rival: a way to fill a grid other than a known solution. It branches on the items that have
/// caused the most contradictions, and tries the known rows first, since rivals tend to differ little.
class RivalSearch {
 public:
  /// Both must outlive the search.
  RivalSearch(GridPropagator& grid, std::span<const int> solution);

  /// Whether the grid's clues admit a rival that breaks `broken`, if that is given. Gives no answer after
  /// `most_dead_ends` contradictions.
  std::optional<bool> find(const GridClue* broken, int most_dead_ends);

 private:
  enum class Outcome { found, none, gave_up };

  Outcome search();
  Outcome try_row(int item, RowSet row);
  bool propagate();
  std::optional<int> choose_item() const;
  bool differs_from_solution() const;

  GridPropagator& grid_;
  std::span<const int> solution_;
  std::vector<float> blame_;    // Each item's share of recent contradictions.
  std::vector<float> weights_;  // The same, and its number of clues.
  int dead_ends_left_ = 0;
};

}  // namespace cluec
