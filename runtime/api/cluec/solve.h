#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cluec/parse.h"

namespace cluec::api {

enum class Status { unique, multiple, none };

/// Names and values are as declared.
struct Solution {
  /// For each row, the item of each category and the value of each family over one category.
  std::vector<std::map<std::string, std::string>> grid;
  std::map<std::string, std::string> unknowns;  // Members of other families too, as "speaks(Ben, German)".
  std::map<std::string, std::vector<std::string>> left_out;  // For each pool, the items in no row.
};

struct Answer {
  std::string ask;
  std::optional<std::string> value;   // Present if all solutions agree on it.
  std::vector<std::string> possible;  // The values that solutions give it, up to 10,000.
  /// A solution that bears out a `could`, a `least` or a `greatest`, or that breaks a `must`.
  std::optional<Solution> witness;
};

struct Solved {
  Status status = Status::none;
  std::vector<Solution> solutions;  // One if it is unique, and two if there are several.
  std::vector<Answer> answers;
  std::string text;  // What `cluec solve` prints. Like `json`, it is empty inside a Report.
  std::string json;  // What `cluec solve --json` prints.
};

Result<Solved> solve(const Puzzle& puzzle, const Limits& limits = {});

/// Shows `visit` each solution once, in constant memory, for as long as it returns true. The result is how
/// many it was shown.
Result<std::uint64_t> list_solutions(const Puzzle& puzzle, const std::function<bool(const Solution&)>& visit,
                                     const Limits& limits = {});

/// The exact number of solutions, in decimal.
Result<std::string> count(const Puzzle& puzzle, const Limits& limits = {});

}  // namespace cluec::api
