#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "compiler/puzzle.h"

// Lists of statements, in ascending order.
namespace cluec {

/// All statements but `sees`.
inline std::vector<int> clue_statements(const Puzzle& puzzle) {
  std::vector<int> clues;
  for (int statement = 0; statement < std::ssize(puzzle.statements); ++statement) {
    if (!puzzle.statements[statement].observer) clues.push_back(statement);
  }
  return clues;
}

inline std::vector<int> all_but(std::span<const int> all, std::span<const int> some) {
  std::vector<int> rest;
  std::set_difference(all.begin(), all.end(), some.begin(), some.end(), std::back_inserter(rest));
  return rest;
}

inline std::vector<int> in_both(std::span<const int> a, std::span<const int> b) {
  std::vector<int> common;
  std::set_intersection(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(common));
  return common;
}

}  // namespace cluec
