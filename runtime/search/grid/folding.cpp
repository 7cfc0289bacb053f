#include "runtime/search/grid/folding.h"

#include <algorithm>
#include <numeric>

namespace cluec {
namespace {

constexpr int most_passes = 6;  // More would cost as much as they save.

}  // namespace

GridFolding::GridFolding(GridSize size, std::span<const GridClue> clues)
    : leaders_(size.items()), possible_(size.items(), all_rows(size.rows)) {
  for (int row = 0; row < size.rows; ++row) possible_[row] = only_row(row);
  merge_equal_items(clues);
  close_taken_rows(size);
  std::vector<RowSet> before;
  for (int pass = 0; pass < most_passes && possible_ != before; ++pass) {
    before = possible_;
    for (const GridClue& clue : clues) close_unpartnered_rows(clue);
    close_taken_rows(size);
  }
}

SlotRows GridFolding::possible_rows(const GridClue& clue) const {
  SlotRows rows;
  for (int slot = 0; slot < most_slots; ++slot) rows[slot] = possible_rows(clue.items[slot]);
  return rows;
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

// A placed item takes its row from the others, and a row with one taker goes to that item.
void GridFolding::close_taken_rows(GridSize size) {
  for (int first = size.rows; first < size.items(); first += size.rows) {
    RowSet taken = 0;
    RowSet wanted = 0;
    RowSet wanted_twice = 0;
    for (int item = first; item < first + size.rows; ++item) {
      const RowSet rows = possible_rows(item);
      if (!has_several(rows)) taken |= rows;
      wanted_twice |= wanted & rows;
      wanted |= rows;
    }
    for (int item = first; item < first + size.rows; ++item) {
      RowSet& rows = possible_[leaders_[item]];
      const RowSet own = rows & ~wanted_twice;
      if (has_several(rows)) rows = own != 0 ? own : rows & ~taken;
    }
  }
}

void GridFolding::close_unpartnered_rows(const GridClue& clue) {
  const SlotRows rows = clue.shape->supported(possible_rows(clue));
  for (int slot = 0; slot < clue.shape->slots; ++slot) possible_[leaders_[clue.items[slot]]] &= rows[slot];
}

}  // namespace cluec
