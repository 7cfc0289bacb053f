#pragma once

#include <cstddef>

#include "compiler/puzzle.h"
#include "runtime/explain/step.h"
#include "runtime/support/context.h"

namespace cluec {

/// The puzzle as it stands before a place in its script, without questions or expectations.
Puzzle puzzle_before(const Puzzle& puzzle, std::size_t turn);

/// Whether a dialogue has so many unknowns that a search would get lost in the formulas for its knowledge.
/// CaDiCaL then lists its candidates, which takes far longer for each, so only few are listed.
bool is_slow_to_list(const Puzzle& puzzle);

/// Up to `limit` solutions of a puzzle, in ascending order.
std::vector<Solution> first_solutions(const PlayedPuzzle& puzzle, std::size_t limit, const Context& context);

/// Fills in which candidates the announcement at a place in the script removes, and why. This plays the
/// dialogue again up to there. Returns false, and fills in nothing, if the line has too many parts.
bool find_objections(const Puzzle& puzzle, std::size_t turn, std::size_t opening, const Context& context,
                     Elimination& elimination);

}  // namespace cluec
