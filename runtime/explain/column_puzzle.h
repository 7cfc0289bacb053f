#pragma once

#include <span>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/explain/column_sums.h"
#include "runtime/explain/explain.h"

namespace cluec {

/// A puzzle as a person sets it out on paper: each written sum gives way to a clue for each of its columns,
/// and an unknown for each carry. These come after the puzzle's own, and the solutions are the same.
class ColumnPuzzle {
 public:
  ColumnPuzzle(const PlayedPuzzle& written, std::span<const ColumnSum> sums, const Context& context);

  const PlayedPuzzle& puzzle() const { return puzzle_; }
  /// Puts an explanation of this puzzle in the terms of the written one.
  void translate(Explanation& explanation) const;

 private:
  struct Carry {
    int statement = 0;
    int least = 0;  // The amount that its first value stands for.
  };
  struct ColumnClue {
    ColumnPlace place;
    std::vector<int> statements;  // The sum, then those that keep the column's letters apart.
  };

  void add_sum(const ColumnSum& sum, int number, const Context& context);
  std::vector<bool> differences(std::span<const int> letters, std::vector<int>& statements);
  void translate(Step& step) const;

  const PlayedPuzzle& written_;
  PlayedPuzzle puzzle_;
  std::vector<Carry> carries_;
  std::vector<ColumnClue> clues_;
};

}  // namespace cluec
