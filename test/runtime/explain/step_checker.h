#pragma once

#include <set>
#include <string>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/explain/step.h"
#include "runtime/solve/puzzle_solver.h"

namespace cluec {

std::string step_text(const Puzzle& puzzle, const Step& step);

/// Holds steps against CaDiCaL, and reports what is wrong as test failures.
class StepChecker {
 public:
  explicit StepChecker(Puzzle puzzle);

  /// Each step's facts are new, and follow from just its clues and premises, which were known before it.
  void check(const std::vector<Step>& steps) { check(steps, known_); }
  /// How many solutions, up to two, the facts so far leave without the clues.
  int solutions_left();
  /// Whether a step's facts would follow without one of its premises.
  bool has_spare_premise(const Step& step);

 private:
  void check(const std::vector<Step>& steps, std::set<Fact>& known);
  Lit literal(const Fact& fact);
  bool follows(const Step& step);

  Context context_;
  Puzzle puzzle_;
  PuzzleSolver solver_;
  std::set<Fact> known_;
};

}  // namespace cluec
