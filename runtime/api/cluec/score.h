#pragma once

#include <optional>
#include <string>

#include "cluec/result.h"

namespace cluec::api {

struct Score {
  bool correct = false;
  double credit = 0;                // The share of the answer, or of the grid's cells, that is right.
  std::optional<std::string> read;  // The final answer as it was understood; a grid is given as JSON.
  std::string json;                 // What `cluec score` prints.
};

/// Scores a reply in free text against a record, which is one line of `cluec generate --format jsonl`.
Result<Score> score(const std::string& record, const std::string& reply, const Limits& limits = {});

}  // namespace cluec::api
