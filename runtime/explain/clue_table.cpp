#include "runtime/explain/clue_table.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "compiler/truth_table.h"
#include "grammar/limits.h"
#include "runtime/explain/clue_scope.h"
#include "runtime/explain/short_lists.h"
#include "runtime/explain/ways.h"

namespace cluec {
namespace {

constexpr int word_bits = 64;
constexpr std::size_t max_alternatives = 6;

WaySet all_ways(int count) {
  WaySet ways(count / word_bits + 1, ~std::uint64_t{0});
  ways.back() = (std::uint64_t{1} << count % word_bits) - 1;
  return ways;
}

/// Returns the number of the first new cell.
std::size_t add_cells(ClueTable& table, const std::vector<Fact>& cells) {
  table.cells.insert(table.cells.end(), cells.begin(), cells.end());
  table.ticked.resize(table.cells.size() * table.ways.size());
  return table.cells.size() - cells.size();
}

void set_ticked(ClueTable& table, std::size_t cell, int way) {
  table.ticked[cell * table.ways.size() + way / word_bits] |= std::uint64_t{1} << way % word_bits;
}

std::vector<Fact> cells_of(const Puzzle& puzzle, Line line) {
  std::vector<Fact> cells(line.length(puzzle));
  for (int index = 0; index < std::ssize(cells); ++index) cells[index] = line.fact(puzzle, index, true);
  return cells;
}

void add_lines(ClueTable& table, const Puzzle& puzzle, const ClueScope& scope, const Ways& ways) {
  for (std::size_t i = 0; i < scope.lines.size(); ++i) {
    const std::vector<Fact> cells = cells_of(puzzle, scope.lines[i]);
    const std::size_t first = add_cells(table, cells);
    for (int way = 0; way < ways.count; ++way) {
      const std::size_t tick = ways.ticks[way * scope.lines.size() + i];
      if (tick < cells.size()) set_ticked(table, first + tick, way);
    }
  }
}

void add_uses(ClueTable& table, const Puzzle& puzzle, const ClueScope& scope, const Ways& ways) {
  for (std::size_t i = 0; i < scope.items.size(); ++i) {
    if (!puzzle.may_be_left_out(scope.items[i])) continue;
    const std::size_t cell = add_cells(table, {Fact::used(scope.items[i], true)});
    for (int way = 0; way < ways.count; ++way) {
      if (ways.rows[way * scope.items.size() + i] >= 0) set_ticked(table, cell, way);
    }
  }
}

void add_pairs(ClueTable& table, const Puzzle& puzzle, const ClueScope& scope, const Ways& ways) {
  const std::size_t count = scope.items.size();
  for (std::size_t i = 0; i < count; ++i) {
    for (std::size_t j = i + 1; j < count; ++j) {
      const Fact fact = Fact::cell(scope.items[i], scope.items[j], true);
      if (puzzle.category_of(fact.subject) == puzzle.category_of(fact.object) || scope.spot_of(puzzle, fact))
        continue;
      const std::size_t cell = add_cells(table, {fact});
      for (int way = 0; way < ways.count; ++way) {
        if (ways.rows[way * count + i] == ways.rows[way * count + j]) set_ticked(table, cell, way);
      }
    }
  }
}

/// The items that some way matches with this one, if every way matches it with one of them.
std::vector<ItemId> alternatives_of(const ClueTable& table, ItemId item) {
  std::vector<ItemId> alternatives;
  WaySet unmatched = table.ways;
  for (std::size_t cell = 0; cell < table.cells.size(); ++cell) {
    if (!table.cells[cell].mentions(item) || !table.allows(table.ways, cell, true)) continue;
    table.narrow(unmatched, cell, false);
    alternatives.push_back(table.cells[cell].other_than(item));
  }
  if (!is_empty(unmatched)) return {};
  sort_and_drop_repeats(alternatives);
  return alternatives;
}

void add_choices(ClueTable& table, const Puzzle& puzzle, const ClueScope& scope) {
  std::vector<ItemId> items;
  for (const Fact& cell : table.cells) {
    if (cell.is_cell()) items.insert(items.end(), {cell.subject, cell.object});
  }
  sort_and_drop_repeats(items);
  for (const ItemId item : items) {
    // An item's own line already lists its alternatives.
    const auto is_own = [&](Line line) { return line.subject == item && line.category != Line::of_unknown; };
    if (std::ranges::any_of(scope.lines, is_own)) continue;
    std::vector<ItemId> alternatives = alternatives_of(table, item);
    if (alternatives.empty() || alternatives.size() > max_alternatives) continue;
    if (puzzle.category_of(alternatives.front()) == puzzle.category_of(alternatives.back())) continue;
    table.choices.push_back({item, std::move(alternatives)});
  }
}

std::optional<ClueTable> table_of_ways(const Puzzle& puzzle, const ClueScope& scope, NodeId formula,
                                       bool truth) {
  const std::optional<Ways> ways = list_ways(puzzle, scope, formula, truth);
  if (!ways) return std::nullopt;
  ClueTable table{.ways = all_ways(ways->count)};
  add_lines(table, puzzle, scope, *ways);
  add_pairs(table, puzzle, scope, *ways);
  add_uses(table, puzzle, scope, *ways);
  add_choices(table, puzzle, scope);
  return table;
}

std::optional<ClueTable> table_of_bounds(const Puzzle& puzzle, const ClueScope& scope, NodeId formula,
                                         bool truth) {
  constexpr std::size_t max_work = 100'000;  // Each reading takes a pass over the formula for each leaf.
  if (is_plain_grid(puzzle) || scope.leaves.size() * scope.inner.size() > max_work) return std::nullopt;
  ClueTable table{.bounds = ClueBounds(puzzle, scope, formula, truth)};
  for (const ClueScope::Leaf& leaf : scope.leaves) {
    const std::vector<Fact> cells = leaf.fact ? std::vector{*leaf.fact} : cells_of(puzzle, leaf.line);
    table.cells.insert(table.cells.end(), cells.begin(), cells.end());
  }
  return table;
}

/// The statements that must all have `truth` for the formula to have it.
std::span<const NodeId> parts_of(const Formulas& formulas, const NodeId& formula, bool truth) {
  if (formulas[formula].op == (truth ? Op::conjunction : Op::disjunction)) return formulas.operands(formula);
  return {&formula, 1};
}

/// The table, with its one way, of a formula that only lists ticks and crosses.
std::optional<ClueTable> table_of_facts(const Puzzle& puzzle, NodeId formula, bool truth) {
  ClueTable table{.ways = all_ways(1)};
  for (const NodeId part : parts_of(puzzle.formulas, formula, truth)) {
    const std::optional<Fact> fact = formula_fact(puzzle, part);
    if (!fact) return std::nullopt;
    const std::size_t cell = add_cells(table, {fact->holds ? *fact : fact->negated()});
    if (fact->holds == truth) set_ticked(table, cell, 0);
  }
  return table;
}

/// An unknown with too many values for a line still gets its tick from a clue that leaves it only one.
std::optional<ClueTable> table_of_one_value(const Puzzle& puzzle, NodeId formula, bool truth) {
  const FewAtoms& atoms = puzzle.formulas[formula].atoms;
  if (atoms.count != 1) return std::nullopt;
  const Node& atom = puzzle.formulas[atoms.list().front()];
  if (atom.op != Op::variable || puzzle.variables[atom.data].is_item()) return std::nullopt;
  const std::optional<TruthTable> values = tabulate(puzzle.formulas, formula, max_range_values);
  if (!values || std::ranges::count(values->cells, truth) != 1) return std::nullopt;
  const auto index = static_cast<int>(std::ranges::find(values->cells, truth) - values->cells.begin());
  ClueTable table{.ways = all_ways(1)};
  set_ticked(table, add_cells(table, {variable_fact(puzzle, atom.data, index)}), 0);
  return table;
}

/// A rule about many unknowns, such as one for every shelf, is easier to follow a part at a time.
bool reads_best_in_parts(const ClueScope& scope, std::size_t parts) {
  constexpr std::ptrdiff_t few_unknowns = 4;
  return parts > 2 && std::ranges::count(scope.lines, Line::of_unknown, &Line::category) > few_unknowns;
}

void collect_tables(const Puzzle& puzzle, NodeId formula, bool truth, const Context& context,
                    std::vector<ClueTable>& tables) {
  context.check_time();
  std::optional<ClueTable> table = table_of_facts(puzzle, formula, truth);
  if (table) return tables.push_back(std::move(*table));
  if (puzzle.formulas[formula].op == Op::negation)
    return collect_tables(puzzle, puzzle.formulas.operands(formula)[0], !truth, context, tables);
  const std::span<const NodeId> parts = parts_of(puzzle.formulas, formula, truth);
  const std::optional<ClueScope> scope = clue_scope(puzzle, formula);
  if (scope && !reads_best_in_parts(*scope, parts.size()))
    table = table_of_ways(puzzle, *scope, formula, truth);
  if (!table) table = table_of_one_value(puzzle, formula, truth);
  if (!table && scope && parts.size() == 1) table = table_of_bounds(puzzle, *scope, formula, truth);
  if (table) return tables.push_back(std::move(*table));
  if (parts.size() == 1) return;
  for (const NodeId part : parts) collect_tables(puzzle, part, truth, context, tables);
}

}  // namespace

bool is_empty(const WaySet& ways) {
  return std::ranges::all_of(ways, [](std::uint64_t word) { return word == 0; });
}

std::vector<ClueTable> clue_tables(const Puzzle& puzzle, NodeId formula, const Context& context) {
  std::vector<ClueTable> tables;
  collect_tables(puzzle, formula, true, context, tables);
  return tables;
}

}  // namespace cluec
