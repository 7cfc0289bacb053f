#include "runtime/search/grid/folding.h"

#include <algorithm>
#include <numeric>

namespace cluec {
namespace {

constexpr int passes = 3;  // More would cost as much as they save.

}  // namespace

GridFolding::GridFolding(GridSize size, std::span<const GridClue> clues)
    : leaders_(size.items()), possible_(size.items(), all_rows(size.rows)) {
  for (int row = 0; row < size.rows; ++row) possible_[row] = only_row(row);
  merge_equal_items(clues);
  close_taken_rows(size);
  for (int pass = 0; pass < passes; ++pass) {
    for (const GridClue& clue : clues) close_unpartnered_rows(clue);
    close_taken_rows(size);
  }
}

void GridFolding::merge_equal_items(std::span<const GridClue> clues) {
  std::iota(leaders_.begin(), leaders_.end(), 0);
  const auto root = [&](int item) {
    while (leaders_[item] != item) item = leaders_[item];
    return item;
  };
  for (const GridClue& clue : clues) {
    if (!clue.is_equality()) continue;
    const auto [low, high] = std::minmax({root(clue.items[0]), root(clue.items[1])});
    leaders_[high] = low;
  }
  for (int& leader : leaders_) leader = leaders_[leader];
}

void GridFolding::close_taken_rows(GridSize size) {
  for (int first = size.rows; first < size.items(); first += size.rows) {
    RowSet taken = 0;
    for (int item = first; item < first + size.rows; ++item) {
      if (!has_several(possible_rows(item))) taken |= possible_rows(item);
    }
    for (int item = first; item < first + size.rows; ++item) {
      if (has_several(possible_rows(item))) possible_[leaders_[item]] &= ~taken;
    }
  }
}

void GridFolding::close_unpartnered_rows(const GridClue& clue) {
  SlotRows rows;
  for (int slot = 0; slot < most_slots; ++slot) rows[slot] = possible_rows(clue.items[slot]);
  rows = clue.shape->supported(rows);
  for (int slot = 0; slot < clue.shape->slots; ++slot) possible_[leaders_[clue.items[slot]]] &= rows[slot];
}

}  // namespace cluec
