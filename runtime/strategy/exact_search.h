#pragma once

#include <span>

#include "runtime/strategy/game.h"
#include "runtime/strategy/question_tree.h"

// Branch and bound over sets of cards. Each better tree replaces the subtree as soon as it is found, so
// OutOfTime leaves the best so far.
namespace cluec {

/// Makes the sum of the subtree's depths as small as it can be.
void minimise_total(const Game& game, std::span<TreeNode> subtree, const Context& context);

/// Brings the subtree's greatest depth down to `depth`, and tells whether that can be done.
bool reach_worst(const Game& game, std::span<TreeNode> subtree, int depth, const Context& context);

}  // namespace cluec
