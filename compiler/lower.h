#pragma once

#include "compiler/puzzle.h"

namespace cluec {

/// The formula of a well-typed statement, added to the puzzle's formulas.
NodeId lower_statement(Puzzle& puzzle, const Term& term);

/// A well-typed statement with its formula and source text, ready for append_statement.
Statement make_statement(Puzzle& puzzle, Term term);

/// A well-typed value or statement, ready for Puzzle::asks.
Quantity make_quantity(Puzzle& puzzle, Term term);

}  // namespace cluec
