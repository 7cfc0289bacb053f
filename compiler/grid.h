#pragma once

#include <algorithm>
#include <optional>

#include "compiler/puzzle.h"

namespace cluec {

/// A puzzle's categories seen as a full rectangle, in which every item has a row. Its cells are numbered
/// category by category, and one number serves for a cell, its item and that item's variable. Code that
/// counts on any of this asks for a Grid.
class Grid {
 public:
  /// Absent if the puzzle has no categories, or leaves items out.
  static std::optional<Grid> of(const Puzzle& puzzle) {
    const bool is_full = std::ranges::all_of(puzzle.structure, &OneEach::is_permutation);
    return is_full && puzzle.rows() > 0 ? std::optional(Grid(puzzle)) : std::nullopt;
  }

  int rows() const { return rows_; }
  int category_count() const { return category_count_; }
  int anchor() const { return anchor_; }
  int cell_count() const { return rows_ * category_count_; }

  int cell(int category, int index) const { return category * rows_ + index; }
  int category_of(int cell) const { return cell / rows_; }
  int index_of(int cell) const { return cell % rows_; }

 private:
  explicit Grid(const Puzzle& puzzle)
      : rows_(puzzle.rows()), category_count_(puzzle.category_count()), anchor_(puzzle.anchor()) {}

  int rows_;
  int category_count_;
  int anchor_;
};

}  // namespace cluec
