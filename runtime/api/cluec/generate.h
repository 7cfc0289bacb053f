#pragma once

#include <cstdint>
#include <string>

#include "cluec/solve.h"

namespace cluec::api {

/// The strings take what the flags of `cluec generate` take, and are empty for their defaults.
struct GenerateOptions {
  int rows = 5;
  int categories = 4;  // Besides the positions.
  std::string clues;
  std::string difficulty;
  std::string theme;
  std::uint64_t seed = 0;
  std::uint64_t number = 0;  // Which puzzle of the seed, as with --start.
};

struct Generated {
  std::string source;  // An `.lp` file.
  std::string text;    // The puzzle in English.
  Solution solution;
  bool minimal = true;  // False for a grid so large that a clue may be spare.
};

/// The grid puzzle that `cluec generate` makes from the same options.
Result<Generated> generate(const GenerateOptions& options, const Limits& limits = {});

}  // namespace cluec::api
