#pragma once

#include <span>
#include <vector>

#include "runtime/search/grid/clue.h"

namespace cluec {

/// What clues say at a glance, which spares a CNF most of its variables: items that share a row, and rows
/// that are taken or in which an item would have no partner.
class GridFolding {
 public:
  GridFolding(GridSize size, std::span<const GridClue> clues);

  /// The lowest item that the clues put in the same row.
  int leader(int item) const { return leaders_[item]; }
  RowSet possible_rows(int item) const { return possible_[leaders_[item]]; }
  SlotRows possible_rows(const GridClue& clue) const;

 private:
  void merge_equal_items(std::span<const GridClue> clues);
  void close_taken_rows(GridSize size);
  void close_unpartnered_rows(const GridClue& clue);

  std::vector<int> leaders_;
  std::vector<RowSet> possible_;  // For each leader.
};

}  // namespace cluec
