#pragma once

#include <vector>

#include "compiler/puzzle.h"
#include "grammar/text/diagnostic.h"
#include "runtime/support/context.h"

namespace cluec {

/// Reads JSON in the form of one of `solve`'s solutions, with no regard to letter case, spacing or the order
/// of rows. It is an error unless it fills the grid one to one and gives every unknown one of its values.
Checked<Solution> read_answer(const Puzzle& puzzle, const SourcePtr& source);

/// What a proposed solution gets wrong.
struct Verdict {
  std::vector<int> unlisted;  // The Puzzle::candidate_tables that have no row for it.
  /// In Puzzle::statements. What agents know is judged only up to the first fault, since the dialogue
  /// would have gone otherwise from there.
  std::vector<int> broken;

  bool is_solution() const { return unlisted.empty() && broken.empty(); }
};

/// Judges a well-formed answer to any puzzle, dialogue or not.
Verdict verify_answer(const Puzzle& puzzle, const Solution& answer, const Context& context);

}  // namespace cluec
