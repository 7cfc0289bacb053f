#pragma once

#include <cstdint>
#include <set>
#include <string>

#include "compiler/puzzle.h"

namespace cluec {

/// Source text, with the solutions that an interpreter of its own finds by brute force. That interpreter
/// shares nothing with the compiler.
struct RandomPuzzle {
  std::string source;
  std::set<std::string> solutions;
};

RandomPuzzle random_puzzle(std::uint64_t seed);

/// A solution in the form of RandomPuzzle::solutions, which does not depend on how the puzzle is stored.
std::string spelled_out(const Puzzle& puzzle, const Solution& solution);

}  // namespace cluec
