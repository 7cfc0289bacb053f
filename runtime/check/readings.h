#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runtime/check/check.h"

namespace cluec {

/// What the writer of a statement may have meant instead.
struct Reading {
  int statement = 0;
  Term term;
  std::string text;
};

/// The statement with one "somewhere" made "directly", or the reverse, as `kind` says.
std::vector<Reading> other_distances(const Puzzle& puzzle, int statement, Slip::Kind kind);

/// The statement with each "above" made "below" and each "below" made "above", if it has any.
std::optional<Reading> other_direction(const Puzzle& puzzle, int statement);

}  // namespace cluec
