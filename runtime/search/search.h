#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/search/search_path.h"
#include "runtime/search/solution_count.h"
#include "runtime/support/context.h"

namespace cluec {

struct SearchJob {
  const Puzzle& puzzle;
  std::vector<NodeId> statements;  // The formulas that must hold.
  const Context& context;
  DeadEndFinder find_dead_end = nullptr;  // May be empty.
};

/// Visits each assignment that satisfies the statements, in a fixed order, until `visit` returns false.
void list_assignments(const SearchJob& job, const std::function<bool(const Solution&)>& visit);

/// Visits one such assignment for each combination of values that the variables, in ascending order, can
/// take. It gives up after `max_steps` decisions, and says whether it came to the end.
bool list_combinations(const SearchJob& job, std::span<const VariableId> variables, std::size_t max_steps,
                       const std::function<bool(const Solution&)>& visit);

struct CountLimits {
  std::optional<std::size_t> cap;    // The answer if there are at least that many.
  std::size_t max_steps = SIZE_MAX;  // Past this much work there is no answer.
};

/// How many assignments satisfy the statements. Independent parts are counted once and multiplied.
std::optional<SolutionCount> assignment_count(const SearchJob& job, const CountLimits& limits = {});

}  // namespace cluec
