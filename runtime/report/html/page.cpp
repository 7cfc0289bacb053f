#include "runtime/report/html/page.h"

#include <vector>

#include "grammar/text/formatted.h"
#include "runtime/report/html/assets.h"
#include "runtime/report/html/data.h"
#include "runtime/report/html/markup.h"
#include "runtime/report/html/solutions.h"
#include "runtime/report/prose/prose.h"

namespace cluec {
namespace {

/// A game at its place in the booklet.
struct Entry {
  const Playable& game;
  PuzzleProse prose;
  std::size_t number = 0;
  bool is_alone = false;
};

/// Whether the board shows every item and candidate, so that the set-up need not list them.
bool shows_all_choices(const Playable& game) {
  if (!game.board.candidates.empty()) return true;
  return game.board.grid != Board::Grid::none && game.puzzle.candidate_tables.empty();
}

std::string title_of(const Entry& entry) {
  if (!entry.game.puzzle.title.empty()) return escape_html(entry.game.puzzle.title);
  return entry.is_alone ? "Logic puzzle" : formatted("Puzzle {}", entry.number);
}

/// The small line over the title.
std::string kicker_html(const Entry& entry) {
  std::vector<std::string> parts;
  if (!entry.is_alone && !entry.game.puzzle.title.empty())
    parts.push_back(formatted("Puzzle {}", entry.number));
  const std::optional<Difficulty>& difficulty = entry.game.explanation.difficulty;
  if (difficulty && !entry.game.puzzle.is_dialogue()) parts.emplace_back(difficulty_name(*difficulty));
  return parts.empty() ? "" : formatted("<p class=\"kicker\">{}</p>\n", joined(parts, " · "));
}

std::string clue_html(const PuzzleProse::Clue& clue) {
  const std::string label = escape_html(clue.label);
  return formatted(
      R"(<li class="clue{}"><button type="button" class="number" aria-label="Strike out {}">{}</button> )"
      R"(<button type="button" class="words" aria-pressed="false">{}</button></li>)"
      "\n",
      label.empty() ? " aside" : "", label.empty() ? "this line" : "clue " + label,
      label.empty() ? "•" : label, escape_html(clue.text));
}

std::string article_html(const Entry& entry) {
  std::string clues;
  for (const PuzzleProse::Clue& clue : entry.prose.clues) clues += clue_html(clue);
  return formatted_by(
      page_file("puzzle.html"), fmt::arg("number", entry.number),
      fmt::arg("board_kind", entry.game.board.grid == Board::Grid::none ? "with-list" : "with-grid"),
      fmt::arg("kicker", kicker_html(entry)), fmt::arg("title", title_of(entry)),
      fmt::arg("setup", html_elements("p", entry.prose.setup)), fmt::arg("clues", clues),
      fmt::arg("questions", html_elements("p", entry.prose.questions, " class=\"question\"")),
      fmt::arg("data", script_json(page_data(entry.game))));
}

std::string contents_html(const std::vector<Entry>& entries) {
  std::string html = "<nav aria-label=\"Contents\"><ol>\n";
  for (const Entry& entry : entries) {
    html += formatted("<li><a href=\"#puzzle-{}\">{}</a></li>\n", entry.number, title_of(entry));
  }
  return html + "</ol></nav>\n";
}

/// Each is folded away on screen, so that nobody sees a solution by scrolling too far.
std::string solutions_html(const std::vector<Entry>& entries) {
  std::string html =
      formatted("<section class=\"solutions\">\n<h2>Solution{}</h2>\n", entries.size() > 1 ? "s" : "");
  for (const Entry& entry : entries) {
    const bool needs_number = !entry.is_alone && !entry.game.puzzle.title.empty();
    html += formatted("<details class=\"solution\"><summary>{}{}</summary>\n{}</details>\n",
                      needs_number ? formatted("Puzzle {}: ", entry.number) : "", title_of(entry),
                      solution_page_html(entry.game));
  }
  return html + "</section>\n";
}

}  // namespace

std::string page_html(std::span<const Playable> games, bool with_answers) {
  const bool is_alone = games.size() == 1;
  std::vector<Entry> entries;
  for (const Playable& game : games) {
    entries.push_back(
        {game, puzzle_prose(game.puzzle, !shows_all_choices(game)), entries.size() + 1, is_alone});
  }
  std::string body = is_alone ? "" : contents_html(entries);
  for (const Entry& entry : entries) body += article_html(entry);
  if (with_answers) body += solutions_html(entries);
  return formatted_by(
      page_file("page.html"),
      fmt::arg("title", is_alone ? title_of(entries[0]) : formatted("{} logic puzzles", games.size())),
      fmt::arg("common_styles", page_styles({"text.css", "boards.css"})),
      fmt::arg("screen_styles", page_styles({"colours.css", "controls.css", "layout.css", "marks.css"})),
      fmt::arg("print_styles", page_styles({"print.css"})), fmt::arg("body", body),
      fmt::arg("script", page_script()));
}

}  // namespace cluec
