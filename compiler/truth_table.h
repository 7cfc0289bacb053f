#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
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

/// Tabulates each shape of statement once, since most puzzles say the same few things of many variables.
class TableCache {
 public:
  /// As tabulate. The table lasts until the next call, and is null if there is none.
  const TruthTable* table_of(const Formulas& formulas, NodeId statement);

 private:
  bool add_to_shape(const Formulas& formulas, NodeId node, const FewAtoms& atoms);

  std::string shape_;
  std::unordered_map<std::string, TruthTable> by_shape_;
  std::size_t cached_cells_ = 0;
  std::optional<TruthTable> uncached_;
};

}  // namespace cluec
