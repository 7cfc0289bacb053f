#pragma once

#include <optional>
#include <span>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/search/domains.h"
#include "runtime/support/context.h"

// Arguments such as "twenty pigeons do not fit in nineteen holes". Clause learning takes exponential time to
// make one, and a matching makes it at once.
namespace cluec {

/// That a variable has a value.
struct Placement {
  VariableId variable = 0;
  int value = 0;

  friend auto operator<=>(const Placement&, const Placement&) = default;
};

/// The variable that the node depends on, if it depends on nothing else.
std::optional<VariableId> sole_variable(const Formulas& formulas, NodeId node);
/// The values that are still open to a variable.
std::vector<Placement> placements_of(VariableId variable, const Domains& domains);

/// One of some variables that all differ, once each has its shift added.
struct Rival {
  VariableId variable = 0;
  Int shift = 0;
};
using Rivals = std::vector<Rival>;

/// More must be placed than there is room for.
struct Shortage {
  int needed = 0;
  int room = 0;
  std::vector<VariableId> variables;  // If what must be placed is just these variables; else empty.
};

struct CountingResult {
  bool is_impossible = false;
  std::optional<Shortage> shortage;  // Why it is impossible, if counting shows that.
  std::vector<Placement> excluded;   // Otherwise: what would take room that others need.
  std::vector<Placement> costly;     // These take a sum towards its limit, so a search may try without them.
};

/// Propagates the formulas, then holds what must be placed against the room for it. Room is limited by the
/// puzzle's structure, by values that must all differ, and by counts with an upper bound. Then it looks at
/// what sums and products can come to.
CountingResult reason_by_counting(const Puzzle& puzzle, std::span<const NodeId> formulas,
                                  const Context& context);

}  // namespace cluec
