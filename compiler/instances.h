#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "compiler/puzzle.h"

// Writes out one level of a term, for those who put its parts into words. Formulas come from lower.h.
namespace cluec {

/// The term with each of the variables replaced by the value at the same index.
Term substituted(const Puzzle& puzzle, const Term& term, std::span<const std::string> variables,
                 std::span<const Term> values);

/// The body of a definition, with the arguments of this use in place of its parameters.
Term unfolded(const Puzzle& puzzle, const Term& use);

/// One round of a quantifier, with members in place of its variables.
struct Instance {
  std::vector<Term> members;   // One for each binder.
  std::optional<Term> filter;  // Absent unless it depends on the solution.
  Term body;
};

/// The rounds of a quantifier that has no free variable, but for those that its filter always rules out.
std::vector<Instance> instances_of(Puzzle& puzzle, const Term& quantifier);

}  // namespace cluec
