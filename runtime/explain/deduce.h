#pragma once

#include "runtime/explain/explain.h"

namespace cluec {

/// Explains a puzzle that is free of knowledge, leaving out its mistakes. A hint may stop early, but still
/// has more steps than one.
Explanation deduce(const Puzzle& puzzle, const Context& context, bool hint);

}  // namespace cluec
