#include "runtime/score/final_grid.h"

#include <algorithm>
#include <map>

namespace cluec::scoring {
namespace {

using Line = std::vector<NameId>;

/// The items that a sentence asserts, by the table's cells.
std::map<int, Line> cells_of(const Task& task, const Sentence& sentence) {
  std::map<int, Line> cells;
  for (const Clause& clause : sentence.clauses) {
    for (const NameId id : clause.names) {
      if (id == everyone_else || task.names[id].columns.empty() || clause.is_denied || clause.is_hedged)
        continue;
      cells[clause.cell].push_back(id);
    }
  }
  return cells;
}

Line line_of(const Task& task, const Sentence& sentence) {
  Line line;
  for (const auto& [cell, names] : cells_of(task, sentence))
    line.insert(line.end(), names.begin(), names.end());
  return line;
}

bool is_in_column(const Task& task, NameId id, int column) {
  return std::ranges::count(task.names[id].columns, column) > 0;
}

bool spans_columns(const Task& task, const Line& line) {
  return std::ranges::any_of(
      line, [&](NameId id) { return !is_in_column(task, id, task.names[line[0]].columns[0]); });
}

/// A line for each row of the grid. In a table that has a category on each line, those are its columns.
std::vector<Line> lines_of(const Task& task, std::span<const Sentence> block) {
  std::vector<Line> lines;
  for (const Sentence& sentence : block) lines.push_back(line_of(task, sentence));
  const auto mixed_lines =
      std::ranges::count_if(lines, [&](const Line& line) { return spans_columns(task, line); });
  if (!block[0].is_table_row || mixed_lines * 2 > std::ssize(lines)) return lines;
  std::map<int, Line> columns;
  for (const Sentence& sentence : block) {
    for (const auto& [cell, names] : cells_of(task, sentence))
      columns[cell].insert(columns[cell].end(), names.begin(), names.end());
  }
  lines.clear();
  for (auto& [cell, names] : columns) lines.push_back(std::move(names));
  return lines;
}

/// A name that two columns share goes to the first that has none yet.
Reading row_of(const Task& task, const Line& line) {
  Reading row(task.headings.size());
  std::vector<int> clashes;
  for (const NameId id : line) {
    const std::vector<int>& columns = task.names[id].columns;
    const auto free = std::ranges::find_if(columns, [&](int column) { return !row[column]; });
    if (free != columns.end()) row[*free] = id;
    if (free == columns.end() && row[columns[0]] != id) clashes.push_back(columns[0]);
  }
  for (const int column : clashes) row[column].reset();
  return row;
}

/// A column of the solution that repeats values, as that of a family may, is left alone.
void blank_repeated_items(const Task& task, std::vector<Reading>& rows) {
  for (std::size_t column = 1; column < task.headings.size(); ++column) {
    std::map<NameId, int> spare;
    for (const std::vector<NameId>& row : task.grid) ++spare[row[column]];
    if (spare.size() < task.grid.size()) continue;
    for (const Reading& row : rows) {
      if (const auto& name = row[column]) --spare[*name];
    }
    for (Reading& row : rows) {
      if (const auto name = row[column]; name && spare[*name] < 0) row[column].reset();
    }
  }
}

/// Lines go to their rows by the first column, or by their order if that is left out. Empty if a row is
/// given twice over.
std::vector<Reading> place_lines(const Task& task, const std::vector<Line>& lines) {
  std::vector<Reading> given;
  for (const Line& line : lines) {
    if (spans_columns(task, line)) given.push_back(row_of(task, line));
  }
  const bool by_order = std::ranges::none_of(given, [](const Reading& row) { return row[0].has_value(); });
  if (by_order && given.size() != task.grid.size()) return {};
  std::vector<Reading> rows(task.grid.size(), Reading(task.headings.size()));
  for (std::size_t i = 0; i < given.size(); ++i) {
    if (by_order) given[i][0] = task.grid[i][0];
    const auto home = std::ranges::find_if(task.grid, [&](const auto& row) { return given[i][0] == row[0]; });
    if (home == task.grid.end()) continue;
    Reading& row = rows[home - task.grid.begin()];
    if (row[0] && row != given[i]) return {};
    row = given[i];
  }
  blank_repeated_items(task, rows);
  return rows;
}

/// Outside a table, only a sentence that fills a whole row can be told from reasoning.
bool could_be_row(const Task& task, const Sentence& sentence) {
  if (sentence.is_table_row) return true;
  const Reading row = row_of(task, line_of(task, sentence));
  return !sentence.offers_alternative && std::ranges::count(row, std::optional<NameId>()) == 0;
}

/// The last run of sentences that could be a grid.
std::span<const Sentence> last_block(const Task& task, std::span<const Sentence> sentences) {
  for (std::size_t end = sentences.size(); end > 0;) {
    const bool is_table = sentences[end - 1].is_table_row;
    std::size_t start = end;
    while (start > 0 && sentences[start - 1].is_table_row == is_table &&
           could_be_row(task, sentences[start - 1])) {
      const Sentence& first = sentences[--start];
      if (first.follows_correction || first.follows_alternative ||
          (first.words_before > 0 && first.opens_paragraph))
        break;
    }
    if (end - start >= (is_table ? 2 : task.grid.size())) return sentences.subspan(start, end - start);
    end = std::min(start, end - 1);
  }
  return {};
}

bool disagree(const std::vector<Reading>& a, const std::vector<Reading>& b) {
  const auto agree = [](const auto& x, const auto& y) { return !x || !y || x == y; };
  return !a.empty() && !b.empty() && !std::ranges::equal(a, b, [&](const Reading& x, const Reading& y) {
    return std::ranges::equal(x, y, agree);
  });
}

/// Whether nothing picks this grid over another just before it: only an "or" parts them, or the table's
/// headings and a label such as "Option 2".
bool is_one_of_several(const Task& task, std::span<const Sentence> before, const Sentence& first,
                       const std::vector<Reading>& rows) {
  const std::span<const Sentence> other = last_block(task, before);
  if (other.empty() || first.follows_alternative) return !other.empty();
  std::size_t most_words = 2;
  for (const std::string& heading : task.headings) most_words += phrase_tokens(heading).size();
  return &other.back() == &before.back() && !first.follows_correction && !first.is_marked &&
         first.words_before <= most_words && disagree(rows, place_lines(task, lines_of(task, other)));
}

}  // namespace

std::optional<FinalGrid> find_final_grid(const Task& task, std::span<const Sentence> sentences) {
  if (task.headings.size() < 2) return std::nullopt;
  const std::span<const Sentence> block = last_block(task, sentences);
  if (block.empty()) return std::nullopt;
  const auto start = static_cast<std::size_t>(block.data() - sentences.data());
  FinalGrid grid{.start = start, .end = start + block.size()};
  grid.rows = place_lines(task, lines_of(task, block));
  if (block.back().is_withdrawn || is_one_of_several(task, sentences.first(start), block[0], grid.rows))
    grid.rows.clear();
  return grid;
}

}  // namespace cluec::scoring
