#include "runtime/search/grid_folding.h"

#include <algorithm>
#include <numeric>

namespace cluec {
namespace {

constexpr int passes = 2;  // More would cost as much as they save.

}  // namespace

GridFolding::GridFolding(GridSize size, std::span<const GridClue> clues)
    : leaders_(size.items()), possible_(size.items(), all_rows(size.rows)) {
  for (int row = 0; row < size.rows; ++row) possible_[row] = only_row(row);
  merge_equal_items(clues);
  close_taken_rows(size);
  for (int pass = 0; pass < passes; ++pass) {
    for (const GridClue& clue : clues) close_unpartnered_rows(clue);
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
  const auto is_placed = [&](int item) { return leaders_[item] < size.rows; };
  std::vector<RowSet> taken(size.categories);
  for (int item = 0; item < size.items(); ++item) {
    if (is_placed(item)) taken[item / size.rows] |= possible_rows(item);
  }
  for (int item = 0; item < size.items(); ++item) {
    if (!is_placed(item)) possible_[leaders_[item]] &= ~taken[item / size.rows];
  }
}

void GridFolding::close_unpartnered_rows(const GridClue& clue) {
  SlotRows rows;
  for (int slot = 0; slot < most_slots; ++slot) rows[slot] = possible_rows(clue.items[slot]);
  rows = clue.shape->supported(rows);
  for (int slot = 0; slot < clue.shape->slots; ++slot) possible_[leaders_[clue.items[slot]]] &= rows[slot];
}

}  // namespace cluec
