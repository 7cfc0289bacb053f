#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "compiler/puzzle.h"

namespace cluec {

struct DimacsOptions {
  std::optional<Solution> blocked;  // A solution to leave out.
  /// Leaves out the `c p show` line, since classic DIMACS allows no comment after the `p` line.
  bool classic = false;
  std::function<void()> check_time;  // Called every so often, so that it can throw. May be empty.
};

/// Writes, a piece at a time, CNF whose models correspond one to one with the solutions.
void write_dimacs(const Puzzle& puzzle, const DimacsOptions& options,
                  const std::function<void(std::string_view)>& write);

}  // namespace cluec
