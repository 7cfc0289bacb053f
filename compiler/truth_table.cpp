#include "compiler/truth_table.h"

#include <algorithm>

#include "compiler/column_evaluator.h"

namespace cluec {

std::optional<TruthTable> tabulate(const Formulas& formulas, NodeId statement, int max_values) {
  const FewAtoms& atoms = formulas[statement].atoms;
  if (!atoms.complete()) return std::nullopt;
  TruthTable table{.atoms = {atoms.list().begin(), atoms.list().end()}};
  for (int i = 0; i < atoms.count; ++i) {
    if (formulas[atoms.ids[i]].high >= max_values) return std::nullopt;
    table.sizes[i] = static_cast<int>(formulas[atoms.ids[i]].high) + 1;
  }
  table.cells.resize(table.sizes[0] * table.sizes[1] * table.sizes[2]);

  constexpr std::size_t max_batch = 256;
  const std::size_t batch = std::min(table.cells.size(), max_batch);
  ColumnEvaluator evaluator(formulas, statement, batch, true);
  std::array<std::int64_t*, FewAtoms::capacity> columns{};
  for (int i = 0; i < atoms.count; ++i) columns[i] = evaluator.input(atoms.ids[i]);
  std::array<int, FewAtoms::capacity> values{};
  for (std::size_t first = 0; first < table.cells.size(); first += batch) {
    const std::size_t count = std::min(batch, table.cells.size() - first);
    for (std::size_t cell = 0; cell < count; ++cell) {
      for (int i = 0; i < atoms.count; ++i) columns[i][cell] = values[i];
      for (int i = atoms.count - 1; i >= 0 && ++values[i] == table.sizes[i]; --i) values[i] = 0;
    }
    std::ranges::copy(evaluator.run(count), &table.cells[first]);
  }
  return table;
}

}  // namespace cluec
