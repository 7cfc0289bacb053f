#pragma once

#include <optional>
#include <string>

#include "runtime/explain/difficulty.h"
#include "runtime/generate/generated_puzzle.h"
#include "runtime/support/random.h"

namespace cluec {

struct LiarsOptions {
  int speakers = 4;  // Knights and knaves.
  int spies = 0;     // Besides those.
  std::optional<Difficulty> difficulty;
  std::string language;
};

/// Throws std::invalid_argument for numbers out of range.
void check_liars_options(const LiarsOptions& options);

/// Knights, knaves and spies who say one thing each, none of which is spare. It depends only on the options
/// and `random`. Throws CannotBeMet if a bounded search finds none.
GeneratedPuzzle generate_liars(const LiarsOptions& options, Random& random, const Context& context);

}  // namespace cluec
