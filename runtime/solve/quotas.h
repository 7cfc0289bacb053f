#pragma once

#include <vector>

#include "runtime/solve/counting.h"

namespace cluec {

/// A bound on how many of some placements hold.
struct Quota {
  int bound = 0;
  std::vector<Placement> placements;
};

struct Quotas {
  std::vector<Quota> at_least;
  std::vector<Quota> at_most;
};

/// The counts, the choices and the clashes among the formulas, as far as they are about placements.
Quotas quotas_in(const Formulas& formulas, std::span<const NodeId> parts);

}  // namespace cluec
