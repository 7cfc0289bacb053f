#include "runtime/explain/ways.h"

#include <algorithm>

#include "compiler/evaluate.h"
#include "runtime/explain/worksheet.h"

namespace cluec {
namespace {

constexpr double max_tries = 120'000;
/// Tries times the size of the formula. Only counts and sums over a family come near it.
constexpr double max_work = 3'000'000;

/// Roughly how many ways there are to fill a scope. Placing items in one category also settles which of
/// them share a row.
double tries_needed(const Puzzle& puzzle, const ClueScope& scope) {
  double tries = 1;
  std::vector<int> placed(puzzle.category_count() + 1);
  for (const Line& line : scope.lines) {
    tries *= line.length(puzzle);
    if (line.category != Line::of_unknown) ++placed[line.category];
  }
  for (const ItemId item : scope.items) tries *= puzzle.may_be_left_out(item) ? 1.5 : 1;
  for (int i = std::ranges::max(placed); i < std::ssize(scope.items); ++i) {
    tries *= std::min(i + 1, puzzle.rows());
  }
  return tries;
}

/// A table over different unknowns, such as `candidates`, whose rows are its ways.
std::optional<Ways> listed_ways(const Puzzle& puzzle, const ClueScope& scope, NodeId formula) {
  const std::span<const NodeId> columns = puzzle.formulas.operands(formula);
  if (puzzle.formulas[formula].op != Op::member || !scope.items.empty()) return std::nullopt;
  std::vector<int> column_of(scope.lines.size(), Worksheet::none);
  for (int column = 0; column < std::ssize(columns); ++column) {
    const Node& node = puzzle.formulas[columns[column]];
    if (node.is_constant()) continue;
    const std::optional<Line> line = atom_line(puzzle, columns[column]);
    const auto found = line ? std::ranges::find(scope.lines, *line) : scope.lines.end();
    if (found == scope.lines.end() || column_of[found - scope.lines.begin()] != Worksheet::none)
      return std::nullopt;
    column_of[found - scope.lines.begin()] = column;
  }
  const TupleSet& tuples = puzzle.formulas.tuples(formula);
  if (static_cast<double>(tuples.size()) > max_tries) return std::nullopt;
  Ways ways;
  for (std::size_t row = 0; row < tuples.size(); ++row) {
    const auto is_possible = [&](const Int& value) {
      const Node& column = puzzle.formulas[columns[&value - tuples[row].data()]];
      return value >= column.low && value <= column.high;
    };
    if (!std::ranges::all_of(tuples[row], is_possible)) continue;
    ++ways.count;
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
  /// How a leaf gets its value: the place of a line's tick, which is at most `second`; whether that tick is
  /// at `second`; whether two items share a row; or whether an item is used.
  struct Reading {
    enum class Kind { tick, spot, pair, used } kind;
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
              static_cast<int>(std::ranges::find(scope_.lines, leaf.line) - scope_.lines.begin()),
              static_cast<int>(puzzle_.formulas[leaf.node].high)};
    }
    const Fact& fact = *leaf.fact;
    if (fact.kind == Fact::Kind::used) return {Reading::Kind::used, item_number(fact.subject), 0, fact.holds};
    if (const auto spot = scope_.spot_of(puzzle_, fact))
      return {Reading::Kind::spot, spot->line, spot->index, fact.holds};
    return {Reading::Kind::pair, item_number(fact.subject), item_number(fact.object), fact.holds};
  }

  void prepare_evaluation(NodeId formula) {
    for (const ClueScope::Leaf& leaf : scope_.leaves) readings_.push_back(reading_of(leaf));
    operand_numbers_ = scope_.operand_numbers(puzzle_.formulas);
    operands_.resize(operand_numbers_.size());
    values_.resize(scope_.leaves.size() + scope_.inner.size());
    root_ = scope_.number_of(formula);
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
    if (!puzzle_.may_be_left_out(item)) return;
    rows_[number] = -1 - number;
    place_item(number + 1, rows_used);
  }

  void tick_line(int number) {
    if (number == std::ssize(ticks_)) return keep_if_it_fits();
    const Line& line = scope_.lines[number];
    const auto tick_at = [&](int index) {
      ticks_[number] = index;
      tick_line(number + 1);
    };
    if (line.category == Line::of_unknown) return for_each_value(first_values(line.length(puzzle_)), tick_at);
    if (rows_[line_items_[number]] < 0) return tick_at(line.length(puzzle_));
    int& place = occupant(rows_[line_items_[number]], line.category);
    if (place != Worksheet::none) return tick_at(place);
    for_each_value(first_values(line.length(puzzle_)) & ~taken_[line.category], [&](int index) {
      place = index;
      taken_[line.category] ^= only_value(index);
      tick_at(index);
      taken_[line.category] ^= only_value(index);
    });
    place = Worksheet::none;
  }

  int read(const Reading& reading) const {
    const auto truth = [&](bool ticked) { return ticked == reading.holds ? 1 : 0; };
    switch (reading.kind) {
      case Reading::Kind::spot: return truth(ticks_[reading.first] == reading.second);
      case Reading::Kind::pair: return truth(rows_[reading.first] == rows_[reading.second]);
      case Reading::Kind::used: return truth(rows_[reading.first] >= 0);
      case Reading::Kind::tick: break;
    }
    return std::min(ticks_[reading.first], reading.second);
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
  const double tries = tries_needed(puzzle, scope);
  const double work = tries * static_cast<double>(scope.leaves.size() + scope.inner.size());
  if (tries > max_tries || (work > max_work && !is_plain_grid(puzzle))) return std::nullopt;
  return WayFinder(puzzle, scope, formula, truth).find();
}

}  // namespace cluec
