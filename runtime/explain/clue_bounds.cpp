#include "runtime/explain/clue_bounds.h"

#include <optional>
#include <utility>

namespace cluec {
namespace {

/// Whether a fact was known to hold, or known not to, before a place on the trail.
std::optional<bool> truth_before(const Worksheet& sheet, const Fact& fact, int before) {
  const int place = sheet.place(fact);
  if (place == Worksheet::none || place >= before) return std::nullopt;
  return sheet[place].fact.holds == fact.holds;
}

/// The fact that gives a leaf one of its values.
Fact leaf_fact(const Puzzle& puzzle, const ClueScope::Leaf& leaf, Int value) {
  if (!leaf.fact) return leaf.line.fact(puzzle, static_cast<int>(value), true);
  return value == 1 ? *leaf.fact : leaf.fact->negated();
}

Interval declared_bounds(const Puzzle& puzzle, const ClueScope::Leaf& leaf) {
  return {puzzle.formulas[leaf.node].low, puzzle.formulas[leaf.node].high};
}

/// Where an item that is left out goes in another category means nothing, so it is not narrowed.
bool is_readable(const Puzzle& puzzle, const ClueScope::Leaf& leaf) {
  return leaf.fact || !leaf.line.may_stay_empty(puzzle) || puzzle.formulas[leaf.node].op == Op::variable;
}

}  // namespace

ClueBounds::ClueBounds(const Puzzle& puzzle, ClueScope scope, NodeId formula, bool truth)
    : scope_(std::move(scope)),
      operand_numbers_(scope_.operand_numbers(puzzle.formulas)),
      root_(scope_.number_of(formula)),
      truth_(truth) {}

std::vector<Interval> ClueBounds::leaf_bounds(const Worksheet& sheet, int before) const {
  const Puzzle& puzzle = sheet.puzzle();
  std::vector<Interval> all;
  all.reserve(scope_.leaves.size() + scope_.inner.size());
  for (const ClueScope::Leaf& leaf : scope_.leaves) {
    Interval& bounds = all.emplace_back(declared_bounds(puzzle, leaf));
    if (!is_readable(puzzle, leaf)) continue;
    const auto is_out = [&](Int value) {
      return truth_before(sheet, leaf_fact(puzzle, leaf, value), before) == false;
    };
    while (!bounds.is_point() && is_out(bounds.low)) ++bounds.low;
    while (!bounds.is_point() && is_out(bounds.high)) --bounds.high;
  }
  return all;
}

bool ClueBounds::fits(const Worksheet& sheet, std::vector<Interval> bounds) const {
  const Formulas& formulas = sheet.puzzle().formulas;
  std::vector<Interval> operands;
  auto number = operand_numbers_.begin();
  for (const NodeId node : scope_.inner) {
    operands.resize(formulas[node].operand_count);
    for (Interval& operand : operands) operand = bounds[*number++];
    bounds.push_back(formulas[node].is_atom() ? Interval{formulas[node].low, formulas[node].high}
                                              : interval_of(formulas, node, operands));
  }
  return truth_ ? bounds[root_].high != 0 : bounds[root_].low == 0;
}

std::vector<Fact> ClueBounds::forced_marks(const Worksheet& sheet) const {
  std::vector<Fact> marks;
  std::vector<Interval> bounds = leaf_bounds(sheet, sheet.size());
  for (std::size_t i = 0; i < bounds.size(); ++i) {
    const Interval open = bounds[i];
    if (open.is_point() || !is_readable(sheet.puzzle(), scope_.leaves[i])) continue;
    for (Int value = open.low; value <= open.high; ++value) {
      const Fact fact = leaf_fact(sheet.puzzle(), scope_.leaves[i], value);
      bounds[i] = {value, value};
      if (sheet.is_open(fact) && !fits(sheet, bounds)) marks.push_back(fact.negated());
    }
    bounds[i] = open;
  }
  return marks;
}

std::vector<Fact> ClueBounds::reasons(const Worksheet& sheet, int before, const Fact* mark) const {
  const Puzzle& puzzle = sheet.puzzle();
  std::vector<Interval> bounds = leaf_bounds(sheet, before);
  std::vector<bool> is_supposed(bounds.size());
  for (std::size_t i = 0; mark != nullptr && i < bounds.size(); ++i) {
    for (Int value = bounds[i].low; is_readable(puzzle, scope_.leaves[i]) && value <= bounds[i].high;
         ++value) {
      if (leaf_fact(puzzle, scope_.leaves[i], value) != mark->negated()) continue;
      bounds[i] = {value, value};
      is_supposed[i] = true;
    }
  }
  std::vector<Fact> cells;
  for (std::size_t i = 0; i < bounds.size(); ++i) {
    if (is_supposed[i]) continue;
    const Interval declared = declared_bounds(puzzle, scope_.leaves[i]);
    for (Int Interval::*end : {&Interval::low, &Interval::high}) {
      const Int narrowed = std::exchange(bounds[i].*end, declared.*end);
      if (narrowed != declared.*end && fits(sheet, bounds)) bounds[i].*end = narrowed;
    }
    for (Int value = declared.low; value <= declared.high; ++value) {
      if (value < bounds[i].low || value > bounds[i].high)
        cells.push_back(leaf_fact(puzzle, scope_.leaves[i], value));
    }
  }
  return cells;
}

}  // namespace cluec
