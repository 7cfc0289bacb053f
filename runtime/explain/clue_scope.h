#pragma once

#include <optional>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/explain/fact.h"

namespace cluec {

/// The part of the sheet that a formula is about, which does not depend on how it is spelled.
struct ClueScope {
  /// A node whose value is read off the sheet: the truth of a fact, or else the place of a line's tick.
  struct Leaf {
    NodeId node = 0;
    std::optional<Fact> fact;
    Line line;
  };

  std::vector<Leaf> leaves;
  std::vector<NodeId> inner;  // The nodes above the leaves, in ascending order.
  std::vector<Line> lines;    // Those of which more than one cell matters.
  std::vector<ItemId> items;  // The lines' subjects, then the other items that it names.

  /// The place in `lines` of a line that holds the fact's cell, and the cell's place in that line.
  struct Spot {
    int line = 0;
    int index = 0;
  };
  std::optional<Spot> spot_of(const Puzzle& puzzle, const Fact& fact) const;

  /// Numbers the nodes from 0: the leaves, and then the inner ones.
  int number_of(NodeId node) const;
  /// The numbers of the operands of each inner node, one node after another.
  std::vector<int> operand_numbers(const Formulas& formulas) const;
};

/// Absent if the formula has a value that no line of the sheet gives.
std::optional<ClueScope> clue_scope(const Puzzle& puzzle, NodeId formula);

}  // namespace cluec
