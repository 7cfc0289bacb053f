#include "runtime/score/score.h"

#include "runtime/score/final_answer.h"
#include "runtime/score/final_grid.h"
#include "runtime/score/plain_reply.h"

namespace cluec::scoring {
namespace {

Score scored(std::size_t right, std::size_t all, Json read) {
  return {right == all, static_cast<double>(right) / static_cast<double>(all), std::move(read)};
}

Score score_answer(const Task& task, const Reading& reading) {
  std::size_t right = 0;
  for (std::size_t part = 0; part < reading.size(); ++part)
    right += reading[part] == task.answer[part] ? 1 : 0;
  return scored(right, reading.size(), answer_text(task, reading));
}

/// The first column only names the rows, so it earns nothing.
Score score_grid(const Task& task, const std::vector<Reading>& rows) {
  std::size_t right = 0;
  Json grid = Json::array();
  for (std::size_t row = 0; row < rows.size(); ++row) {
    Json cells = Json::object({{task.headings[0], task.names[task.grid[row][0]].text}});
    for (std::size_t column = 1; column < task.headings.size(); ++column) {
      const std::optional<NameId>& name = rows[row][column];
      right += name == task.grid[row][column] ? 1 : 0;
      cells.append(task.headings[column], name ? Json(task.names[*name].text) : Json());
    }
    grid.push(std::move(cells));
  }
  return scored(right, rows.size() * (task.headings.size() - 1), Json::object({{"grid", std::move(grid)}}));
}

}  // namespace

// Where a reply has both, its answer counts in place of its grid if it is marked or comes later.
Score score_reply(const Task& task, std::string_view reply) {
  std::vector<Sentence> sentences = read_sentences(task, plain_reply(reply, task));
  const std::optional<FinalGrid> grid = find_final_grid(task, sentences);
  if (grid) {
    for (std::size_t i = grid->start; i < grid->end; ++i) sentences[i] = {};
  }
  const std::optional<FinalAnswer> answer = find_final_answer(task, sentences);
  const bool grid_counts = grid && (task.grid_is_whole || task.answer.empty());
  if (answer && (!grid_counts || answer->is_marked || answer->sentence >= grid->end))
    return answer->reading ? score_answer(task, *answer->reading) : Score();
  return grid_counts && !grid->rows.empty() ? score_grid(task, grid->rows) : Score();
}

}  // namespace cluec::scoring
