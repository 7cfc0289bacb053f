#pragma once

#include <optional>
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
  bool contradiction = false;
  std::string remaining;  // After an announcement, how many candidates are left, if they were counted.
};

struct Explanation {
  Status status = Status::none;
  std::string difficulty;  // "easy", "medium", "hard" or "expert"; empty unless there is one solution.
  std::vector<Step> steps;
  std::string text;             // The steps that the answer needs, for people.
  std::string json;             // What `cluec explain --json` prints.
  std::optional<double> score;  // It rises with the effort that a person needs.
};

Result<Explanation> explain(const Puzzle& puzzle, const Limits& limits = {});

/// The same, but its text goes on past the questions to the whole solution.
Result<Explanation> explain_whole(const Puzzle& puzzle, const Limits& limits = {});

/// Only the next step. Use `assume` to say what has been found so far.
Result<Explanation> hint(const Puzzle& puzzle, const Limits& limits = {});

}  // namespace cluec::api
