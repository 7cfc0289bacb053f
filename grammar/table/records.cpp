#include "grammar/table/records.h"

#include <algorithm>
#include <map>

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
};

RowShape shape_of(const Record& record) {
  RowShape shape{.span = record.span, .width = record.bad_quote ? 0 : record.width};
  shape.is_comment = record.cells[0].starts_with("# ");
  shape.has_last_cell = record.cells.size() == record.width;
  for (const std::string& cell : record.cells) {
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
    rows.push_back(shape_of(record));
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
  const std::vector<RowShape> rows = sample_rows(text, offset, separator);
  const std::size_t width = usual_width(rows).width;
  const std::size_t titles = width > 1 ? count_titles(text, rows, width) : 0;
  if (titles == 0) return {separator, offset};
  // One column of numbers with decimal commas looks like a title above two columns.
  if (separator == ',' && titles == 1 && width == 2 && rows[1].all_digits) return {';', offset};
  return {separator, rows[titles].span.begin};
}

}  // namespace

bool RecordReader::read(Record& record) {
  while (offset_ < text_.size()) {
    read_any(record);
    if (!record.cells.empty()) return true;
  }
  return false;
}

void RecordReader::read_any(Record& record) {
  record.span.begin = offset_;
  record.cells.clear();
  record.width = 0;
  record.bad_quote.reset();
  do {
    std::string cell = read_cell(record);
    if (record.width <= max_record_width && (!cell.empty() || record.bad_quote)) {
      record.cells.resize(record.width);
      record.cells.push_back(std::move(cell));
    }
    record.width = std::min(record.width, max_record_width) + 1;
    record.span.end = offset_;
  } while (offset_ < text_.size() && text_[offset_++] == separator_);
}

std::string RecordReader::read_cell(Record& record) {
  skip_padding();
  if (offset_ < text_.size() && text_[offset_] == '"') return read_quoted_cell(record);
  std::string_view cell = trim_spaces(read_to_separator());
  if (cell.starts_with("“") && cell.ends_with("”")) cell = trim_spaces(cell.substr(3, cell.size() - 6));
  return std::string(cell);
}

std::string RecordReader::read_quoted_cell(Record& record) {
  const auto opening = static_cast<std::uint32_t>(offset_);
  std::string cell;
  bool closed = false;
  while (!closed && ++offset_ < text_.size()) {
    const char byte = text_[offset_];
    closed = byte == '"' && text_.substr(++offset_, 1) != "\"";
    if (!closed) cell += byte == '\n' ? ' ' : byte;
  }
  const bool has_more = !trim_spaces(read_to_separator()).empty();
  if ((!closed || has_more) && !record.bad_quote) record.bad_quote = Span{opening, opening + 1};
  return std::string(trim_spaces(cell));
}

std::string_view RecordReader::read_to_separator() {
  const std::size_t begin = offset_;
  while (offset_ < text_.size() && text_[offset_] != separator_ && text_[offset_] != '\n') ++offset_;
  return text_.substr(begin, offset_ - begin);
}

void RecordReader::skip_padding() {
  for (Character next;
       is_space((next = character_at(text_, offset_)).code) && text_[offset_] != separator_;) {
    offset_ += next.length;
  }
}

TableLayout detect_layout(std::string_view text) {
  // Excel reads a first line such as `sep=;` as naming the separator.
  if (text.starts_with("sep=") && text.size() > 5 && text[5] == '\n') return layout_with(text, 6, text[4]);
  // Commas are last, since they are the likeliest to be part of the text.
  char best = ',';
  int most_rows = 0;
  for (const char separator : {'\t', ';', ','}) {
    const std::vector<RowShape> rows = sample_rows(text, 0, separator);
    const int agreeing = usual_width(rows).rows;
    if (agreeing > most_rows && (agreeing > 1 || rows[0].width > 1)) {
      best = separator;
      most_rows = agreeing;
    }
  }
  return layout_with(text, 0, best);
}

}  // namespace cluec
