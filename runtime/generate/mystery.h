#pragma once

#include <optional>
#include <string>

#include "runtime/explain/difficulty.h"
#include "runtime/generate/generated_puzzle.h"
#include "runtime/generate/theme.h"

namespace cluec {

struct MysteryOptions {
  int suspects = 4;
  int categories = 3;  // Besides the suspects.
  std::string clues;   // As in GridOptions. Kinds that need an order are left out.
  std::optional<Difficulty> difficulty;
};

/// Throws std::invalid_argument for a size out of range.
void check_mystery_options(const MysteryOptions& options);

/// A grid with clues and a claim from each suspect, of which only the culprit's is false. No statement is
/// spare, and the clues alone do not name the culprit. It depends only on the options, the theme and
/// `random`. Throws CannotBeMet if a bounded search finds none.
GeneratedPuzzle generate_mystery(const MysteryOptions& options, const Theme& theme, Random& random,
                                 const Context& context);

}  // namespace cluec
