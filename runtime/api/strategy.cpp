#include "cluec/strategy.h"

#include "runtime/api/convert.h"
#include "runtime/app/strategy.h"
#include "runtime/report/strategy_report.h"

namespace cluec::api {
namespace {

std::vector<StrategyNode> exported_tree(const Game& game, const QuestionTree& tree) {
  std::vector<StrategyNode> nodes;
  nodes.reserve(tree.size());
  for (int node = 0; node < std::ssize(tree); ++node) {
    const int index = tree[node].index;
    nodes.push_back(tree[node].is_leaf()
                        ? StrategyNode{.names = game.cards[index].names}
                        : StrategyNode{game.questions[index], after_yes(node), after_no(tree, node)});
  }
  return nodes;
}

template <class Deal>
Result<Strategy> strategy_for(const StrategyOptions& options, const Limits& limits, Deal deal) {
  Strategy best;
  const app::Host host = host_for(limits, &best.text, &best.json);
  const auto search = [&](app::Ending& ending) {
    const Game game = ending.need(deal({options.names, options.without}, host));
    const cluec::Strategy found = ending.need(app::strategy(game, options.goal, host));
    best.tree = exported_tree(game, found.tree);
    best.candidates = game.card_count();
    best.total = found.depths.total;
    best.worst = found.depths.worst;
    best.optimal = found.is_optimal();
    best.dot = strategy_dot(game, found);
    return app::Written();
  };
  return export_result(app::attempt("", host, search), [&](app::Written) { return std::move(best); });
}

}  // namespace

Result<Strategy> strategy(const Puzzle& puzzle, const StrategyOptions& options, const Limits& limits) {
  return strategy_for(options, limits, [&](const app::GameOptions& rules, const app::Host& host) {
    return app::puzzle_game(Access::document(puzzle), rules, host);
  });
}

Result<Strategy> table_strategy(const std::string& table, const StrategyOptions& options,
                                const Limits& limits) {
  return strategy_for(options, limits, [&](const app::GameOptions& rules, const app::Host& host) {
    return app::table_game({"table", table}, rules, host);
  });
}

}  // namespace cluec::api
