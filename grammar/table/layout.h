#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "grammar/text/source.h"

namespace cluec {

/// Where a table lies in its file, and how its cells are separated.
struct TableLayout {
  char separator = ',';
  std::size_t begin = 0;  // Of its header.
  std::size_t end = 0;
  bool has_rule = false;             // A Markdown table has a line of dashes below its header.
  std::optional<Span> second_table;  // The first line of another one, further down in a Markdown file.
};

TableLayout detect_layout(std::string_view text);

}  // namespace cluec
