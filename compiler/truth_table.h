#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "compiler/formula.h"

namespace cluec {

/// A statement over at most three small atoms, listed in full, so that its spelling no longer matters.
struct TruthTable {
  std::vector<NodeId> atoms;
  std::array<int, 3> sizes{1, 1, 1};  // How many values each atom has; 1 where there is none.
  std::vector<std::uint8_t> cells;

  bool holds(int a, int b = 0, int c = 0) const { return cells[(a * sizes[1] + b) * sizes[2] + c] != 0; }
};

/// The table of a statement, unless it has too many atoms, or one with more than `max_values` values.
std::optional<TruthTable> tabulate(const Formulas& formulas, NodeId statement, int max_values = 128);

}  // namespace cluec
