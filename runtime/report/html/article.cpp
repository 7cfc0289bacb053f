#include "runtime/report/html/article.h"

#include <algorithm>

#include "grammar/text/formatted.h"
#include "runtime/report/html/assets.h"
#include "runtime/report/html/data.h"
#include "runtime/report/html/markup.h"
#include "runtime/report/prose/prose.h"

namespace cluec {
namespace {

/// The small line over the title.
std::string kicker_html(const Book& book, const Chapter& chapter) {
  std::string html;
  for (const std::string& part : {chapter.label, chapter.level}) {
    if (!part.empty()) html += html_elements("span", {part});
  }
  if (book.has_front_matter) {
    html += formatted(R"(<a class="to-contents" href="#contents">{}</a><span class="folio"></span>)",
                      book.say("book.contents"));
  }
  return html.empty() ? "" : formatted("<p class=\"kicker\">{}</p>\n", html);
}

/// A clue that is printed on the board is hidden rather than left out, since saved games count the clues.
std::string clue_html(const Book& book, const Board& board, const PuzzleProse::Clue& clue) {
  const bool is_printed = std::ranges::binary_search(board.printed_clues, clue.statement);
  const bool is_aside = clue.label.empty();
  const std::string strike =
      is_aside ? book.say("book.strike_line") : book.say("book.strike_clue", {{"label", clue.label}});
  return formatted(R"(<li class="clue{}"{}><button type="button" class="number" aria-label="{}">{}</button> )"
                   R"(<button type="button" class="words" aria-pressed="false">{}</button></li>)"
                   "\n",
                   is_aside ? " aside" : "", is_printed ? " hidden" : "", escape_html(strike),
                   is_aside ? "•" : escape_html(clue.label), escape_html(clue.text));
}

/// A table of candidates that is not itself the board, to look things up in.
std::string listing_html(const Book& book, const Puzzle& puzzle, const CandidateTable& table) {
  if (puzzle.formulas[table.formula].op != Op::member) return "";
  std::vector<std::vector<std::string>> rows(1);
  for (const int unknown : table.unknowns) rows[0].push_back(puzzle.unknowns[unknown].name);
  const TupleSet& tuples = puzzle.formulas.tuples(table.formula);
  for (std::size_t index = 0; index < tuples.size(); ++index) {
    std::vector<std::string>& row = rows.emplace_back();
    for (const int unknown : table.unknowns)
      row.push_back(puzzle.unknowns[unknown].values->at(static_cast<int>(tuples[index][row.size()])).name);
  }
  return formatted("<div class=\"listing\" tabindex=\"0\">{}</div>\n",
                   html_table(book.say("page.board.candidates"), rows));
}

}  // namespace

std::string article_html(const Book& book, const Chapter& chapter) {
  const Puzzle& puzzle = chapter.game.puzzle;
  const Board& board = chapter.game.board;
  const bool has_grid = board.layout != Board::Layout::none;
  const bool needs_lists = !has_grid && !puzzle.categories.empty();
  const PuzzleProse prose = puzzle_prose(puzzle, needs_lists);
  std::string clues;
  for (const PuzzleProse::Clue& clue : prose.clues) clues += clue_html(book, board, clue);
  std::string listings;
  if (!needs_lists && board.candidates.empty()) {
    for (const CandidateTable& table : puzzle.candidate_tables) listings += listing_html(book, puzzle, table);
  }
  const std::string story =
      prose.story.empty() ? ""
                          : formatted("<div class=\"story\">\n{}</div>\n", html_elements("p", prose.story));
  return formatted_by(
      page_file("puzzle.html"), fmt::arg("number", chapter.number),
      fmt::arg("language", words::phrasebook(puzzle.language).language()),
      fmt::arg("board_kind", has_grid ? "with-grid" : "with-list"),
      fmt::arg("kicker", kicker_html(book, chapter)), fmt::arg("rank", book.has_front_matter ? 2 : 1),
      fmt::arg("title", escape_html(chapter.title)), fmt::arg("story", story),
      fmt::arg("setup", html_elements("p", prose.setup)), fmt::arg("board_label", book.say("book.board")),
      fmt::arg("clues_label", book.say("book.clues")), fmt::arg("clues", clues),
      fmt::arg("questions", html_elements("p", prose.questions, " class=\"question\"")),
      fmt::arg("listings", listings), fmt::arg("data", script_json(page_data(chapter.game))));
}

}  // namespace cluec
