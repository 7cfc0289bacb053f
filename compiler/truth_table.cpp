#include "compiler/truth_table.h"

#include <algorithm>

#include "compiler/column_evaluator.h"
#include "compiler/value_mask.h"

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

/// Spells the formula out as a tree, with each atom as its place among the atoms. It fails for a large one.
bool TableCache::add_to_shape(const Formulas& formulas, NodeId node, const FewAtoms& atoms) {
  constexpr std::size_t longest_shape = 2048;
  const auto add = [&](auto number) { shape_.append(reinterpret_cast<const char*>(&number), sizeof number); };
  const Node& own = formulas[node];
  if (own.op == Op::member || shape_.size() > longest_shape) return false;
  if (own.is_atom()) {
    const auto place = static_cast<int>(std::ranges::find(atoms.ids, node) - atoms.ids.begin());
    add(std::array{-1 - place, static_cast<int>(own.high)});
    return true;
  }
  add(std::array{static_cast<int>(own.op), own.operand_count});
  if (own.is_constant()) add(own.low);
  if (own.op == Op::sum || own.op == Op::lookup) {
    add(formulas.numbers(node).size());
    std::ranges::for_each(formulas.numbers(node), add);
  }
  return std::ranges::all_of(formulas.operands(node),
                             [&](NodeId operand) { return add_to_shape(formulas, operand, atoms); });
}

const TruthTable* TableCache::table_of(const Formulas& formulas, NodeId statement) {
  constexpr std::size_t most_cached_cells = 1 << 24;
  const FewAtoms& atoms = formulas[statement].atoms;
  const auto is_small = [&](NodeId atom) { return formulas[atom].high < mask_capacity; };
  if (!atoms.complete() || !std::ranges::all_of(atoms.list(), is_small)) return nullptr;
  shape_.clear();
  if (cached_cells_ > most_cached_cells || !add_to_shape(formulas, statement, atoms)) {
    return &uncached_.emplace(*tabulate(formulas, statement));
  }
  const auto [entry, is_new] = by_shape_.try_emplace(shape_);
  TruthTable& table = entry->second;
  if (is_new) {
    table = *tabulate(formulas, statement);
    cached_cells_ += table.cells.size() + shape_.size();
  }
  table.atoms.assign(atoms.list().begin(), atoms.list().end());
  return &table;
}

}  // namespace cluec
