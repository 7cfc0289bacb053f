#include "runtime/explain/ways.h"

#include <algorithm>

#include "compiler/evaluate.h"
#include "runtime/explain/worksheet.h"

namespace cluec {
namespace {

constexpr double max_tries = 120'000;

/// Roughly how many ways there are to fill a scope. Placing items in one category also settles which of
/// them share a row.
double tries_needed(const Puzzle& puzzle, const ClueScope& scope) {
  double tries = 1;
  std::vector<int> placed(puzzle.category_count() + 1);
  for (const Line& line : scope.lines) {
    tries *= line.length(puzzle);
    if (line.category != Line::of_unknown) ++placed[line.category];
  }
  for (int i = std::ranges::max(placed); i < std::ssize(scope.items); ++i) {
    tries *= std::min(i + 1, puzzle.rows());
  }
  return tries;
}

/// A `candidates` table, whose rows are its ways.
std::optional<Ways> listed_ways(const Puzzle& puzzle, const ClueScope& scope, NodeId formula) {
  const std::span<const NodeId> columns = puzzle.formulas.operands(formula);
  if (puzzle.formulas[formula].op != Op::member || !scope.items.empty()) return std::nullopt;
  std::vector<int> column_of(scope.lines.size(), Worksheet::none);
  for (int column = 0; column < std::ssize(columns); ++column) {
    if (puzzle.formulas[columns[column]].is_constant()) continue;
    const std::optional<Line> line = atom_line(puzzle, columns[column]);
    if (!line) return std::nullopt;
    column_of[std::ranges::find(scope.lines, *line) - scope.lines.begin()] = column;
  }
  const bool is_candidates = std::ranges::any_of(
      puzzle.candidate_tables, [&](const CandidateTable& table) { return table.formula == formula; });
  const TupleSet& tuples = puzzle.formulas.tuples(formula);
  if (!is_candidates || static_cast<double>(tuples.size()) > max_tries) return std::nullopt;
  Ways ways{.count = static_cast<int>(tuples.size())};
  for (int row = 0; row < ways.count; ++row) {
    for (const int column : column_of) ways.ticks.push_back(static_cast<int>(tuples[row][column]));
  }
  return ways;
}

/// Puts the items in rows, then ticks the lines, in every way, and evaluates the formula each time.
class WayFinder {
 public:
  WayFinder(const Puzzle& puzzle, const ClueScope& scope, NodeId formula, bool truth)
      : puzzle_(puzzle),
        scope_(scope),
        truth_(truth),
        rows_(scope.items.size()),
        ticks_(scope.lines.size()),
        occupants_(scope.items.size() * puzzle.category_count(), Worksheet::none),
        taken_(puzzle.category_count()) {
    for (const ItemId item : scope.items)
      taken_[puzzle.category_of(item)] |= only_value(puzzle.index_of(item));
    for (const Line& line : scope.lines) line_items_.push_back(item_number(line.subject));
    prepare_evaluation(formula);
  }

  Ways find() && {
    place_item(0, 0);
    return std::move(ways_);
  }

 private:
  /// How a leaf gets its value: a line's tick, whether that is at `second`, or whether two items share a row.
  struct Reading {
    enum class Kind { tick, spot, pair } kind;
    int first = 0;
    int second = 0;
    bool holds = true;
  };

  int item_number(ItemId item) const {
    return static_cast<int>(std::ranges::find(scope_.items, item) - scope_.items.begin());
  }

  int& occupant(int row, int category) { return occupants_[row * puzzle_.category_count() + category]; }

  Reading reading_of(const ClueScope::Leaf& leaf) const {
    if (!leaf.fact) {
      return {Reading::Kind::tick,
              static_cast<int>(std::ranges::find(scope_.lines, leaf.line) - scope_.lines.begin())};
    }
    const Fact& fact = *leaf.fact;
    if (const auto spot = scope_.spot_of(puzzle_, fact))
      return {Reading::Kind::spot, spot->line, spot->index, fact.holds};
    return {Reading::Kind::pair, item_number(fact.subject), item_number(fact.object), fact.holds};
  }

  /// The values are those of the leaves, then those of the inner nodes.
  int value_number(NodeId node) const {
    const auto inner = std::ranges::lower_bound(scope_.inner, node);
    if (inner != scope_.inner.end() && *inner == node) {
      return static_cast<int>(std::ssize(scope_.leaves) + (inner - scope_.inner.begin()));
    }
    return static_cast<int>(std::ranges::find(scope_.leaves, node, &ClueScope::Leaf::node) -
                            scope_.leaves.begin());
  }

  void prepare_evaluation(NodeId formula) {
    for (const ClueScope::Leaf& leaf : scope_.leaves) readings_.push_back(reading_of(leaf));
    for (const NodeId node : scope_.inner) {
      for (const NodeId operand : puzzle_.formulas.operands(node))
        operand_numbers_.push_back(value_number(operand));
    }
    operands_.resize(operand_numbers_.size());
    values_.resize(scope_.leaves.size() + scope_.inner.size());
    root_ = value_number(formula);
  }

  void place_item(int number, int rows_used) {
    if (number == std::ssize(rows_)) return tick_line(0);
    const ItemId item = scope_.items[number];
    for (int row = 0; row <= std::min(rows_used, puzzle_.rows() - 1); ++row) {
      int& place = occupant(row, puzzle_.category_of(item));
      if (place != Worksheet::none) continue;
      place = puzzle_.index_of(item);
      rows_[number] = row;
      place_item(number + 1, std::max(rows_used, row + 1));
      place = Worksheet::none;
    }
  }

  void tick_line(int number) {
    if (number == std::ssize(ticks_)) return keep_if_it_fits();
    const Line& line = scope_.lines[number];
    const auto tick_at = [&](int index) {
      ticks_[number] = index;
      tick_line(number + 1);
    };
    if (line.category == Line::of_unknown) return for_each_value(first_values(line.length(puzzle_)), tick_at);
    int& place = occupant(rows_[line_items_[number]], line.category);
    if (place != Worksheet::none) return tick_at(place);
    for_each_value(first_values(puzzle_.rows()) & ~taken_[line.category], [&](int index) {
      place = index;
      taken_[line.category] ^= only_value(index);
      tick_at(index);
      taken_[line.category] ^= only_value(index);
    });
    place = Worksheet::none;
  }

  int read(const Reading& reading) const {
    if (reading.kind == Reading::Kind::tick) return ticks_[reading.first];
    const bool ticked = reading.kind == Reading::Kind::spot ? ticks_[reading.first] == reading.second
                                                            : rows_[reading.first] == rows_[reading.second];
    return ticked == reading.holds ? 1 : 0;
  }

  bool evaluate() {
    std::size_t next = 0;
    for (const Reading& reading : readings_) values_[next++] = read(reading);
    std::size_t first = 0;
    for (const NodeId node : scope_.inner) {
      const std::size_t count = puzzle_.formulas[node].operand_count;
      for (std::size_t i = first; i < first + count; ++i) operands_[i] = values_[operand_numbers_[i]];
      values_[next++] = apply(puzzle_.formulas, node, std::span(operands_).subspan(first, count));
      first += count;
    }
    return values_[root_] != 0;
  }

  void keep_if_it_fits() {
    if (evaluate() != truth_) return;
    ++ways_.count;
    ways_.rows.insert(ways_.rows.end(), rows_.begin(), rows_.end());
    ways_.ticks.insert(ways_.ticks.end(), ticks_.begin(), ticks_.end());
  }

  const Puzzle& puzzle_;
  const ClueScope& scope_;
  bool truth_;
  std::vector<int> line_items_;  // For each line, its subject's place in the scope's items.
  std::vector<Reading> readings_;
  std::vector<int> operand_numbers_;
  int root_ = 0;

  std::vector<int> rows_;
  std::vector<int> ticks_;
  std::vector<int> occupants_;    // The index of each category's item in each row, where it is settled.
  std::vector<ValueMask> taken_;  // For each category, the items that have a row.
  std::vector<Int> values_;
  std::vector<Int> operands_;
  Ways ways_;
};

}  // namespace

std::optional<Ways> list_ways(const Puzzle& puzzle, const ClueScope& scope, NodeId formula, bool truth) {
  if (truth) {
    if (std::optional<Ways> ways = listed_ways(puzzle, scope, formula)) return ways;
  }
  if (tries_needed(puzzle, scope) > max_tries) return std::nullopt;
  return WayFinder(puzzle, scope, formula, truth).find();
}

}  // namespace cluec
