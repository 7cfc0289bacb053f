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
};

Result<Report> check(const Puzzle& puzzle, const Limits& limits = {});

}  // namespace cluec::api
