#include "runtime/report/text_table.h"

#include <algorithm>
#include <utility>

#include "grammar/text/text.h"

namespace cluec {
namespace {

constexpr int gutter = 2;

void append_row(std::string& text, const std::vector<std::string>& cells, const std::vector<int>& widths) {
  int padding = 0;
  for (std::size_t column = 0; column < cells.size(); ++column) {
    if (!cells[column].empty()) text.append(std::exchange(padding, 0), ' ').append(cells[column]);
    padding += widths[column] - display_width(cells[column]) + gutter;
  }
  text += '\n';
}

}  // namespace

std::string text_table(const std::vector<std::vector<std::string>>& rows) {
  std::vector<std::vector<std::string>> shown = rows;
  std::vector<int> widths;
  for (std::vector<std::string>& row : shown) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column) {
      row[column] = printable(row[column]);
      widths[column] = std::max(widths[column], display_width(row[column]));
    }
  }
  std::vector<std::string> rule;
  rule.reserve(widths.size());
  for (const int width : widths) rule.emplace_back(width, '-');

  std::string text;
  for (const std::vector<std::string>& row : shown) {
    append_row(text, row, widths);
    if (&row == &shown.front()) append_row(text, rule, widths);
  }
  return text;
}

}  // namespace cluec
