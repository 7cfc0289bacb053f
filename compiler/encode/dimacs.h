#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "compiler/puzzle.h"

namespace cluec {

/// Writes, a piece at a time, CNF whose models correspond one to one with the solutions of a puzzle that is
/// free of knowledge. With `blocked`, that solution is left out.
void write_dimacs(const Puzzle& puzzle, const std::optional<Solution>& blocked,
                  const std::function<void(std::string_view)>& write);

}  // namespace cluec
