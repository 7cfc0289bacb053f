#include "runtime/report/html/solutions.h"

#include <algorithm>

#include "grammar/text/formatted.h"
#include "runtime/report/explanation/outline.h"
#include "runtime/report/html/data.h"
#include "runtime/report/html/markup.h"

namespace cluec {
namespace {

std::string grid_html(const Puzzle& puzzle, const Solution& solution) {
  if (puzzle.categories.empty()) return "";
  std::string head;
  std::vector<std::string> rows(puzzle.rows());
  for (int category = 0; category < puzzle.category_count(); ++category) {
    const auto add = [&](std::string& row, std::string_view tag, const std::string& text) {
      row.insert(category == puzzle.anchor() ? 0 : row.size(), html_elements(tag, {text}));
    };
    add(head, "th", puzzle.categories[category].name);
    for (int row = 0; row < puzzle.rows(); ++row) {
      add(rows[row], "td", puzzle.item(puzzle.item_in_row(solution, category, row)).name);
    }
  }
  return formatted(
      "<div class=\"scroller\"><table>\n<thead><tr>{}</tr></thead>\n<tr>{}</tr>\n</table></div>\n", head,
      joined(rows, "</tr>\n<tr>"));
}

std::string result_html(const std::string& label, const std::string& value) {
  return formatted("<p>{} <b>{}</b></p>\n", escape_html(label), escape_html(value));
}

/// Those that are asked for are left to the answers.
std::string unknowns_html(const Puzzle& puzzle, const Solution& solution) {
  std::string html;
  for (int index = 0; index < static_cast<int>(puzzle.unknowns.size()); ++index) {
    const auto asks_it = [&](const Quantity& ask) {
      return ask.term.kind == Term::Kind::unknown && ask.term.index == index;
    };
    if (std::ranges::any_of(puzzle.asks, asks_it)) continue;
    const Unknown& unknown = puzzle.unknowns[index];
    html +=
        result_html(unknown.name + ":", unknown.values->at(solution[puzzle.variable_of_unknown(index)]).name);
  }
  return html;
}

}  // namespace

std::string solution_page_html(const Playable& game) {
  std::string html;
  if (game.solved.status == Status::unique) {
    html = grid_html(game.puzzle, game.solved.solutions[0]) +
           unknowns_html(game.puzzle, game.solved.solutions[0]);
  }
  for (const auto& [question, answer] : answered_questions(game)) html += result_html(question, answer);
  std::vector<std::string> steps;
  for (const Paragraph& paragraph : outline(game.puzzle, game.explanation)) {
    for (const Passage& passage : paragraph) steps.push_back(passage.text);
  }
  return html + "<ol>\n" + html_elements("li", steps) + "</ol>\n";
}

}  // namespace cluec
