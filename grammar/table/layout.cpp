#include "grammar/table/layout.h"

#include <algorithm>
#include <map>
#include <span>

#include "grammar/literal.h"
#include "grammar/table/markdown.h"
#include "grammar/table/records.h"
#include "grammar/text/unicode.h"

namespace cluec {
namespace {

/// What the first rows of a table look like, with some separator.
struct RowShape {
  Span span;
  std::size_t width = 0;
  std::size_t filled = 0;
  bool all_digits = true;
  bool has_last_cell = false;
  bool is_comment = false;
  bool cuts_quotes = false;       // The separator cuts through a cell that another one would leave in quotes.
  bool is_spaced = false;         // A space follows its first separator.
  std::vector<bool> are_numbers;  // For each cell.
};

RowShape shape_of(const Record& record, std::string_view written, char separator) {
  RowShape shape{.span = record.span, .width = record.bad_quote ? 0 : record.width};
  const std::string_view first = trim_spaces(written);
  shape.is_comment = first.starts_with("# ") && !first.starts_with("# of ");
  shape.is_spaced = written.substr(written.find(separator) + 1).starts_with(' ');
  shape.cuts_quotes = record.has_open_quote;
  shape.has_last_cell = record.cells.size() == record.width;
  for (const std::string& cell : record.cells) {
    shape.are_numbers.push_back(leading_number(cell).has_value());
    shape.filled += cell.empty() ? 0 : 1;
    shape.all_digits &= cell.find_first_not_of("-0123456789") == std::string::npos;
  }
  return shape;
}

std::vector<RowShape> sample_rows(std::string_view text, std::size_t offset, char separator) {
  constexpr std::size_t most_rows = 200;
  constexpr std::size_t most_bytes = 1 << 20;
  RecordReader reader(text, offset, separator);
  std::vector<RowShape> rows;
  for (Record record; rows.size() < most_rows && reader.read(record);) {
    rows.push_back(
        shape_of(record, text.substr(record.span.begin, record.span.end - record.span.begin), separator));
    if (record.span.end > most_bytes && rows.size() > 2) break;
  }
  return rows;
}

struct Agreement {
  std::size_t width = 0;
  int rows = 0;
};

/// The width above one that most rows have, unless most have a single cell. Titles are not counted.
Agreement usual_width(const std::vector<RowShape>& rows) {
  std::map<std::size_t, int> counts;
  for (const RowShape& row : rows) {
    if (row.width > 1 || !counts.empty()) ++counts[row.width];
  }
  Agreement best;
  for (const auto& [width, count] : counts) {
    if (count > best.rows || (count == best.rows && best.width <= 1)) best = {width, count};
  }
  return best.width > 1 ? best : Agreement{};
}

/// A header may leave one column unnamed, such as a first one of row numbers.
bool could_be_header(const RowShape& row, std::size_t width) {
  return row.width == width && row.filled + 1 >= width && (row.filled > 1 || row.has_last_cell) &&
         !row.is_comment;
}

/// Whether the second row has a word where the third has a number, as a header does.
bool names_numbers(std::span<const RowShape> rows) {
  if (rows.size() < 3) return false;
  const std::size_t width = std::min(rows[1].are_numbers.size(), rows[2].are_numbers.size());
  for (std::size_t i = 0; i < width; ++i) {
    if (!rows[1].are_numbers[i] && rows[2].are_numbers[i]) return true;
  }
  return false;
}

/// `# legs,name` may be a header. A line that starts so and is as wide as the table is a comment only if the
/// rows below it say so.
void find_header_among_comments(std::span<RowShape> rows, std::size_t width) {
  for (; rows.size() > 1; rows = rows.subspan(1)) {
    if (!rows[0].is_comment) continue;
    const bool stands_apart = rows[1].span.begin - rows[0].span.end > 1;
    rows[0].is_comment = rows[0].width != width || rows[1].is_comment || stands_apart ||
                         rows[0].is_spaced != rows[1].is_spaced || names_numbers(rows);
  }
}

/// Rows of one cell are titles. So is one with a separator in it, if a blank row sets it off from the header.
std::size_t count_titles(std::string_view text, const std::vector<RowShape>& rows, std::size_t width) {
  std::size_t titles = 0;
  for (std::size_t i = 0; i + 1 < rows.size(); ++i) {
    const bool is_short = rows[i].filled < 2 || rows[i].is_comment;
    if (could_be_header(rows[i], width)) break;
    const auto gap = text.substr(rows[i].span.end, rows[i + 1].span.begin - rows[i].span.end);
    if ((is_short && titles == i) || gap.size() > 1) titles = i + 1;
  }
  const bool leaves_a_table = titles + 1 < rows.size() && rows[titles].filled > 1;
  return leaves_a_table ? titles : 0;
}

TableLayout layout_with(std::string_view text, std::size_t offset, char separator) {
  std::vector<RowShape> rows = sample_rows(text, offset, separator);
  const std::size_t width = usual_width(rows).width;
  find_header_among_comments(rows, width);
  const std::size_t titles = width > 1 ? count_titles(text, rows, width) : 0;
  if (titles == 0) return {separator, offset, text.size()};
  // One column of numbers with decimal commas looks like a title above two columns.
  if (separator == ',' && titles == 1 && width == 2 && rows[1].all_digits) return {';', offset, text.size()};
  return {separator, rows[titles].span.begin, text.size()};
}

char likeliest_separator(std::string_view text, std::size_t offset) {
  char best = ',';
  int most_rows = 0;
  // Commas are last, since they are the likeliest to be part of the text.
  for (const char separator : {'\t', ';', ','}) {
    std::vector<RowShape> rows = sample_rows(text, offset, separator);
    for (RowShape& row : rows) row.width = row.cuts_quotes ? 0 : row.width;
    const int agreeing = usual_width(rows).rows;
    if (agreeing > most_rows && (agreeing > 1 || rows[0].width > 1)) {
      best = separator;
      most_rows = agreeing;
    }
  }
  return best;
}

TableLayout separated_layout(std::string_view text, std::size_t offset) {
  // Excel reads a first line such as `sep=;` as naming the separator.
  const std::string_view start = text.substr(offset);
  if (start.starts_with("sep=") && start.size() > 5 && start[5] == '\n')
    return layout_with(text, offset + 6, start[4]);
  return layout_with(text, offset, likeliest_separator(text, offset));
}

}  // namespace

TableLayout detect_layout(std::string_view text) {
  const std::optional<MarkdownTable> found = find_markdown_table(text);
  if (!found) return separated_layout(text, 0);
  const Span span = found->span;
  TableLayout layout = found->has_bars ? TableLayout{'|', span.begin, span.end, true}
                                       : separated_layout(text.substr(0, span.end), span.begin);
  layout.second_table = found->next;
  return layout;
}

}  // namespace cluec
