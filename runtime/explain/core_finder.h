#pragma once

#include <span>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/explain/step.h"
#include "runtime/explain/worksheet.h"
#include "runtime/solve/puzzle_solver.h"

namespace cluec {

/// Asks CaDiCaL what the rules cannot answer.
class CoreFinder {
 public:
  /// `clues` are the statements that steps may cite. The marks on the sheet stand for the others.
  CoreFinder(PlayedPuzzle puzzle, std::span<const int> clues, const Context& context);

  /// A step that proves one of the targets, which must all follow, from few clues and marks.
  Step prove_one(const Worksheet& sheet, std::span<const Fact> targets);
  /// The clues and marks that cannot all hold, in a puzzle without a solution.
  Step contradiction(const Worksheet& sheet);

 private:
  struct Premise {
    Fact fact;
    Lit literal;
  };

  Lit literal(const Fact& fact);
  std::vector<Premise> premises_on(const Worksheet& sheet);
  std::vector<Lit> refuting(std::span<const Premise> premises, Lit denial);
  Step minimal_step(std::span<const Premise> premises, const std::vector<Lit>& core, Lit denial);

  PlayedPuzzle puzzle_;
  PuzzleSolver solver_;
  std::vector<int> clues_;
  std::vector<Lit> selectors_;  // In step with clues_.
};

}  // namespace cluec
