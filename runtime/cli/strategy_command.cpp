#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "runtime/app/strategy.h"
#include "runtime/cli/commands.h"
#include "runtime/cli/graphviz.h"
#include "runtime/cli/play_game.h"
#include "runtime/cli/session.h"
#include "runtime/report/strategy_report.h"
#include "runtime/support/deadline.h"

namespace cluec {
namespace {

/// Graphviz takes minutes over larger trees.
constexpr int most_cards_drawn = 2000;

std::optional<Game> load_game(const Arguments& arguments, Session& session, const app::Host& host) {
  const std::string& path = arguments.files[0];
  const app::GameOptions options{arguments.text("--names").value_or(""), arguments.all("--without")};
  if (name_key(path).ends_with(".lp")) {
    const std::optional<app::Document> puzzle = session.take(app::load({path}, {}, host));
    return puzzle ? session.take(app::puzzle_game(*puzzle, options, host)) : std::nullopt;
  }
  std::optional<Game> game = session.take(app::table_game({path}, options, host));
  if (!game && path == "-") session.note("standard input is read as a table; save a puzzle as a .lp file");
  return game;
}

/// An exact search can take longer than anyone would wait, so this says once how to bound it. The search
/// keeps asking whether it is cancelled, which gives the moment.
void advise_if_slow(Context& context, Session& session) {
  context.is_cancelled = [&session, due = deadline_after(5)]() mutable {
    if (Context::Clock::now() < due) return false;
    due = Context::Clock::time_point::max();
    session.note(
        "still searching for a proof; --timeout SECONDS gives the best tree found by then, and --goal greedy "
        "a good one at once");
    return false;
  };
}

Exit run_strategy(const Arguments& arguments) {
  const std::string& path = arguments.files[0];
  const bool playing = arguments.has("--play");
  if (playing && (arguments.has("--format") || arguments.has("--output") || path == "-"))
    throw UsageError("--play talks at the terminal, so it takes a file, and neither --format nor --output");
  const std::string format = arguments.text("--format").value_or(playing ? "" : "text");
  const std::string goal = arguments.text("--goal").value_or("mean");

  Session session(arguments);
  app::Host host = session.host(path);
  const std::optional<Game> game = load_game(arguments, session, host);
  if (!game) return session.finish();
  if (format == "svg" && game->card_count() > most_cards_drawn)
    throw UsageError(formatted("a picture holds at most {} cards; use --format dot", most_cards_drawn));

  if (format == "json") host.json = host.text;
  if (format != "text") host.text = nullptr;
  if (goal != "greedy" && !host.context.deadline) advise_if_slow(host.context, session);
  const std::optional<Strategy> strategy = session.conclude(app::strategy(*game, goal, host));
  if (!strategy) return session.finish();
  if (playing) play_game(*game, strategy->tree, session);
  if (format == "dot") session.write(strategy_dot(*game, *strategy));
  if (format == "svg") {
    host.context.report("drawing the tree");
    session.write(draw_svg(strategy_dot(*game, *strategy)));
  }
  return session.finish();
}

}  // namespace

Command strategy_command() {
  return {
      .name = "strategy",
      .summary = "Find the best yes/no questions for a guessing game",
      .operands = "TABLE.csv|FILE.lp",
      .options =
          {{"--goal", "GOAL", "What to minimise (default mean)", {"greedy", "mean", "worst"}},
           {.name = "--without",
            .value = "NAME",
            .help = "Leave out a card, such as the one that you hold",
            .repeats = true},
           {"--names", "COLUMN", "The column of a table that names the cards (default: the first)"},
           {"--format", "FORMAT", "How to show the tree; svg needs Graphviz", {"text", "json", "dot", "svg"}},
           {"--play", "", "Ask the questions at the terminal, and name the card"}},
      .examples = {"cluec strategy examples/faces.csv",
                   "cluec strategy examples/faces.csv --goal worst --without Hugo",
                   "cluec strategy examples/faces.csv --format svg -o faces.svg",
                   "cluec strategy examples/faces.csv --play",
                   "cluec strategy large.csv --timeout 10  # the best tree found by then"},
      .run = run_strategy};
}

}  // namespace cluec
