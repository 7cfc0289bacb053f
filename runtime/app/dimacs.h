#pragma once

#include <optional>

#include "runtime/app/document.h"
#include "runtime/solve/solve.h"

namespace cluec::app {

struct CnfOptions {
  bool other = false;    // Block one solution.
  bool classic = false;  // Write only what classic DIMACS allows.
};

/// Writes CNF, as the report's text.
Result<Written> dimacs(const Document& document, const CnfOptions& options, const Host& host);

/// What a SAT solver's output amounts to.
struct Decoded {
  std::optional<Solution> model;  // Absent if the solver found none.
  bool is_solution = false;
};

Result<Decoded> decode(const Document& document, const Input& model, const Host& host);

}  // namespace cluec::app
