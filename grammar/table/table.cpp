#include "grammar/table/table.h"

#include <algorithm>
#include <utility>

#include "grammar/limits.h"
#include "grammar/table/layout.h"
#include "grammar/table/number_spellings.h"
#include "grammar/table/records.h"
#include "grammar/text/formatted.h"
#include "grammar/text/load.h"
#include "grammar/text/text.h"
#include "grammar/text/unicode.h"

namespace cluec {

class TableReader {
 public:
  explicit TableReader(const SourcePtr& source)
      : layout_(detect_layout(source->text())),
        records_(std::string_view(source->text()).substr(0, layout_.end), layout_.begin, layout_.separator) {
    table_.source_ = source;
  }

  Checked<Table> read() {
    if (read_header()) read_rows();
    if (diagnostics_.empty()) tidy_columns();
    if (!diagnostics_.empty()) return {std::nullopt, std::move(diagnostics_)};
    warn_of_doubts();
    return {std::move(table_), std::move(diagnostics_)};
  }

 private:
  static constexpr std::size_t most_errors = 10;

  bool refuse(std::optional<Span> span, std::string message, std::string help = "") {
    diagnostics_.push_back({Severity::error, table_.source_, span, std::move(message), std::move(help)});
    return false;
  }

  void warn(Span span, std::string message, std::string help) {
    diagnostics_.push_back({Severity::warning, table_.source_, span, std::move(message), std::move(help)});
  }

  /// A title that is as wide as the table looks just like a header with an empty row below it.
  bool header_stands_apart() const {
    if (table_.row_count() < 2 || layout_.has_rule) return false;
    const Span first = table_.row_span(0);
    return first.begin - table_.header_span_.end > 1 && table_.row_span(1).begin - first.end == 1;
  }

  void warn_of_doubts() {
    const std::string_view header = table_.source_->text(table_.header_span_);
    if (header_stands_apart()) {
      warn(table_.header_span_, "this line is read as the header, though an empty row sets it apart",
           "remove the line if it is a title, or else the empty row");
    } else if (header.starts_with("# ") && !header.starts_with("# of ")) {
      warn(table_.header_span_, "this line is read as the header, though it starts like a comment",
           "remove the line if it is a comment, or else put quotes round its first cell");
    }
    if (layout_.second_table)
      warn(*layout_.second_table, "only the first table of this file is read",
           "give each table its own file");
  }

  bool is_well_formed(const Record& record) {
    if (record.bad_quote) {
      return refuse(record.bad_quote, "this quote is not closed at the end of its cell",
                    "put quotes round the whole cell, and double any quote inside it");
    }
    if (record.width > max_record_width)
      return refuse(record.span, "this row is past the limit of 1,000,000 cells");
    return true;
  }

  bool read_header() {
    Record record;
    if (!records_.read(record))
      return refuse({}, "this table is empty", "it needs a header, then a row a line");
    if (!is_well_formed(record)) return false;
    table_.header_ = std::move(record.cells);
    table_.header_span_ = record.span;
    if (layout_.has_rule) records_.read(record);
    if (omits_heading_of_row_numbers()) table_.header_.insert(table_.header_.begin(), "");
    evidence_.resize(table_.header_.size());
    return true;
  }

  /// R's `write.table` quotes the number of each row, and writes no cell above them.
  bool omits_heading_of_row_numbers() const {
    Record first;
    return RecordReader(records_).read(first) && first.width == table_.header_.size() + 1 &&
           table_.source_->text(first.span).starts_with("\"1\"") &&
           table_.source_->text(table_.header_span_).starts_with('"');
  }

  void read_rows() {
    for (Record record; diagnostics_.size() < most_errors && records_.read(record);) {
      if (table_.row_count() == max_table_rows) {
        refuse(record.span, "this table is past the limit of 1,000,000 rows");
        return;
      }
      if (is_well_formed(record) && fits_header(record)) add_row(record);
    }
  }

  bool fits_header(const Record& record) {
    const std::size_t wanted = table_.header_.size();
    if (record.width >= wanted && record.cells.size() <= wanted) return true;
    // When no row fits, the fault is the header's, and one message is enough.
    if (table_.row_count() == 0 && std::exchange(misfit_width_, record.width) == record.width) return false;
    const bool is_short = record.width < wanted;
    return refuse(record.span,
                  formatted("this row has too {} cells: {}, where the header on line {} has {}",
                            is_short ? "few" : "many", is_short ? record.width : record.cells.size(),
                            table_.source_->line_at(table_.header_span_.begin), wanted),
                  is_short
                      ? "give every row a cell for each column, and remove any notes below the table"
                      : "name every column in the header, and put quotes round a cell like \"Smith, Jo\"");
  }

  void add_row(Record& record) {
    record.cells.resize(table_.header_.size());
    for (std::size_t column = 0; column < record.cells.size(); ++column) {
      respell_number(record.cells[column]);
      close_up_thousands(record.cells[column], layout_.separator == ';');
      evidence_[column].add(record.cells[column], table_.row_count());
      add_cell(table_, record.cells[column]);
    }
    table_.row_spans_.push_back(record.span);
  }

  static void add_cell(Table& table, std::string_view cell) {
    table.cells_ += cell;
    table.cell_starts_.push_back(table.cells_.size());
  }

  /// `1,200` follows its column, or else the rest of the table. With nothing to go by, it is as in a puzzle,
  /// except after semicolons, which are the habit of places that write decimal commas.
  bool has_decimal_commas(std::size_t column, const MarkEvidence& whole_table) {
    const MarkEvidence& own = evidence_[column];
    if (!own.doubtful_row) return own.comma;
    const MarkEvidence& guide = own.point || own.comma ? own : whole_table;
    if (guide.point != guide.comma) return guide.comma;
    if (!guide.comma && layout_.separator != ';') return false;
    return refuse(
        table_.row_span(*own.doubtful_row),
        formatted("`{}` can be read as thousands or as a decimal",
                  abridged(table_.cell(*own.doubtful_row, column))),
        "write thousands with no mark, as in 1200, and decimals with more or fewer than three places");
  }

  bool is_blank(std::size_t column) const {
    if (!table_.header_[column].empty()) return false;
    for (std::size_t row = 0; row < table_.row_count(); ++row) {
      if (!table_.cell(row, column).empty()) return false;
    }
    return true;
  }

  /// The rows may have been filtered or sorted since they were numbered.
  bool numbers_rows(std::size_t column) const {
    const std::string& heading = table_.header_[column];
    if (!heading.empty() && !heading.starts_with("Unnamed: 0")) return false;
    std::vector<std::string_view> numbers;
    for (std::size_t row = 0; row < table_.row_count(); ++row) {
      numbers.push_back(table_.cell(row, column));
      if (numbers.back().empty() || !std::ranges::all_of(numbers.back(), is_digit)) return false;
    }
    std::ranges::sort(numbers);
    return std::ranges::adjacent_find(numbers) == numbers.end();
  }

  void tidy_columns() {
    MarkEvidence whole_table;
    for (const MarkEvidence& column : evidence_) {
      whole_table.point |= column.point;
      whole_table.comma |= column.comma;
    }
    std::vector<KeptColumn> kept;
    for (std::size_t column = 0; column < evidence_.size() && diagnostics_.size() < most_errors; ++column) {
      if (!is_blank(column)) kept.push_back({column, has_decimal_commas(column, whole_table)});
    }
    // pandas adds another such column each time that a table is read and saved again.
    for (int times = 0; times < 3 && kept.size() > 1 && numbers_rows(kept[0].index); ++times) {
      table_.row_numbers_.resize(table_.row_count());
      for (std::size_t row = 0; row < table_.row_count(); ++row)
        table_.row_numbers_[row] = table_.cell(row, kept[0].index);
      kept.erase(kept.begin());
    }
    if (whole_table.comma || kept.size() < evidence_.size()) rewrite(kept);
  }

  struct KeptColumn {
    std::size_t index;
    bool decimal_commas;
  };

  void rewrite(const std::vector<KeptColumn>& columns) {
    Table tidy;
    for (std::size_t row = 0; row < table_.row_count(); ++row) {
      for (const KeptColumn& column : columns) {
        const std::string_view cell = table_.cell(row, column.index);
        add_cell(tidy, column.decimal_commas ? with_decimal_point(cell) : cell);
      }
    }
    for (const KeptColumn& column : columns) tidy.header_.push_back(std::move(table_.header_[column.index]));
    table_.header_ = std::move(tidy.header_);
    table_.cells_ = std::move(tidy.cells_);
    table_.cell_starts_ = std::move(tidy.cell_starts_);
  }

  TableLayout layout_;
  RecordReader records_;
  Table table_;
  std::vector<MarkEvidence> evidence_;
  std::size_t misfit_width_ = 0;
  Diagnostics diagnostics_;
};

std::string_view Table::cell(std::size_t row, std::size_t column) const {
  const std::size_t index = row * header_.size() + column;
  return std::string_view(cells_).substr(cell_starts_[index], cell_starts_[index + 1] - cell_starts_[index]);
}

Checked<Table> parse_table(const SourcePtr& source) {
  return TableReader(source).read();
}

Checked<Table> load_table(const std::string& path, const ReadFile& read) {
  Checked<SourcePtr> source = load_source(path, max_table_mebibytes, read);
  if (!source.value) return {std::nullopt, std::move(source.diagnostics)};
  Checked<Table> table = parse_table(*source.value);
  table.diagnostics.insert(table.diagnostics.begin(), source.diagnostics.begin(), source.diagnostics.end());
  return table;
}

}  // namespace cluec
