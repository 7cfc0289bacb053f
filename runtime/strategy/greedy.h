#pragma once

#include "runtime/strategy/game.h"
#include "runtime/strategy/question_tree.h"

namespace cluec {

/// Always asks the question that leaves the fewest cards on average, which is the one with the most even
/// split. Ties go to the first. The game must have cards, and no look-alikes.
QuestionTree greedy_tree(const Game& game, const Context& context);

}  // namespace cluec
