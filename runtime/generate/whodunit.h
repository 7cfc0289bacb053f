#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/generate/theme.h"
#include "runtime/support/context.h"
#include "runtime/support/random.h"

namespace cluec {

struct WhodunitOptions {
  std::vector<int> sizes;       // How many values each attribute has: 5x3 is {5, 5, 5}.
  std::optional<int> suspects;  // Otherwise each story draws its own number.
  int least_lines = 0;          // Of speech. The survey takes no notice of it.
};

/// The words of a whodunit.
struct Tale {
  std::string language;
  std::string title;
  std::string story;
  std::vector<std::string> attributes;
  std::vector<std::vector<std::string>> suspects;
  std::vector<std::string> witnesses;   // One for each attribute.
  std::vector<std::string> secrets;     // "Zara is told only the thief's name."
  std::vector<std::string> transcript;  // "Zara: I know who did it."
  std::string question;
};

struct Whodunit {
  Tale tale;
  std::string source;  // The same as a whole `.lp` file.
  Puzzle puzzle;       // Compiled from `source`.
  Solution solution;   // Proved to be its only one.
};

/// A story in which every witness, and the reader, comes to know the culprit. Its attributes are categories
/// of the theme. It depends only on the options, the theme and `random`. Throws LimitExceeded for sizes out
/// of range, and CannotBeMet, with advice, if the options allow no story or a bounded search finds none.
Whodunit generate_whodunit(const WhodunitOptions& options, const Theme& theme, Random& random,
                           const Context& context);

/// How random stories turn out.
struct Survey {
  std::uint64_t trials = 0;
  std::uint64_t solved = 0;
  std::vector<std::uint64_t> knowers;  // Trials, by how many witnesses know at the end.
  std::vector<std::uint64_t> turns;    // Solved trials, by how many turns they took.
};

/// Throws as generate_whodunit does for bad options.
Survey survey_whodunits(const WhodunitOptions& options, std::uint64_t trials, std::uint64_t seed,
                        const Context& context);

}  // namespace cluec
