#include "runtime/strategy/strategy.h"

#include <algorithm>
#include <utility>

#include "grammar/text/formatted.h"
#include "runtime/strategy/bounds.h"
#include "runtime/strategy/exact_search.h"
#include "runtime/strategy/greedy.h"

namespace cluec {
namespace {

/// Cards times questions. It bounds a search's tables, its depth of recursion and its costs.
constexpr std::int64_t largest_search = std::int64_t{1} << 25;

std::int64_t first_bound(const Game& game, Goal goal) {
  std::vector<Split> splits(game.questions.size());
  for (const Card& card : game.cards) {
    for (const int question : card.yes) ++splits[question].yeses;
  }
  for (Split& split : splits) split.smaller = std::min(split.yeses, game.card_count() - split.yeses);
  std::sort(splits.begin(), splits.end(), comes_before);
  return goal == Goal::worst ? least_worst(game.card_count(), splits)
                             : least_total(game.card_count(), splits);
}

/// The greedy tree is quick and is all there is to fall back on, so it may run a little over.
Context with_grace(Context context) {
  if (context.deadline) *context.deadline += std::chrono::seconds(1);
  return context;
}

/// Improves each subtree of at most `most_cards` as far as can help the whole.
void improve_subtrees(const Game& game, int most_cards, Strategy& strategy, const Context& context) {
  const std::vector<int> depths = node_depths(strategy.tree);
  for (int node = 0; node < std::ssize(strategy.tree);) {
    if (strategy.tree[node].cards > most_cards) {
      ++node;
      continue;
    }
    context.check_time();
    const auto subtree = std::span(strategy.tree).subspan(node, node_count(strategy.tree[node].cards));
    if (strategy.goal == Goal::mean) {
      minimise_total(game, subtree, context);
    } else if (!reach_worst(game, subtree, strategy.depths.worst - 1 - depths[node], context)) {
      return;
    }
    node += static_cast<int>(subtree.size());
  }
}

/// Works from small subtrees up to the whole tree. That costs little beside the last round, gives it a good
/// tree to beat, and leaves something better than greedy if time runs out.
void improve(const Game& game, Strategy& strategy, const Context& context) {
  for (int most_cards = 16; !strategy.is_optimal();) {
    if (std::min(most_cards, game.card_count()) * std::ssize(game.questions) > largest_search) return;
    improve_subtrees(game, most_cards, strategy, context);
    const int worst_before = std::exchange(strategy.depths, measure(strategy.tree)).worst;
    if (context.log)
      context.log(formatted("after subtrees of up to {} cards, the cost is {}", most_cards, strategy.cost()));
    if (strategy.goal == Goal::worst && strategy.depths.worst < worst_before) continue;
    if (most_cards >= game.card_count()) strategy.lower_bound = strategy.cost();
    most_cards *= 2;
  }
}

}  // namespace

Strategy find_strategy(const Game& game, Goal goal, const Context& context) {
  Strategy strategy{goal, greedy_tree(game, with_grace(context))};
  strategy.depths = strategy.greedy = measure(strategy.tree);
  strategy.lower_bound = first_bound(game, goal);
  if (goal == Goal::greedy) return strategy;
  try {
    improve(game, strategy, context);
  } catch (const OutOfTime&) {
    strategy.depths = measure(strategy.tree);
  }
  return strategy;
}

}  // namespace cluec
