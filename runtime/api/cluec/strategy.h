#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "cluec/parse.h"

namespace cluec::api {

/// These mean what the flags of `cluec strategy` do.
struct StrategyOptions {
  std::string goal = "mean";  // Or "greedy" or "worst".
  std::vector<std::string> without;
  std::string names;
};

/// A question, or a leaf if it has names.
struct StrategyNode {
  std::string question;
  int yes = 0;  // Where each answer leads, in Strategy::tree.
  int no = 0;
  std::vector<std::string> names;  // The card, and those that no question tells from it.
};

struct Strategy {
  std::vector<StrategyNode> tree;  // The first question comes first.
  int candidates = 0;
  std::int64_t total = 0;  // The sum of their depths.
  int worst = 0;
  bool optimal = false;  // Whether that is proved. When time runs out, the tree is the best found by then.
  std::string text;      // What `cluec strategy` prints in each format.
  std::string json;
  std::string dot;
};

/// The best questions to find one of a puzzle's solutions.
Result<Strategy> strategy(const Puzzle& puzzle, const StrategyOptions& options = {},
                          const Limits& limits = {});

/// The same for the rows of a table, given as the bytes of its file.
Result<Strategy> table_strategy(const std::string& table, const StrategyOptions& options = {},
                                const Limits& limits = {});

}  // namespace cluec::api
