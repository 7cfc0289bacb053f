#pragma once

#include <string>

#include "compiler/puzzle.h"

namespace cluec {

/// Source text that reads back as the term, with quotes, category prefixes and `by` only where needed.
std::string term_source(const Puzzle& puzzle, const Term& term);

/// A whole `.lp` file that reads back as the puzzle.
std::string puzzle_source(const Puzzle& puzzle);

}  // namespace cluec
