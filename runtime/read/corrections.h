#pragma once

#include "runtime/read/plan/plan.h"
#include "runtime/read/read.h"

namespace cluec::reading {

/// Gives each corrected clue the reading that its correction has.
void apply_corrections(Plan& plan, const Corrections& corrections);

}  // namespace cluec::reading
