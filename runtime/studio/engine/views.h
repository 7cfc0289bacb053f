#pragma once

#include <string>
#include <vector>

#include "runtime/report/solution_layout.h"
#include "runtime/solve/solve.h"
#include "runtime/support/json.h"

// What both a writer and a solver are shown.
namespace cluec::studio {

/// What a statement means, in cluec's words and never the writer's, so that the two can be compared.
std::string meaning_of(const Puzzle& puzzle, Statement statement);
std::string meaning_of(const Puzzle& puzzle, Ask ask);

/// The tables of a layout, and each question with its answer.
Json findings_json(const Puzzle& puzzle, const SolutionLayout& layout, const std::vector<Answer>& answers);

}  // namespace cluec::studio
