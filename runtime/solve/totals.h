#pragma once

#include <map>
#include <span>
#include <vector>

#include "runtime/search/domains.h"
#include "runtime/solve/counting.h"

// Counting arguments that add things up: "twenty different numbers come to at least 210", and "each handshake
// is counted twice, so their number is even".
namespace cluec {

/// A comparison, written as a weighted sum and the range in which that must lie.
struct Total {
  Int constant = 0;
  std::map<Placement, Int> placements;  // What is added when a variable has a value.
  std::map<NodeId, Int> others;         // The weights of the values that depend on more than that.
  Int low = 0;
  Int high = 0;
  bool must_not_be_zero = false;
};

/// The comparisons among the parts, or none if no part adds up three things or more.
std::vector<Total> totals_in(const Formulas& formulas, std::span<const NodeId> parts, const Domains& domains);

/// Holds each total against the least and the most that variables which all differ can add to it.
CountingResult bound_totals(const Formulas& formulas, std::span<const Total> totals,
                            std::span<const Rivals> groups);

/// Whether adding and subtracting the equations shows that some total cannot be as it must, either outright
/// or by its remainder on division by a small number.
bool totals_disagree(std::span<const Total> totals, std::span<const Rivals> groups, const Domains& domains);

}  // namespace cluec
