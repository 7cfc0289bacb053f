#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "grammar/text/diagnostic.h"
#include "grammar/text/load.h"

namespace cluec {

/// A table read from separated text or from Markdown. Every row is as wide as the header.
class Table {
 public:
  const std::vector<std::string>& header() const { return header_; }
  std::size_t row_count() const { return row_spans_.size(); }
  /// Unquoted and trimmed, with a number spelt as in a puzzle.
  std::string_view cell(std::size_t row, std::size_t column) const;
  Span row_span(std::size_t row) const { return row_spans_[row]; }
  /// The unnamed first column in which pandas and R number the rows, or nothing. It is no part of the table.
  const std::vector<std::string>& row_numbers() const { return row_numbers_; }
  const SourcePtr& source() const { return source_; }

 private:
  friend class TableReader;

  SourcePtr source_;
  std::vector<std::string> header_;
  Span header_span_;
  std::vector<Span> row_spans_;
  std::vector<std::string> row_numbers_;
  std::string cells_;                          // The text of all cells, row by row.
  std::vector<std::uint32_t> cell_starts_{0};  // Offsets into it, with one more for the end.
};

/// Empty rows and columns, and a title above the header, are left out.
Checked<Table> parse_table(const SourcePtr& source);
Checked<Table> load_table(const std::string& path, const ReadFile& read = read_bytes);

}  // namespace cluec
