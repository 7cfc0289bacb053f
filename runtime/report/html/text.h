#pragma once

#include <span>
#include <string>

#include "runtime/explain/explain.h"
#include "runtime/solve/solve.h"

namespace cluec {

/// A puzzle's solution, if it has only one, then its answers and its walk-through, in whole lines.
std::string solution_page_text(const Puzzle& puzzle, const SolveResult& solved,
                               const Explanation& explanation);

/// The texts of some puzzles, then of their solutions if those are given, under headings that tie them
/// together.
std::string page_text(std::span<const std::string> puzzles, std::span<const std::string> solutions);

}  // namespace cluec
