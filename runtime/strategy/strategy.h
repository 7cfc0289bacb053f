#pragma once

#include <cstdint>

#include "runtime/strategy/game.h"
#include "runtime/strategy/question_tree.h"

namespace cluec {

enum class Goal { greedy, mean, worst };

struct Strategy {
  Goal goal = Goal::mean;
  QuestionTree tree;
  Depths depths;
  Depths greedy;  // Those of the greedy tree, for comparison.
  /// No tree does better than this: in its greatest depth if that is the goal, and otherwise in its total.
  std::int64_t lower_bound = 0;

  std::int64_t cost() const { return goal == Goal::worst ? depths.worst : depths.total; }
  bool is_optimal() const { return cost() == lower_bound; }
};

/// The game must have cards, and no look-alikes. If time runs out, or the game is too large to search whole,
/// the result is the best tree found.
Strategy find_strategy(const Game& game, Goal goal, const Context& context);

}  // namespace cluec
