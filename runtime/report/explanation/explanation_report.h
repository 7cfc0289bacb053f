#pragma once

#include <string>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/explain/explain.h"
#include "runtime/support/json.h"

namespace cluec {

/// A step in a sentence or two that cite all it uses. A supposition goes on through its nested steps.
std::string step_english(const Puzzle& puzzle, const Step& step);

/// The short way to the answer, a paragraph at a time, without numbers or line breaks.
std::vector<std::string> walkthrough(const Puzzle& puzzle, const Explanation& explanation);

/// These are in whole lines, and give neither the title nor the solution.
std::string explanation_text(const Puzzle& puzzle, const Explanation& explanation);
std::string hint_text(const Puzzle& puzzle, const Explanation& hint);

/// [{"rule", "text", "lines", "premises", "facts", ...}]
Json steps_json(const Puzzle& puzzle, const std::vector<Step>& steps);
Json explanation_json(const std::string& file, const Puzzle& puzzle, const Explanation& explanation);

}  // namespace cluec
