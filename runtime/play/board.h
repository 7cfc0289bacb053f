#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/explain/fact.h"
#include "runtime/solve/solve.h"
#include "runtime/support/context.h"

namespace cluec {

/// What the solutions say of a cell. It is open if they differ.
enum class Truth : std::uint8_t { no, yes, open };

/// Something that the player writes down rather than marks.
struct Field {
  enum class Kind : std::uint8_t { item, unknown, ask };

  Kind kind = Kind::unknown;
  int index = 0;  // An ItemId, whose place is wanted, or an index into Puzzle::unknowns or Puzzle::asks.
  std::string answer;
};

/// What a person marks while solving. Its cells are either `ticks` or `candidates`, never both.
struct Board {
  enum class Grid : std::uint8_t { none, tiles, staircase };

  Grid grid = Grid::none;
  std::vector<Fact> ticks;  // What a tick would say in each cell: the grid's, then each unknown's values.
  std::vector<Solution> candidates;
  bool narrowed = false;     // The statements before the opening have been applied to the candidates.
  std::vector<Truth> truth;  // For each cell.
  std::vector<Field> fields;
};

/// The board that suits a puzzle, dialogue or not. `solved` is its result, and must be conclusive.
Board choose_board(const Puzzle& puzzle, const SolveResult& solved, const Context& context);

}  // namespace cluec
