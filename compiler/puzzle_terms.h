#pragma once

#include <string_view>
#include <vector>

#include "compiler/puzzle.h"

// Builds the terms that refer to a puzzle's families and definitions.
namespace cluec {

/// How a statement writes an unknown: by its name, or as a family's member with its indexes.
Term member_term(const Puzzle& puzzle, int unknown);
/// How a statement writes one of an unknown's values, given its place in the unknown's list.
Term unknown_value_term(const Puzzle& puzzle, int unknown, int index);

Term definition_use(const Puzzle& puzzle, int definition, std::vector<Term> arguments);

/// That the speaker claims something. The puzzle must declare `honest` with one argument.
Term claim_term(const Puzzle& puzzle, const Term& speaker, Term claimed);
/// `lying` as the puzzle declares it, or else `not honest`.
Term lying_term(const Puzzle& puzzle, const Term& speaker);

/// "could", "must", "least" or "greatest"; empty for a plain question.
std::string_view word_of(Ask::Mode mode);

}  // namespace cluec
