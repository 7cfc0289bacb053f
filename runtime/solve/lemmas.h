#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "compiler/encode/encoder.h"
#include "runtime/support/context.h"

// Clause learning cannot count, and is slow at multiplying. When a search takes long, methods that are good
// at those look at the same formulas, and what they find is added as clauses.
namespace cluec {

/// What a search takes for granted.
struct Premises {
  std::vector<NodeId> formulas;
  std::vector<Lit> guards;         // When these are all true, the formulas hold.
  std::optional<Puzzle> extended;  // A copy of the puzzle, if some of the formulas had to be built.
};

struct Lemmas {
  bool are_any = false;
  std::vector<std::vector<Lit>> guesses;  // Each is worth assuming, as it may lead straight to a model.
};

/// Adds clauses that follow from the premises, in about the time that so many conflicts take.
Lemmas add_lemmas(const Puzzle& puzzle, const Premises& premises, std::int64_t conflicts, Encoder& encoder,
                  const Context& context);

}  // namespace cluec
