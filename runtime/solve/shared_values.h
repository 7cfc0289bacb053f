#pragma once

#include <optional>
#include <span>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/support/context.h"

namespace cluec {

/// For each node, the value that it has in every solution of the constraints, if it has only one. A node may
/// be a statement, a variable or any other value. `known` holds at least one of those solutions.
std::vector<std::optional<Int>> shared_values(const Puzzle& puzzle, std::span<const NodeId> constraints,
                                              std::span<const NodeId> nodes, std::span<const Solution> known,
                                              const Context& context);

/// What just these solutions share.
std::vector<std::optional<Int>> values_shared_by(const Puzzle& puzzle, std::span<const NodeId> nodes,
                                                 std::span<const Solution> solutions);

}  // namespace cluec
