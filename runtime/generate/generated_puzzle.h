#pragma once

#include "compiler/puzzle.h"
#include "runtime/support/context.h"

namespace cluec {

/// A puzzle that was built in memory; puzzle_source writes it.
struct GeneratedPuzzle {
  PlayedPuzzle puzzle;
  Solution solution;  // CaDiCaL has proved it to be the only one.
  /// False for a grid so large that a clue was dropped only if propagation could do without it.
  bool minimal = true;
};

/// Two operands. It moves them, where a braced list would copy them.
std::vector<Term> both(Term first, Term second);

/// Appends the statements, numbered from 1.
void append_numbered(Puzzle& puzzle, std::vector<Term> statements);

/// Has CaDiCaL prove that the puzzle has this solution and no other. Anything else is a fault of ours.
void prove_unique(const PlayedPuzzle& puzzle, const Solution& solution, const Context& context);

}  // namespace cluec
