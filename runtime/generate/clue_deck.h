#pragma once

#include <optional>
#include <span>
#include <vector>

#include "runtime/generate/clue_mix.h"
#include "runtime/search/grid/clue.h"
#include "runtime/support/random.h"

namespace cluec {

/// A solution in the search kernel's terms.
struct FilledGrid {
  /// Takes the row of each item.
  FilledGrid(int rows, std::vector<int> item_rows);

  int item_at(int category, int row) const { return occupants[category * size.rows + row]; }

  GridSize size;
  std::vector<int> rows;
  std::vector<int> occupants;
};

FilledGrid random_grid(GridSize size, Random& random);

/// Deals random true clues of a mix of kinds, for grids whose rows are the items of `order`.
class ClueDeck {
 public:
  ClueDeck(ClueMix mix, const Category& order);

  const ClueMix& mix() const { return mix_; }

  /// Nothing, if the kind whose turn it was does not fit the grid.
  std::optional<GridClue> draw(const FilledGrid& grid, Random& random) const;

  /// The statement of a clue from this deck, once its items are the puzzle's.
  Term term(const Puzzle& puzzle, const GridClue& clue) const;

 private:
  const WeightedKind& draw_kind(Random& random) const;

  ClueMix mix_;
  int total_weight_ = 0;
  RowRelations relations_;
  std::vector<std::vector<ClueShape>> shapes_;  // By kind and variant.
};

}  // namespace cluec
