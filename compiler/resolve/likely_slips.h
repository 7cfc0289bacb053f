#pragma once

#include <string_view>

#include "compiler/puzzle.h"
#include "compiler/resolve/problems.h"
#include "grammar/syntax.h"

// Warnings about statements that have a meaning, though hardly the one that was intended.
namespace cluec {

/// "Finished above" means a better place, but `is_above` goes by the numbers.
void warn_of_rank_direction(std::string_view relation, const Category& order, Span span, Problems& problems);

/// Times of day count in minutes, so `+ 2` is no two hours. `comparison` is any statement about values.
void warn_of_hours(const Puzzle& puzzle, const Term& comparison, Problems& problems);

/// An agent only says what they know, whatever the puzzle calls them.
void warn_of_lying_agent(const SyntaxTree& tree, const Syntax& speech, Problems& problems);

}  // namespace cluec
