#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace cluec {

struct PuzzleSource {
  std::string declarations;
  std::vector<std::string> clues;

  std::string text() const;
};

/// A grid with one solution and no spare clue. The seed chooses its size and its kinds of clue.
PuzzleSource random_grid(std::uint64_t seed);
/// The same for a few unknowns and flags, some of them among `candidates`.
PuzzleSource random_unknowns(std::uint64_t seed);

}  // namespace cluec
