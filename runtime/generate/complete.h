#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/support/context.h"

namespace cluec {

struct CompletionOptions {
  std::uint64_t seed = 0;
  std::uint64_t number = 0;  // Each number gives other clues.
  /// The kinds of grid clue to use, as for --clues. If empty, they are plain ones that each say much.
  std::string clues;
};

struct Completion {
  std::vector<Term> clues;  // None can be left out. term_source writes them.
  Solution solution;        // The one that they leave.
};

/// True statements that, appended to the puzzle, leave exactly one solution, in which every `expect` holds.
/// The puzzle may be a dialogue. Throws CannotDo if no solution meets the expectations, or if the kinds of
/// clue cannot pin one down.
Completion complete_puzzle(const Puzzle& puzzle, const Context& context, const CompletionOptions& options = {});

}  // namespace cluec
