#include "fuzzing.h"
#include "grammar/table/table.h"

namespace cluec {

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto source = decode_input(data, size);
  const auto table = source ? value_of(parse_table(*source)) : std::nullopt;
  if (!table) return 0;
  require(!table->header().empty(), "a table has a column");
  for (std::size_t row = 0; row < table->row_count(); ++row) {
    const std::string_view written = (*source)->text(table->row_span(row));
    for (std::size_t column = 0; column < table->header().size(); ++column) {
      require(table->cell(row, column).size() <= written.size() + 20,
              "a cell is no longer than its row, but for a written-out exponent");
    }
  }
  return 0;
}

}  // namespace cluec
