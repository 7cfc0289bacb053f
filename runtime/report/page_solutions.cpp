#include "runtime/report/page_solutions.h"

#include <fmt/core.h>

#include "runtime/report/explanation_report.h"
#include "runtime/report/page_data.h"
#include "runtime/report/page_markup.h"

namespace cluec {
namespace {

std::string grid_html(const Puzzle& puzzle, const Solution& solution) {
  if (puzzle.categories.empty()) return "";
  std::vector<std::string> texts;
  texts.reserve(puzzle.categories.size());
  for (const Category& category : puzzle.categories) texts.push_back(category.name);
  std::string html =
      "<div class=\"scroller\"><table>\n<thead><tr>" + html_elements("th", texts) + "</tr></thead>\n";
  for (int row = 0; row < puzzle.rows(); ++row) {
    for (int c = 0; c < puzzle.category_count(); ++c)
      texts[c] = puzzle.item(puzzle.item_in_row(solution, c, row)).name;
    html += "<tr>" + html_elements("td", texts) + "</tr>\n";
  }
  return html + "</table></div>\n";
}

std::string result_html(const std::string& label, const std::string& value) {
  return fmt::format("<p>{} <b>{}</b></p>\n", escape_html(label), escape_html(value));
}

std::string unknowns_html(const Puzzle& puzzle, const Solution& solution) {
  std::string html;
  int variable = puzzle.item_count();
  for (const Unknown& unknown : puzzle.unknowns) {
    html += result_html(unknown.name + ":", unknown.values->at(solution[variable++]).name);
  }
  return html.empty() ? "" : "<div>" + html + "</div>\n";
}

}  // namespace

std::string solution_page_html(const Playable& game) {
  std::string html;
  if (game.solved.status == Status::unique) {
    html = grid_html(game.puzzle, game.solved.solutions[0]) +
           unknowns_html(game.puzzle, game.solved.solutions[0]);
  }
  for (const auto& [question, answer] : answered_questions(game)) html += result_html(question, answer);
  return html + "<ol>\n" + html_elements("li", walkthrough(game.puzzle, game.explanation)) + "</ol>\n";
}

}  // namespace cluec
