#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "compiler/puzzle.h"
#include "runtime/explain/difficulty.h"
#include "runtime/generate/theme.h"
#include "runtime/support/context.h"

namespace cluec {

struct GridOptions {
  int rows = 5;
  int categories = 4;  // Besides the positions.
  /// Kinds and presets with optional weights, such as "sherlock,end:2". If empty, a mix that suits the theme.
  std::string clues;
  std::optional<Difficulty> difficulty;
  std::optional<Theme> theme;  // If absent, a built-in one that suits the clues.
};

struct GeneratedGrid {
  Puzzle puzzle;      // Built in memory; puzzle_source writes it.
  Solution solution;  // CaDiCaL has proved it to be the only one.
  /// False for a grid so large that a clue was dropped only if propagation could do without it.
  bool minimal = true;
};

/// Makes grid puzzles that have one solution and no spare clue. Threads may share a generator.
class GridGenerator {
 public:
  /// Throws std::invalid_argument for a bad size or list of clues, and CannotBeMet for kinds of clue that can
  /// pin no solution down.
  explicit GridGenerator(GridOptions options);
  ~GridGenerator();

  /// The result depends only on the options, the seed and the number. Throws CannotBeMet if a bounded search
  /// finds no such puzzle.
  GeneratedGrid generate(std::uint64_t seed, std::uint64_t number, const Context& context) const;

 private:
  struct State;
  std::unique_ptr<const State> state_;
};

}  // namespace cluec
