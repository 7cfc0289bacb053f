#include <future>

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "runtime/cli/commands.h"
#include "runtime/cli/console.h"
#include "runtime/cli/graphviz.h"
#include "runtime/cli/play_game.h"
#include "runtime/report/strategy_report.h"

namespace cluec {
namespace {

/// Graphviz takes minutes over larger trees.
constexpr int most_cards_drawn = 2000;

std::optional<Game> load_game(const std::string& path, const Arguments& arguments, const Context& context) {
  if (name_key(path).ends_with(".lp")) {
    std::optional<Puzzle> puzzle = load_puzzle(path, arguments);
    if (!puzzle) return std::nullopt;
    return game_from_puzzle(std::move(*puzzle), context);
  }
  const Checked<Table> table = load_table(path);
  print_diagnostics(table.diagnostics);
  if (!table.value && path == "-")
    print_note("standard input is read as a table; save a puzzle as a .lp file");
  if (!table.value) return std::nullopt;
  Checked<Game> game = game_from_table(*table.value);
  print_diagnostics(game.diagnostics);
  return std::move(game.value);
}

void leave_out(Game& game, const std::string& name) {
  if (remove_card(game, name)) {
    if (game.cards.empty()) throw CannotBeMet("--without leaves no card to guess");
    return;
  }
  std::vector<std::string> names;
  names.reserve(game.cards.size());
  for (const Card& card : game.cards) names.push_back(card.names[0]);
  const std::optional<std::string> closest = closest_name(name, names);
  throw UsageError(
      formatted("--without: no card is named `{}`; {}", name,
                closest ? "did you mean `" + *closest + "`?" : "the first is `" + names[0] + "`"));
}

void warn_of_look_alikes(const Game& game, const std::string& path) {
  constexpr int most_warnings = 30;
  const auto warn = [source = std::make_shared<Source>(path, "")](std::string message) {
    print_diagnostics({{.severity = Severity::warning, .source = source, .message = std::move(message)}});
  };
  int groups = 0;
  for (const Card& card : game.cards) {
    if (card.names.size() > 1 && ++groups <= most_warnings) {
      warn(formatted("no question tells whether the card is {}, so they count as one", card_label(card)));
    }
  }
  if (groups > most_warnings) warn(formatted("and so on, for {} groups of cards in all", groups));
}

Goal goal_of(const Arguments& arguments) {
  const std::optional<std::string> name = arguments.text("--goal");
  if (name == "greedy") return Goal::greedy;
  return name == "worst" ? Goal::worst : Goal::mean;
}

/// An exact search can take longer than anyone would wait, so this says how to bound it.
Strategy search_with_advice(const Game& game, Goal goal, const Context& context) {
  if (goal == Goal::greedy || context.deadline) return find_strategy(game, goal, context);
  std::future<Strategy> search =
      std::async(std::launch::async, [&] { return find_strategy(game, goal, context); });
  if (search.wait_for(std::chrono::seconds(5)) != std::future_status::ready) {
    print_note(
        "still searching for a proof; --timeout SECONDS gives the best tree found by then, and --goal greedy "
        "a good one at once");
  }
  return search.get();
}

std::string report(const Game& game, const Strategy& strategy, const std::string& format) {
  if (format == "json") return strategy_json(game, strategy);
  if (format == "dot") return strategy_dot(game, strategy);
  return format == "svg" ? draw_svg(strategy_dot(game, strategy)) : strategy_text(game, strategy);
}

Exit run_strategy(const Arguments& arguments) {
  const bool playing = arguments.has("--play");
  if (playing && (arguments.has("--format") || arguments.has("--output") || arguments.files[0] == "-")) {
    throw UsageError("--play talks at the terminal, so it takes a file, and neither --format nor --output");
  }
  const Context context = arguments.context();
  std::optional<Game> game = load_game(arguments.files[0], arguments, context);
  if (!game) return Exit::bad_input;
  for (const std::string& name : arguments.all("--without")) leave_out(*game, name);
  merge_look_alikes(*game);
  warn_of_look_alikes(*game, arguments.files[0]);
  const std::string format = arguments.text("--format").value_or("text");
  if (format == "svg" && game->card_count() > most_cards_drawn) {
    throw LimitExceeded(formatted("a picture holds at most {} cards; use --format dot", most_cards_drawn));
  }
  Output output(arguments);
  const Strategy strategy = search_with_advice(*game, goal_of(arguments), context);
  if (playing) {
    play_game(*game, strategy.tree, output);
  } else {
    output.write(report(*game, strategy, format));
  }
  output.commit();
  return Exit::done;
}

}  // namespace

Command strategy_command() {
  return {.name = "strategy",
          .summary = "Find the best yes/no questions for a guessing game",
          .operands = "TABLE.csv|FILE.lp",
          .options = {{"--goal", "GOAL", "What to minimise (default mean)", {"greedy", "mean", "worst"}},
                      {.name = "--without",
                       .value = "NAME",
                       .help = "Leave out a card, such as the one that you hold",
                       .repeats = true},
                      {"--format",
                       "FORMAT",
                       "How to show the tree; svg needs Graphviz",
                       {"text", "json", "dot", "svg"}},
                      {"--play", "", "Ask the questions at the terminal, and name the card"}},
          .examples = {"cluec strategy examples/faces.csv",
                       "cluec strategy examples/faces.csv --goal worst --without Hugo",
                       "cluec strategy examples/faces.csv --format svg -o faces.svg",
                       "cluec strategy examples/faces.csv --play",
                       "cluec strategy large.csv --timeout 10  # the best tree found by then"},
          .run = run_strategy};
}

}  // namespace cluec
