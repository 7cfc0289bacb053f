#pragma once

#include <string>
#include <vector>

#include "cluec/solve.h"

namespace cluec::api {

/// The puzzle writer's report. Statements go by their first line.
struct Report {
  Solved solved;
  bool passed = false;                   // There is one solution, and every `expect` holds in it.
  std::vector<int> redundant;            // If unique: each can be dropped alone.
  std::vector<int> removable;            // If unique: these can be dropped together.
  std::vector<int> conflict;             // If none: these cannot all hold.
  std::vector<std::string> suggestions;  // If multiple: appended, these leave one solution.
  std::string text;                      // What `cluec check` prints.
  std::string json;                      // What `cluec check --json` prints.
  std::vector<int> unjudged;             // If unique: too costly to judge, so these may be spare too.
  std::vector<int> unmet;                // Each `expect` that some solution breaks.
};

Result<Report> check(const Puzzle& puzzle, const Limits& limits = {});

struct Verdict {
  bool is_solution = false;
  std::vector<int> broken;  // The first lines of the clues that it breaks.
  std::string text;         // What `cluec verify` prints.
  std::string json;         // What `cluec verify --json` prints.
};

/// Judges a proposed solution. One that does not fill the puzzle with its own values is bad input.
Result<Verdict> verify(const Puzzle& puzzle, const Solution& answer, const Limits& limits = {});

/// The same for an answer in the JSON that `cluec verify` reads.
Result<Verdict> verify_json(const Puzzle& puzzle, const std::string& answer, const Limits& limits = {});

}  // namespace cluec::api
