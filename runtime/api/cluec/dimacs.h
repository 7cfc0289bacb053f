#pragma once

#include <optional>
#include <string>

#include "cluec/solve.h"

namespace cluec::api {

/// CNF whose models correspond one to one with the solutions.
Result<std::string> dimacs(const Puzzle& puzzle, const Limits& limits = {});

struct DimacsOptions {
  bool other = false;    // Also block one solution, so that UNSAT confirms uniqueness.
  bool classic = false;  // No comment after the `p` line, which some solvers reject.
};

Result<std::string> dimacs_with(const Puzzle& puzzle, const DimacsOptions& options,
                                const Limits& limits = {});

struct Decoded {
  std::optional<Solution> model;  // Absent if the solver found none.
  bool is_solution = false;       // Whether it meets every clue.
  std::string text;               // What `cluec decode` prints.
  std::string json;               // What `cluec decode --json` prints.
};

/// Reads a SAT solver's output for that CNF, in the competition format or as MiniSat's result file.
Result<Decoded> decode(const Puzzle& puzzle, const std::string& output, const Limits& limits = {});

}  // namespace cluec::api
