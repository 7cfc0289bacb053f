#pragma once

#include <optional>
#include <string_view>

#include "runtime/score/task.h"
#include "runtime/support/json.h"

// A reply is read in steps: plain_reply, tokens, clauses, sentences, claim, and then final_answer or
// final_grid. It is taken to mean at most one answer, so no way of wording it can beat an honest guess.
namespace cluec::scoring {

struct Score {
  bool correct = false;
  double credit = 0;  // The share of the answer's parts, or of the grid's cells, that is right.
  Json read;          // The answer as a record would give it, or {"grid": …}, or null.
};

Score score_reply(const Task& task, std::string_view reply);

}  // namespace cluec::scoring
