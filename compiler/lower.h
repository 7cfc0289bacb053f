#pragma once

#include <stdexcept>
#include <string>
#include <utility>

#include "compiler/puzzle.h"

namespace cluec {

/// Thrown for a term that has no meaning, such as arithmetic on a colour.
class TermError : public std::runtime_error {
 public:
  TermError(Span span, const std::string& message, std::string help = "")
      : std::runtime_error(message), span(span), help(std::move(help)) {}

  Span span;
  std::string help;
  std::string round;  // Inside a quantifier, what its variable stood for: " (when `n` is `4`)".
};

/// A name or a number stands where an item is needed, and no item has it.
class MissingItem : public TermError {
 public:
  using TermError::TermError;
};

/// The formula of a well-typed statement, added to the puzzle's formulas.
NodeId lower_statement(Puzzle& puzzle, const Term& term);

/// A well-typed statement with its formula and source text, ready for append_statement.
Statement make_statement(Puzzle& puzzle, Term term);

/// A well-typed value or statement, ready for Puzzle::asks.
Quantity make_quantity(Puzzle& puzzle, Term term);

}  // namespace cluec
