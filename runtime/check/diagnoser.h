#pragma once

#include <memory>
#include <span>
#include <vector>

#include "runtime/check/check.h"

namespace cluec {

/// Another formula in the place of a statement's.
struct Replacement {
  int statement = 0;
  NodeId formula = 0;
};

/// Finds out what a puzzle would be with some statements left out or changed.
class Diagnoser {
 public:
  virtual ~Diagnoser() = default;

  /// Finds the clues without which a puzzle that has just that solution would still have no other.
  virtual SpareClues spare_clues(const Solution& solution) = 0;
  /// Finds the clues that leave a puzzle without a solution.
  virtual Conflict conflict() = 0;
  /// For an expectation that no solution meets: statements that rule it out, none of which can be left out.
  virtual std::vector<int> ruling_out(int expectation) = 0;
  /// The solutions that the puzzle would have with these replacements, up to two.
  virtual std::vector<Solution> solutions_with(std::span<const Replacement> replacements) = 0;
};

// The puzzle and the context must outlive these. The puzzle may gain formulas meanwhile.

/// Uses one solver, in which each statement can be switched off.
std::unique_ptr<Diagnoser> core_diagnoser(const PlayedPuzzle& puzzle, const Context& context);

/// For a dialogue, where leaving a line out changes what the later ones mean, so each variant is played anew.
std::unique_ptr<Diagnoser> replay_diagnoser(const Puzzle& puzzle, std::optional<Turn> ran_out,
                                            const Context& context);

}  // namespace cluec
