#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grammar/text/source.h"

namespace cluec {

/// A row of separated text, which goes on over several lines if a quoted cell does.
struct Record {
  Span span;
  std::vector<std::string> cells;  // Unquoted and trimmed, without the empty ones at the end.
  std::size_t width = 0;           // How many cells it has, empty ones included.
  std::optional<Span> bad_quote;   // A quote that is never closed, or that has text after it.
  bool has_open_quote = false;     // A cell ends inside quotes that another separator would have opened.
};

/// A row with more cells than this is cut short, and has the width max_record_width + 1.
inline constexpr std::size_t max_record_width = 1'000'000;

class RecordReader {
 public:
  RecordReader(std::string_view text, std::size_t offset, char separator)
      : text_(text), offset_(offset), separator_(separator) {}

  /// Reads the next row that has any text in it, and says whether there was one.
  bool read(Record& record);

 private:
  void read_any(Record& record);
  std::string read_cell(Record& record);
  std::string read_quoted_cell(Record& record);
  std::string_view read_to_separator();
  void skip_padding();

  std::string_view text_;
  std::size_t offset_;
  char separator_;
};

}  // namespace cluec
