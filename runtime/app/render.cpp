#include "runtime/app/render.h"

#include <stdexcept>
#include <utility>

#include "grammar/limits.h"
#include "grammar/text/formatted.h"
#include "runtime/app/check.h"
#include "runtime/generate/written_puzzle.h"
#include "runtime/report/book/markdown.h"
#include "runtime/report/book/text.h"
#include "runtime/report/html/page.h"
#include "runtime/report/prose/prose.h"

namespace cluec::app {
namespace {

Playable::Depth depth_needed(const RenderOptions& options) {
  if (options.format == "html") return Playable::Depth::playable;
  const bool needs_steps = options.format == "markdown" || options.answers || options.easiest_first;
  return needs_steps ? Playable::Depth::explained : Playable::Depth::solved;
}

BookOptions book_options(const RenderOptions& options) {
  using enum BookOptions::Answers;
  return {.answers = options.answers  ? walkthroughs
                     : options.tables ? tables
                                      : none,
          .title = options.title,
          .easiest_first = options.easiest_first};
}

std::string written_as(const std::string& format, const Book& book) {
  if (format == "html") return book_html(book);
  if (format == "markdown") return book_markdown(book);
  if (format == "text") return book_text(book);
  throw std::invalid_argument(formatted("the format must be html, markdown or text, not '{}'", format));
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

Result<Playable> prepare(const Document& document, const Host& host, const RenderOptions& options) {
  return attempt(document.path, host, [&](Ending& ending) {
    host.context.report("making the page");
    SolveResult solved = cluec::solve(*without_knowledge(document, host.context), host.context);
    if (!solved.is_conclusive()) {
      refuse_unsound(*document.puzzle,
                     "only a puzzle with one solution, or with every ask settled, can be rendered",
                     host.context, ending);
    }
    return make_playable(with_page_numbers(*document.puzzle), std::move(solved), host.context,
                         depth_needed(options));
  });
}

Result<Written> render(std::vector<Playable> games, const RenderOptions& options, const Host& host) {
  return attempt("", host, [&](Ending&) {
    if (games.empty()) throw std::invalid_argument("there is no puzzle to render");
    host.text(written_as(options.format, make_book(std::move(games), book_options(options))));
    return Written();
  });
}

Result<Written> render_all(const std::vector<Document>& documents, const RenderOptions& options,
                           const Host& host) {
  return attempt("", host, [&](Ending& ending) {
    std::vector<Playable> games;
    games.reserve(documents.size());
    for (const Document& document : documents) games.push_back(ending.need(prepare(document, host, options)));
    return ending.need(render(std::move(games), options, host));
  });
}

}  // namespace cluec::app
