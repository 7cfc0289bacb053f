#include "runtime/app/render.h"

#include "grammar/limits.h"
#include "grammar/text/formatted.h"
#include "runtime/app/check.h"
#include "runtime/generate/written_puzzle.h"
#include "runtime/report/html/page.h"
#include "runtime/report/html/text.h"
#include "runtime/report/prose/prose.h"

namespace cluec::app {
namespace {

std::string plain_pages(const std::vector<Playable>& games, bool with_answers) {
  std::vector<std::string> puzzles;
  std::vector<std::string> solutions;
  for (const Playable& game : games) {
    puzzles.push_back(puzzle_text(game.puzzle));
    if (with_answers) solutions.push_back(solution_page_text(game.puzzle, game.solved, game.explanation));
  }
  return page_text(puzzles, solutions);
}

}  // namespace

Result<std::vector<Input>> split_puzzles(const Input& input, const Host& host) {
  return attempt(input.path, host, [&](Ending& ending) {
    const SourcePtr file = ending.need(source_of(input, max_file_mebibytes, host));
    const std::vector<std::string_view> texts = split_generated(file->text());
    std::vector<Input> parts;
    for (const std::string_view text : texts) {
      const std::string place = texts.size() > 1 ? formatted(" (part {})", parts.size() + 1) : "";
      parts.push_back({file->name() + place, std::string(text)});
    }
    return parts;
  });
}

Result<Playable> prepare(const Document& document, const Host& host) {
  return attempt(document.path, host, [&](Ending& ending) {
    host.context.report("making the page");
    SolveResult solved = cluec::solve(*without_knowledge(document, host.context), host.context);
    if (!solved.is_conclusive()) {
      refuse_unsound(*document.puzzle,
                     "only a puzzle with one solution, or with every ask settled, can be rendered",
                     host.context, ending);
    }
    return make_playable(with_page_numbers(*document.puzzle), std::move(solved), host.context);
  });
}

Result<Written> render(std::vector<Playable> games, const RenderOptions& options, const Host& host) {
  return attempt("", host, [&](Ending&) {
    if (games.empty()) throw std::invalid_argument("there is no puzzle to render");
    host.text(options.format == "text" ? plain_pages(games, options.answers)
                                       : page_html(games, options.answers));
    return Written();
  });
}

Result<Written> render_all(const std::vector<Document>& documents, const RenderOptions& options,
                           const Host& host) {
  return attempt("", host, [&](Ending& ending) {
    std::vector<Playable> games;
    games.reserve(documents.size());
    for (const Document& document : documents) games.push_back(ending.need(prepare(document, host)));
    return ending.need(render(std::move(games), options, host));
  });
}

}  // namespace cluec::app
