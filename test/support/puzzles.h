#pragma once

#include <string>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/support/context.h"
#include "runtime/support/json.h"

namespace cluec {

inline const Context no_deadline;

/// These throw, with the diagnostics, if the input is bad.
Puzzle puzzle_from(const std::string& text);
Puzzle example_puzzle(const std::string& file_name);
Json json_from(const std::string& text);

/// Every way to fill the grid and the unknowns, whatever the statements say, in ascending order.
std::vector<Solution> all_assignments(const Puzzle& puzzle);

/// Those that the evaluator accepts. The puzzle must be small and free of knowledge.
std::vector<Solution> brute_force(const Puzzle& puzzle);

/// What for_each_solution visits, in ascending order.
std::vector<Solution> listed_solutions(const Puzzle& puzzle);

/// How many assignments of all its variables satisfy the puzzle's DIMACS text.
std::size_t count_dimacs_models(const Puzzle& puzzle);

}  // namespace cluec
