#include "runtime/report/html/page.h"

#include "grammar/text/formatted.h"
#include "runtime/report/html/article.h"
#include "runtime/report/html/assets.h"
#include "runtime/report/html/markup.h"
#include "runtime/report/html/solutions.h"

namespace cluec {
namespace {

/// With fewer puzzles, and no title from the writer, the title and the contents share a page.
constexpr std::size_t puzzles_for_a_title_page = 10;

/// The script fills in the page number, and shows the mark when the puzzle is solved.
std::string contents_entry(const Book& book, const Chapter& chapter) {
  return formatted(R"(<li><a href="#puzzle-{0}"><b>{0}</b> <span class="name">{1}</span> )"
                   R"(<span class="done" hidden>✓ {2}</span> <span class="level">{3}</span> )"
                   R"(<span class="folio"></span></a></li>)"
                   "\n",
                   chapter.number, escape_html(chapter.title), book.say("book.solved"), chapter.level);
}

std::string front_matter_html(const Book& book) {
  const std::string cover =
      formatted("<header class=\"cover\">\n<h1 class=\"title\">{}</h1>\n<p>{}</p>\n</header>\n",
                escape_html(book.title), escape_html(book.subtitle));
  std::string entries;
  for (const Chapter& chapter : book.chapters) entries += contents_entry(book, chapter);
  if (book.answers != BookOptions::Answers::none) {
    entries += formatted(
        R"(<li><a href="#solutions"><b></b> <span class="name">{}</span> <span class="folio"></span></a></li>)"
        "\n",
        book.say("book.solutions", {{"n", book.chapters.size()}}));
  }
  const bool has_title_page = book.has_own_title || book.chapters.size() >= puzzles_for_a_title_page;
  return formatted("{0}<nav id=\"contents\" aria-label=\"{2}\">\n{1}<h2>{2}</h2>\n<ol>\n{3}</ol>\n</nav>\n",
                   has_title_page ? cover : "", has_title_page ? "" : cover, book.say("book.contents"),
                   entries);
}

/// printing.js finds the styles for each way of holding the paper by their `media`.
std::string styles_html(const Book& book) {
  return page_styles("", {"text.css", "boards.css", "staircase.css", "families.css"}) +
         page_styles("screen", {"colours.css", "controls.css", "layout.css", "marks.css", "attention.css"}) +
         page_styles("print", {"print.css"}) +
         (book.has_front_matter ? page_styles("print", {"book.css"}) : "") +
         page_styles("print and (orientation: portrait)", {"portrait.css"}) +
         page_styles("print and (orientation: landscape)", {"landscape.css"});
}

/// The script's messages. English ones stand in for any that the language lacks.
Json script_wording(const Book& book) {
  constexpr std::string_view prefix = "page.";
  Json wording = Json::object();
  for (const words::Phrasebook* phrasebook : {&words::phrasebook(), &book.phrasebook()}) {
    for (const words::Template& entry : phrasebook->templates()) {
      if (entry.key.starts_with(prefix)) wording.set(entry.key.substr(prefix.size()), entry.text);
    }
  }
  return wording;
}

}  // namespace

std::string book_html(const Book& book) {
  std::string body = book.has_front_matter ? front_matter_html(book) : "";
  for (const Chapter& chapter : book.chapters) body += article_html(book, chapter);
  if (book.answers != BookOptions::Answers::none) body += solutions_html(book);
  return formatted_by(page_file("page.html"), fmt::arg("language", book.phrasebook().language()),
                      fmt::arg("title", escape_html(book.title)), fmt::arg("styles", styles_html(book)),
                      fmt::arg("no_script", book.say("book.no_script")), fmt::arg("body", body),
                      fmt::arg("wording", script_json(script_wording(book))),
                      fmt::arg("script", page_script()));
}

}  // namespace cluec
