#pragma once

#include <map>
#include <vector>

#include "runtime/play/board.h"

namespace cluec {

/// Cells of a board, by what goes in them.
struct Marks {
  std::vector<int> ticks;
  std::vector<int> crosses;
};

/// A fact about two items is the same whichever comes first. This puts the lower first.
Fact ordered(Fact fact);

/// Finds the cells that show a fact. A board has no place for some: tiles show only where each item is.
class CellIndex {
 public:
  /// The puzzle must outlive it.
  CellIndex(const Puzzle& puzzle, const Board& board);

  Marks marks_of(const std::vector<Fact>& facts) const;
  bool shows(const Fact& fact) const;

 private:
  void add_marks(const Fact& fact, Marks& marks) const;
  void add_cell(const Fact& tick, std::vector<int>& cells) const;
  void add_values(int unknown, int first, int end, std::vector<int>& cells) const;

  const Puzzle& puzzle_;
  std::map<Fact, int> cells_;
};

}  // namespace cluec
