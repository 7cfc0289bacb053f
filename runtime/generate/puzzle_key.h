#pragma once

#include <cstdint>

#include "compiler/puzzle.h"

namespace cluec {

/// A number for the structure of a puzzle that has this one solution. Names, wording, the question, and the
/// order of clues, categories and unordered items have no bearing on it. People store keys, and split their
/// data by them, so the key of a puzzle must never change.
std::uint64_t puzzle_key(const Puzzle& puzzle, const Solution& solution);

enum class DatasetSplit : std::uint8_t { train, test };

/// A tenth of all keys are for testing.
constexpr DatasetSplit split_of(std::uint64_t key) {
  return key % 10 == 0 ? DatasetSplit::test : DatasetSplit::train;
}

}  // namespace cluec
