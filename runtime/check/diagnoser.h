#pragma once

#include <memory>
#include <vector>

#include "runtime/check/check.h"

namespace cluec {

/// Finds out what a puzzle would be with some statements left out or changed.
class Diagnoser {
 public:
  virtual ~Diagnoser() = default;

  /// For a puzzle with just that solution.
  virtual SpareClues spare_clues(const Solution& solution) = 0;
  /// For a puzzle with no solution.
  virtual Conflict conflict() = 0;
  /// For an expectation that no solution meets: statements that rule it out, none of which can be left out.
  virtual std::vector<int> ruling_out(int expectation) = 0;
  /// The status with another formula in the place of one statement's.
  virtual Status status_with(int statement, NodeId formula) = 0;
};

// The puzzle and the context must outlive these. The puzzle may gain formulas meanwhile.

/// For a puzzle without knowledge: one solver, in which each statement can be switched off.
std::unique_ptr<Diagnoser> core_diagnoser(const Puzzle& puzzle, const Context& context);

/// For a dialogue, where leaving a line out changes what the later ones mean, so each variant is played anew.
std::unique_ptr<Diagnoser> replay_diagnoser(const Puzzle& puzzle, std::optional<Turn> ran_out,
                                            const Context& context);

}  // namespace cluec
