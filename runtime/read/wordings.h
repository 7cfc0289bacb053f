#pragma once

#include "compiler/puzzle.h"
#include "grammar/text/diagnostic.h"
#include "runtime/support/context.h"

namespace cluec::reading {

/// A warning for each clue of a grid whose `as` wording plainly says something other than its statement. A
/// wording that cannot be read, or that has any reading that fits, draws none.
Diagnostics mismatched_wordings(const Puzzle& puzzle, const Context& context);

}  // namespace cluec::reading
