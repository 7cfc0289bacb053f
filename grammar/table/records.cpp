#include "grammar/table/records.h"

#include <algorithm>

#include "grammar/text/unicode.h"

namespace cluec {
namespace {

/// As `name,"likes` does, which is what a semicolon makes of `name,"likes; dislikes"`.
bool opens_quotes(std::string_view cell) {
  const std::size_t quote = cell.rfind('"');
  if (quote == std::string_view::npos) return false;
  const std::string_view before = cell.substr(0, cell.substr(0, quote).find_last_not_of(' ') + 1);
  return before.ends_with(',') || before.ends_with(';') || before.ends_with('\t');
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
  record.has_open_quote = false;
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
  record.has_open_quote |= opens_quotes(cell);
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

}  // namespace cluec
