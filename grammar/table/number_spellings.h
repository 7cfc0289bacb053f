#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace cluec {

/// What the cells of a column show about its decimal mark.
struct MarkEvidence {
  bool point = false;
  bool comma = false;
  std::optional<std::size_t> doubtful_row;  // The first that is like `1,200`.

  void add(std::string_view cell, std::size_t row);
};

/// A cell like `€1.200,50` as `€1200.50`. Any other is left as it is.
std::string with_decimal_point(std::string_view cell);

/// Makes `4,50 €` into `€4,50`, `15 %` into `15%` and `1E+03` into `1000`. Any other cell is left as it is.
void respell_number(std::string& cell);

/// Makes `1 200` into `1200`. Plain spaces count only on request, since codes are written with them too.
void close_up_thousands(std::string& cell, bool plain_spaces_count);

}  // namespace cluec
