#pragma once

#include <optional>
#include <vector>

#include "runtime/generate/complete.h"
#include "runtime/solve/puzzle_solver.h"
#include "runtime/support/random.h"

// These take puzzles without knowledge.
namespace cluec {

/// How a statement writes one of the values of an unknown.
Term value_term_of(const Puzzle& puzzle, int unknown, int value);

/// The category whose items the unknown takes, if it does.
std::optional<int> category_of_values(const Puzzle& puzzle, int unknown);

/// All but those of the anchor, in ascending order.
std::vector<VariableId> free_variables(const Puzzle& puzzle);

/// The statement that a variable has a value, such as "cat is house 3", "not Cy is_used" or "x = 4".
Term fact_about(const Puzzle& puzzle, VariableId variable, int value);

/// Whether a statement plainly states the answer to an `ask`.
bool gives_answer_away(const Puzzle& puzzle, const Term& statement);

/// Gives a new solver the puzzle's statements and expectations, and asks it for any solution.
std::optional<Solution> expected_solution(const Puzzle& puzzle, PuzzleSolver& solver);

/// A solution in which every `expect` holds. It depends on `random`, and not on the order in which CaDiCaL
/// finds models. Throws CannotBeMet if there is none.
Solution random_solution(const Puzzle& puzzle, Random& random, const Context& context);

/// Facts that leave one solution, in which every `expect` holds. Some may be spare. If the solutions are few
/// enough to list, each fact is the one that leaves the fewest.
Completion telling_facts(const Puzzle& puzzle, Random& random, const Context& context);

}  // namespace cluec
