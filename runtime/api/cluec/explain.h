#pragma once

#include <string>
#include <vector>

#include "cluec/solve.h"

namespace cluec::api {

/// The facts follow from the declarations, the clues on `lines` and the premises.
struct Step {
  std::string rule;
  std::string text;
  std::vector<int> lines;
  std::vector<std::string> premises;  // Statements in the puzzle language, like the facts.
  std::vector<std::string> facts;
  std::string suppose;  // If not empty, what `steps` refute.
  std::vector<Step> steps;
};

struct Explanation {
  Status status = Status::none;
  std::string difficulty;  // "easy", "medium", "hard" or "expert"; empty unless there is one solution.
  std::vector<Step> steps;
  std::string text;  // The steps that the answer needs, for people.
  std::string json;  // What `cluec explain --json` prints.
};

Result<Explanation> explain(const Puzzle& puzzle, const Limits& limits = {});

}  // namespace cluec::api
