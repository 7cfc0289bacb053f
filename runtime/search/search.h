#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/search/search_path.h"
#include "runtime/support/context.h"

namespace cluec {

struct SearchJob {
  const Puzzle& puzzle;
  std::vector<NodeId> statements;  // Free of knowledge.
  const Context& context;
  DeadEndFinder find_dead_end;
};

/// Visits each assignment that satisfies the statements, in a fixed order, until `visit` returns false.
void list_assignments(const SearchJob& job, const std::function<bool(const Solution&)>& visit);

struct CountLimits {
  std::optional<std::size_t> cap;    // The answer if there are at least that many.
  std::size_t max_steps = SIZE_MAX;  // Past this much work there is no answer.
};

/// How many assignments satisfy the statements, in decimal. Independent parts are counted once and
/// multiplied.
std::optional<std::string> count_assignments(const SearchJob& job, const CountLimits& limits = {});

}  // namespace cluec
