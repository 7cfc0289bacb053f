#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "grammar/diagnostic.h"

namespace cluec {

/// A table read from comma-, semicolon- or tab-separated text. Every row is as wide as the header.
class Table {
 public:
  const std::vector<std::string>& header() const;
  std::size_t row_count() const;
  /// Unquoted and trimmed, with a decimal comma read as a point.
  std::string_view cell(std::size_t row, std::size_t column) const;
  Span row_span(std::size_t row) const;
  const SourcePtr& source() const;
};

Checked<Table> parse_table(const SourcePtr& source);
Checked<Table> load_table(const std::string& path);

}  // namespace cluec
