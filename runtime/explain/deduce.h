#pragma once

#include "runtime/explain/explain.h"

namespace cluec {

/// The steps and the outcome, without mistakes or proofs. A hint may stop early, but still has more steps
/// than one.
Explanation deduce(const PlayedPuzzle& puzzle, const Context& context, const ExplainOptions& options = {});

}  // namespace cluec
