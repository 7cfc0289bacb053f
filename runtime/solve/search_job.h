#pragma once

#include <functional>
#include <span>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/search/search.h"

namespace cluec {

/// A search that turns to CaDiCaL when it gets stuck. The puzzle and the context must outlive it.
SearchJob search_job(const Puzzle& puzzle, std::vector<NodeId> statements, const Context& context);

/// The visitor, behind a check that each assignment satisfies the job's statements. The job must outlive it.
std::function<bool(const Solution&)> checked_by_evaluator(const SearchJob& job,
                                                          std::function<bool(const Solution&)> visit);

/// Whether the statements hold a table that costs more to encode than to search.
bool has_large_table(const Puzzle& puzzle, std::span<const NodeId> statements);

}  // namespace cluec
