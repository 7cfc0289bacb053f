#pragma once

#include <cstdint>

#include "compiler/puzzle.h"

namespace cluec {

/// How many terms the Expander will meet in this one, or any number past the limit. It is worked out without
/// expanding anything, so that a refusal is quick. Throws LimitExceeded if definitions nest too deeply.
std::int64_t expanded_size(const Puzzle& puzzle, const Term& term);

}  // namespace cluec
