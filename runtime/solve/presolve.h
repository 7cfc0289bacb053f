#pragma once

#include <optional>
#include <span>
#include <vector>

#include "compiler/distinct_sets.h"
#include "compiler/encode/encoder.h"
#include "runtime/support/context.h"

namespace cluec {

/// Formulas after propagation. What is known and what is left mean together the same as they did.
struct Presolved {
  std::vector<Foreknowledge> known;  // As the encoder takes it.
  DistinctSets left;
};

/// Removes values that the formulas plainly rule out, and finds the variables that they make equal. In a
/// small puzzle, encoding and loading the clauses for those would take longer than CaDiCaL's search.
/// There is no result if the formulas cannot all hold.
std::optional<Presolved> presolve(const Puzzle& puzzle, std::span<const NodeId> formulas,
                                  const Context& context);

}  // namespace cluec
