#include "runtime/app/strategy.h"

#include "grammar/limits.h"
#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "runtime/report/strategy_report.h"

namespace cluec::app {
namespace {

void leave_out(Game& game, const std::string& name) {
  if (remove_card(game, name)) {
    if (game.cards.empty()) throw CannotBeMet("--without leaves no card to guess");
    return;
  }
  std::vector<std::string> names;
  names.reserve(game.cards.size());
  for (const Card& card : game.cards) names.push_back(card.names[0]);
  const std::optional<std::string> closest = closest_name(name, names);
  throw std::invalid_argument(
      formatted("--without: no card is named `{}`; {}", name,
                closest ? "did you mean `" + *closest + "`?" : "the first is `" + names[0] + "`"));
}

void warn_of_look_alikes(const Game& game, const std::string& path, Ending& ending) {
  constexpr int most_warnings = 30;
  const auto warn = [&](std::string message) {
    ending.diagnostics.push_back(remark(Severity::warning, path, std::move(message)));
  };
  int groups = 0;
  for (const Card& card : game.cards) {
    if (card.names.size() > 1 && ++groups <= most_warnings)
      warn(formatted("no question tells whether the card is {}, so they count as one", card_label(card)));
  }
  if (groups > most_warnings) warn(formatted("and so on, for {} groups of cards in all", groups));
}

Goal goal_named(const std::string& name) {
  if (name == "greedy") return Goal::greedy;
  if (name == "worst") return Goal::worst;
  if (name == "mean") return Goal::mean;
  throw std::invalid_argument(formatted("the goal must be greedy, mean or worst, not `{}`", name));
}

Game ready_to_play(Game game, const std::string& path, const GameOptions& options, Ending& ending) {
  for (const std::string& name : options.without) leave_out(game, name);
  merge_look_alikes(game);
  warn_of_look_alikes(game, path, ending);
  return game;
}

}  // namespace

Result<Game> puzzle_game(const Document& document, const GameOptions& options, const Host& host) {
  return attempt(document.path, host, [&](Ending& ending) {
    if (!options.names.empty()) throw std::invalid_argument("--names goes with a table, not with a puzzle");
    host.context.report("listing the cards");
    return ready_to_play(game_from_puzzle(*without_knowledge(document, host.context), host.context),
                         document.path, options, ending);
  });
}

Result<Game> table_game(const Input& table, const GameOptions& options, const Host& host) {
  return attempt(table.path, host, [&](Ending& ending) {
    host.context.report("reading the cards");
    const Table rows = ending.need(parse_table(ending.need(source_of(table, max_table_mebibytes, host))));
    return ready_to_play(ending.need(game_from_table(rows, options.names)), table.path, options, ending);
  });
}

Result<Strategy> strategy(const Game& game, const std::string& goal, const Host& host) {
  return attempt("", host, [&](Ending&) {
    host.context.report("searching for the best questions");
    Strategy found = find_strategy(game, goal_named(goal), host.context);
    if (host.text) host.text(strategy_text(game, found));
    if (host.json) host.json(strategy_json(game, found));
    return found;
  });
}

}  // namespace cluec::app
