#include "runtime/studio/engine/views.h"

#include "runtime/report/prose/prose.h"

namespace cluec::studio {

std::string meaning_of(const Puzzle& puzzle, Statement statement) {
  statement.wording.clear();
  return statement_prose(puzzle, statement);
}

std::string meaning_of(const Puzzle& puzzle, Ask ask) {
  ask.wording.clear();
  return question_prose(puzzle, ask);
}

Json findings_json(const Puzzle& puzzle, const SolutionLayout& layout, const std::vector<Answer>& answers) {
  Json tables = Json::array();
  if (!layout.grid.empty()) tables.push(layout.grid_rows());
  for (const SolutionLayout::Table& table : layout.tables) tables.push(table.rows);

  Json values = Json::array();
  for (const auto& [name, value] : layout.list) values.push(std::vector{name, value});
  Json left_out = Json::array();
  for (const auto& [pool, items] : layout.left_out) left_out.push(items);

  Json questions = Json::array();
  for (std::size_t index = 0; index < answers.size(); ++index) {
    const Ask& ask = puzzle.asks[index];
    const Answer& found = answers[index];
    questions.push(
        Json::object({{"question", question_prose(puzzle, ask)},
                      {"answer", found.settled() ? answer_prose(puzzle, ask, found.possible[0]) : Json()}}));
  }
  return Json::object(
      {{"tables", tables}, {"values", values}, {"leftOut", left_out}, {"questions", questions}});
}

}  // namespace cluec::studio
