#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/explain/fact.h"
#include "runtime/solve/solve.h"
#include "runtime/support/context.h"

namespace cluec {

/// What the solutions say of a cell. It is open if they differ. Saved games are keyed by these numbers.
enum class Truth : std::uint8_t { no = 0, yes = 1, open = 2 };

/// Something that the player writes down rather than marks.
struct Field {
  enum class Kind : std::uint8_t { item, unknown, ask };

  Kind kind = Kind::unknown;
  int index = 0;       // An ItemId, whose place is wanted, or an index into Puzzle::unknowns or Puzzle::asks.
  std::string answer;  // Empty for an item that is left out.
  std::vector<int> example;  // The cells that hold in a solution that shows the answer to be right.
};

/// What a person marks while solving. Its cells are either `ticks` or `candidates`, never both.
struct Board {
  enum class Layout : std::uint8_t { none, tiles, staircase };

  Layout layout = Layout::none;  // How the categories are drawn.
  std::vector<int> strips;       // The unknowns that are drawn as a strip of their values.
  std::vector<int> families;     // Those that are drawn as a table.
  /// What a tick would say in each cell: of the grid, the strips, the items that may be left out, and the
  /// families, in that order. Saved games number the cells so.
  std::vector<Fact> ticks;
  std::vector<int> stated;                 // Cells that are ticked from the start, like a Sudoku's digits.
  std::vector<int> printed_clues;          // Statements that only give such cells, and need no sentence.
  std::vector<std::vector<int>> distinct;  // Members of one family that must differ, like a Sudoku's row.

  std::vector<Solution> candidates;
  bool narrowed = false;  // The statements before the opening have been applied to the candidates.

  std::vector<Truth> truth;  // For each cell.
  std::vector<Field> fields;
};

/// A flag of a family is one box, to tick or cross out. Any other unknown has a cell for each value.
inline bool has_one_cell(const Unknown& unknown) {
  return unknown.is_flag && unknown.family;
}

/// The board that suits a puzzle, dialogue or not. `solved` is its result, and must be conclusive.
Board choose_board(const Puzzle& puzzle, const SolveResult& solved, const Context& context);

}  // namespace cluec
