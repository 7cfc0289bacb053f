#include "runtime/app/render.h"
#include "runtime/cli/commands.h"
#include "runtime/cli/session.h"

namespace cluec {
namespace {

void add_games(const std::string& path, const app::RenderOptions& options, Session& session,
               std::vector<Playable>& games) {
  const auto parts = session.take(app::split_puzzles({path}, session.host(path)));
  for (const app::Input& part : parts.value_or(std::vector<app::Input>())) {
    const app::Host host = session.host(part.path);
    const auto puzzle = session.take(app::load(part, session.load_options(), host));
    if (auto game = puzzle ? session.take(app::prepare(*puzzle, host, options)) : std::nullopt)
      games.push_back(std::move(*game));
  }
}

Exit run_render(const Arguments& arguments) {
  refuse_pdf(arguments);
  const app::RenderOptions options{.format = arguments.text("--format").value_or("html"),
                                   .answers = arguments.has("--answers"),
                                   .tables = arguments.has("--tables"),
                                   .title = arguments.text("--title").value_or(""),
                                   .easiest_first = arguments.has("--easiest-first")};
  Session session(arguments);
  std::vector<Playable> games;
  for (const std::string& path : arguments.files) add_games(path, options, session, games);
  if (!games.empty()) session.conclude(app::render(std::move(games), options, session.host()));
  return session.finish();
}

}  // namespace

Command render_command() {
  return {.name = "render",
          .summary = "Make a page or a book, to play in a browser or to print",
          .operands = "FILE...",
          .most_operands = any_number,
          .options = {{"--format",
                       "FORMAT",
                       "A web page (the default), Markdown or plain text",
                       {"html", "markdown", "text"}},
                      {"--answers", "", "Add solutions and walk-throughs at the back"},
                      {"--tables", "", "Add solutions at the back, without walk-throughs"},
                      {"--title", "TEXT", "Name the book, and give it a title page"},
                      {"--easiest-first", "", "Order the puzzles by level and score"},
                      language_option()},
          .examples = {"cluec render einstein.lp -o einstein.html",
                       "cluec render week/*.lp --answers -o booklet.html",
                       "cluec generate --size 5x4 --count 10 | cluec render - -o booklet.html"},
          .run = run_render};
}

}  // namespace cluec
