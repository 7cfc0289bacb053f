#pragma once

#include <memory>
#include <optional>
#include <string>

#include "runtime/explain/difficulty.h"
#include "runtime/generate/generated_puzzle.h"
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
  std::string language;        // Of that built-in theme.
};

/// Throws std::invalid_argument for a size out of range.
void check_grid_size(int rows, int categories);

/// Makes grid puzzles that have one solution and no spare clue. Threads may share a generator.
class GridGenerator {
 public:
  /// Throws std::invalid_argument for a bad size or list of clues, and CannotBeMet for kinds of clue that can
  /// pin no solution down.
  explicit GridGenerator(const GridOptions& options);

  /// A generator for another number of categories and another level. It is quick, as it shares the rest.
  GridGenerator with(int categories, std::optional<Difficulty> difficulty) const;

  /// The result depends only on the options and `random`. Throws CannotBeMet if a bounded search
  /// finds no such puzzle.
  GeneratedPuzzle generate(Random& random, const Context& context) const;

 private:
  struct Shared;

  int rows_;
  int categories_;
  std::optional<Difficulty> difficulty_;
  std::shared_ptr<const Shared> shared_;
};

}  // namespace cluec
