#pragma once

#include <string>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/report/solution_layout.h"
#include "runtime/solve/solve.h"
#include "runtime/support/json.h"

namespace cluec {

std::string status_name(Status status);

/// The grid, the items that are left out, the tables and the list, with an empty line between each two.
std::string layout_text(const SolutionLayout& layout);
/// A solution laid out so. Cells that differ in `other`, if given, get an asterisk.
std::string solution_text(const Puzzle& puzzle, const Solution& solution, const Solution* other = nullptr);
/// {"grid": [...], "unknowns": {...}}, and "left_out" if any item is.
Json solution_json(const Puzzle& puzzle, const Solution& solution);

std::string answers_text(const std::vector<Answer>& answers);
/// The solutions that show why the answers are so, each under the questions that it serves.
std::string witnesses_text(const Puzzle& puzzle, const std::vector<Answer>& answers);
Json answers_json(const std::vector<Answer>& answers);
/// The same, with a "witness" in each answer that has one.
Json answers_json(const Puzzle& puzzle, const std::vector<Answer>& answers);

/// The errors among them, or else all, as [{"line", "column", "message", "end_line", ...}].
Json diagnostics_json(const Diagnostics& diagnostics);

/// How reports point to a statement: "clue 4", or "line 12" if it has no number.
std::string statement_name(const Statement& statement);
/// Its name, then its wording or else its text.
std::string quote_statement(const Statement& statement);

}  // namespace cluec
