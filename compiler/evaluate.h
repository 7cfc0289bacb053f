#pragma once

#include <vector>

#include "compiler/puzzle.h"

namespace cluec {

/// Reads formulas directly, without CNF. Formulas about knowledge must be lowered first.
class Evaluator {
 public:
  explicit Evaluator(const Formulas& formulas) : formulas_(formulas) {}

  /// Starts on another solution, which must outlive the calls that follow.
  void load(const Solution& solution);
  Int value(NodeId node);
  bool holds(NodeId node) { return value(node) != 0; }

 private:
  const Formulas& formulas_;
  const Solution* solution_ = nullptr;
  std::vector<Int> values_;
  std::vector<std::uint64_t> stamps_;  // A value is current if its stamp is.
  std::uint64_t stamp_ = 0;
  std::vector<Int> stack_;
};

/// The value of a node that is not a variable or knowledge, given its operands' values.
Int apply(const Formulas& formulas, NodeId node, std::span<const Int> operands);

/// Whether each variable has one of its values, and together they have the puzzle's structure.
bool is_well_formed(const Puzzle& puzzle, const Solution& solution);

/// Whether it is well formed and satisfies every constraint.
bool is_solution(const Puzzle& puzzle, const Solution& solution);

}  // namespace cluec
