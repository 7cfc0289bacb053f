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
/// A puzzle with one solution about a pool, a family of different values and liars. Its last clue is needed.
PuzzleSource random_wider(std::uint64_t seed);
/// A written sum of two or three numbers, which may have any number of solutions.
std::string random_cryptarithm(std::uint64_t seed);

}  // namespace cluec
