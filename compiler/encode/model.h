#pragma once

#include <optional>

#include "compiler/puzzle.h"
#include "grammar/text/diagnostic.h"

namespace cluec {

/// What a SAT solver said of a puzzle's DIMACS.
struct SolverAnswer {
  /// Absent for UNSAT. It is well formed, but has not been held against the statements.
  std::optional<Solution> solution;
};

/// Reads the competition format or MiniSat's result file.
Checked<SolverAnswer> read_model(const Puzzle& puzzle, const SourcePtr& output);

}  // namespace cluec
