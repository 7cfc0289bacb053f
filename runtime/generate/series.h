#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "runtime/generate/puzzle_key.h"
#include "runtime/generate/written_puzzle.h"

namespace cluec {

/// The whole numbers from `least` to `most`.
struct SizeRange {
  int least = 0;
  int most = 0;

  int draw(Random& random) const { return least + random.below(most - least + 1); }
};

/// What a run of `generate` asks for. Wherever it leaves a choice, each puzzle draws its own.
struct SeriesOptions {
  enum class Kind : std::uint8_t { grid, completed, whodunit, liars, mystery };

  Kind kind = Kind::grid;
  std::uint64_t seed = 0;
  SizeRange rows;        // Positions, suspects, speakers, or the values of an attribute.
  SizeRange categories;  // Or attributes.
  std::vector<Difficulty> levels;
  std::vector<Theme> themes;  // If there are none, a built-in one that suits.
  std::string language;
  std::string clues;
  int spies = 0;
  WhodunitOptions whodunit;    // If it has sizes, they stand in for the ranges.
  std::optional<Draft> draft;  // The puzzle to complete.
  int choices = 0;             // How many options the question gets, if any.
  std::optional<DatasetSplit> split;

  bool sizes_vary() const { return rows.least < rows.most || categories.least < categories.most; }
  WhodunitOptions whodunit_of(int values, int attributes) const;
};

/// The numbered puzzles of one run. Threads may share it.
class Series {
 public:
  /// Throws std::invalid_argument or LimitExceeded for bad options, and CannotBeMet for hopeless ones.
  explicit Series(SeriesOptions options);

  /// It depends only on the options and the number. Throws CannotBeMet if a bounded search finds none.
  WrittenPuzzle puzzle(std::uint64_t number, const Context& context) const;

 private:
  /// What one puzzle has drawn.
  struct Recipe {
    int rows = 0;
    int categories = 0;
    int theme = 0;
    std::optional<Difficulty> level;
  };

  void prepare_grids();
  void check_size(int rows, int categories) const;
  WrittenPuzzle make(const Recipe& recipe, std::uint64_t number, Random& random,
                     const Context& context) const;
  std::optional<std::string> objection_to(WrittenPuzzle& written, Random& draws,
                                          const Context& context) const;

  SeriesOptions options_;
  std::vector<std::vector<GridGenerator>> grids_;  // By theme, and by rows from the least.
};

}  // namespace cluec
