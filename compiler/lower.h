#pragma once

#include "compiler/puzzle.h"
#include "compiler/term_error.h"

// Formulas for terms that a program has built. A term with no meaning throws TermError.
namespace cluec {

/// The formula of a statement, added to the puzzle's formulas.
NodeId lower_statement(Puzzle& puzzle, const Term& term);

/// A statement with its formula and source text, ready for append_statement.
Statement make_statement(Puzzle& puzzle, Term term);

/// A value or a statement, ready for Puzzle::asks.
Quantity make_quantity(Puzzle& puzzle, Term term);

}  // namespace cluec
