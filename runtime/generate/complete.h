#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/explain/difficulty.h"
#include "runtime/support/context.h"

namespace cluec {

struct CompletionOptions {
  std::uint64_t seed = 0;
  std::uint64_t number = 0;  // Each number gives other clues.
  /// Whether to make a puzzle of it, with clues of many kinds. Otherwise they are a few plain facts, and the
  /// options below do not apply.
  bool varied = false;
  std::string clues;  // The kinds of grid clue, as in GridOptions.
  std::optional<Difficulty> difficulty;
};

struct Completion {
  std::vector<Term> clues;  // None can be left out. term_source writes them.
  Solution solution;        // The one that they leave.
};

/// Whether some solution meets every `expect`.
bool can_be_completed(const PlayedPuzzle& puzzle, const Context& context);

/// True statements that, appended to the puzzle, leave exactly one solution, in which every `expect` holds.
/// The puzzle may be a dialogue. Throws CannotBeMet if no solution meets the expectations, or if the options
/// cannot be met.
Completion complete_puzzle(const Puzzle& puzzle, const Context& context,
                           const CompletionOptions& options = {});

}  // namespace cluec
