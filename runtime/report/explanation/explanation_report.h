#pragma once

#include <string>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/explain/explain.h"
#include "runtime/support/json.h"

namespace cluec {

/// These are in whole lines, and give neither the title nor the solution.
std::string explanation_text(const Puzzle& puzzle, const Explanation& explanation);
std::string hint_text(const Puzzle& puzzle, const Explanation& hint);
/// The answers as `solve` gives them. Its names for questions are English, so other languages get prose.
std::string explained_answers_text(const Puzzle& puzzle, const Explanation& explanation);

/// [{"rule", "text", "lines", "premises", "facts", ...}]
Json steps_json(const Puzzle& puzzle, const std::vector<Step>& steps);
Json explanation_json(const std::string& file, const Puzzle& puzzle, const Explanation& explanation);

}  // namespace cluec
