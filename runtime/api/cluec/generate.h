#pragma once

#include <cstdint>
#include <functional>
#include <map>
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
  std::string text;    // The puzzle in words.
  Solution solution;
  bool minimal = true;  // False for a grid so large that a clue may be spare.
  std::string
      report;  // What the command prints for it; a line of `jsonl` unless another format was asked for.
};

/// The grid puzzle that `cluec generate` makes from the same options.
Result<Generated> generate(const GenerateOptions& options, const Limits& limits = {});

/// Any call of `cluec generate`.
struct GenerateRequest {
  /// Each flag without its dashes, and its value: {{"liars", ""}, {"size", "5"}, {"count", "10"}}.
  std::map<std::string, std::string> flags;
  std::string draft;  // The text of a puzzle to finish, if any.
};

/// Hands over each puzzle in turn, until `take` returns false. The value is the seed, which is picked at
/// random if the flags have none.
Result<std::uint64_t> generate_each(const GenerateRequest& request,
                                    const std::function<bool(const Generated&)>& take,
                                    const Limits& limits = {});

/// The run as one book, easiest first. The flag "format" is "html", which is the default, or "markdown".
Result<std::string> generate_book(const GenerateRequest& request, const Limits& limits = {});

/// The JSON of a survey of whodunits, for flags such as {{"dialogue", ""}, {"survey", "1000"}}.
Result<std::string> survey(const GenerateRequest& request, const Limits& limits = {});

}  // namespace cluec::api
