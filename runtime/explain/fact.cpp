#include "runtime/explain/fact.h"

#include <algorithm>
#include <utility>

#include "compiler/puzzle_terms.h"
#include "compiler/relation_table.h"
#include "compiler/truth_table.h"
#include "runtime/explain/column_sums.h"

namespace cluec {
namespace {

/// Crosses against a stretch of a range, as the values that they leave.
Term stretch_term(const Puzzle& puzzle, const Fact& fact) {
  const Unknown& unknown = puzzle.unknowns[fact.subject];
  const auto compared = [&](Comparison comparison, int index) {
    return comparison_term(member_term(puzzle, fact.subject), comparison,
                           unknown_value_term(puzzle, fact.subject, index));
  };
  const int end = fact.object + fact.count;
  if (fact.object == 0) return compared(Comparison::greater, end - 1);
  if (end == unknown.values->size()) return compared(Comparison::less, fact.object);
  return compound_term(Term::Kind::disjunction,
                       {compared(Comparison::less, fact.object), compared(Comparison::greater, end - 1)});
}

Term affirmed_if(bool holds, Term statement) {
  return holds ? statement : compound_term(Term::Kind::negation, {std::move(statement)});
}

/// The item whose row a node is.
std::optional<ItemId> row_owner(const Puzzle& puzzle, NodeId id) {
  const Node& node = puzzle.formulas[id];
  if (node.op == Op::variable && puzzle.variables[node.data].is_item())
    return puzzle.variables[node.data].index;
  if (node.is_constant() && node.low >= 0 && node.low < puzzle.rows())
    return puzzle.item_id(puzzle.anchor(), static_cast<int>(node.low));
  return std::nullopt;
}

/// The same for the row that place_of_row looks up, which it caps for an item that may be left out.
std::optional<ItemId> capped_row_owner(const Puzzle& puzzle, NodeId id) {
  const Formulas& formulas = puzzle.formulas;
  if (formulas[id].op != Op::choice) return row_owner(puzzle, id);
  const std::span<const NodeId> choice = formulas.operands(id);
  const bool is_minimum = formulas[choice[0]].op == Op::at_most &&
                          std::ranges::equal(formulas.operands(choice[0]), choice.subspan(1));
  const bool is_capped = formulas[choice[2]].is_constant() && formulas[choice[2]].low == puzzle.rows() - 1;
  return is_minimum && is_capped ? row_owner(puzzle, choice[1]) : std::nullopt;
}

/// The category whose items' rows these are, in order.
std::optional<int> category_of_rows(const Puzzle& puzzle, std::span<const NodeId> rows) {
  const std::optional<ItemId> first = row_owner(puzzle, rows[0]);
  if (!first) return std::nullopt;
  const int category = puzzle.category_of(*first);
  if (std::ssize(rows) != puzzle.categories[category].size()) return std::nullopt;
  for (int index = 0; index < std::ssize(rows); ++index) {
    if (row_owner(puzzle, rows[index]) != puzzle.item_id(category, index)) return std::nullopt;
  }
  return category;
}

std::optional<Fact> fact_on_line(const Puzzle& puzzle, Line line, const TruthTable& table) {
  for (const bool holds : {true, false}) {
    if (std::ranges::count(table.cells, holds) != 1) continue;
    return line.fact(puzzle, static_cast<int>(std::ranges::find(table.cells, holds) - table.cells.begin()),
                     holds);
  }
  return std::nullopt;
}

/// Two items are in one row when their lines have the tick in the same cell, of which there are `length`.
std::optional<Fact> fact_between(ItemId a, ItemId b, int length, const TruthTable& table) {
  const bool same = table.holds(0, 0);
  for (int i = 0; i < table.sizes[0]; ++i) {
    for (int j = 0; j < table.sizes[1]; ++j) {
      if (table.holds(i, j) != (same == (i == j && i < length))) return std::nullopt;
    }
  }
  return Fact::cell(a, b, same);
}

}  // namespace

Fact oriented(const Puzzle& puzzle, Fact fact) {
  if (!fact.is_cell()) return fact;
  const auto rank = [&](ItemId item) { return std::pair(puzzle.category_of(item) == puzzle.anchor(), item); };
  if (rank(fact.subject) > rank(fact.object)) std::swap(fact.subject, fact.object);
  return fact;
}

bool is_about_a_variable(const Puzzle& puzzle, const Fact& fact) {
  return !fact.is_cell() || puzzle.category_of(oriented(puzzle, fact).object) == puzzle.anchor();
}

bool crosses_out(const Puzzle& puzzle, const Fact& tick, const Fact& cell) {
  const auto shares_line = [&](ItemId item) {
    return cell.mentions(item) && cell.other_than(item) != tick.other_than(item) &&
           puzzle.category_of(cell.other_than(item)) == puzzle.category_of(tick.other_than(item));
  };
  return tick.is_cell() && (shares_line(tick.subject) || shares_line(tick.object));
}

Fact variable_fact(const Puzzle& puzzle, VariableId variable, int value) {
  return line_of_variable(puzzle, variable).fact(puzzle, value, true);
}

Term fact_term(const Puzzle& puzzle, const Fact& fact) {
  const Relation relation = fact.holds ? Relation::same : Relation::not_same;
  switch (fact.kind) {
    case Fact::Kind::cell: return relation_term(relation, {item_term(fact.subject), item_term(fact.object)});
    case Fact::Kind::used:
      return affirmed_if(fact.holds, relation_term(Relation::used, {item_term(fact.subject)}));
    case Fact::Kind::carry: return carry_term(puzzle, fact);
    case Fact::Kind::value: break;
  }
  const Unknown& unknown = puzzle.unknowns[fact.subject];
  Term subject = member_term(puzzle, fact.subject);
  if (unknown.is_flag) return affirmed_if(fact.holds == (fact.object == 1), std::move(subject));
  if (fact.count > 1) return stretch_term(puzzle, fact);
  return relation_term(relation, {std::move(subject), unknown_value_term(puzzle, fact.subject, fact.object)});
}

NodeId fact_formula(Puzzle& puzzle, const Fact& fact) {
  if (!fact.holds) return puzzle.formulas.negation(fact_formula(puzzle, fact.negated()));
  if (fact.is_cell()) return same_row_node(puzzle, fact.subject, fact.object);
  if (!fact.is_value()) return used_node(puzzle, fact.subject);
  const NodeId unknown = variable_node(puzzle, puzzle.variable_of_unknown(fact.subject));
  return puzzle.formulas.equal(unknown, puzzle.formulas.constant(fact.object));
}

std::optional<Fact> formula_fact(const Puzzle& puzzle, NodeId formula) {
  const Node& node = puzzle.formulas[formula];
  if (node.low != 0 || node.high != 1 || node.atoms.count < 1 || node.atoms.count > 2) return std::nullopt;
  const std::optional<Line> first = atom_line(puzzle, node.atoms.list().front());
  const std::optional<Line> last = atom_line(puzzle, node.atoms.list().back());
  if (!first || !last) return std::nullopt;
  if (node.atoms.count == 1) return fact_on_line(puzzle, *first, *tabulate(puzzle.formulas, formula));
  if (first->category != last->category || first->category == Line::of_unknown) return std::nullopt;
  if (puzzle.category_of(first->subject) == puzzle.category_of(last->subject)) return std::nullopt;
  return fact_between(first->subject, last->subject, first->length(puzzle),
                      *tabulate(puzzle.formulas, formula));
}

bool is_true_in(const Puzzle& puzzle, const Fact& fact, const Solution& solution) {
  if (fact.is_value()) {
    const int value = solution[puzzle.variable_of_unknown(fact.subject)];
    return (value >= fact.object && value < fact.object + fact.count) == fact.holds;
  }
  const int row = solution[puzzle.variable_of_item(fact.subject)];
  const bool is_shared = !fact.is_cell() || row == solution[puzzle.variable_of_item(fact.object)];
  return (row != puzzle.left_out() && is_shared) == fact.holds;
}

int Line::length(const Puzzle& puzzle) const {
  return category == of_unknown ? puzzle.unknowns[subject].values->size()
                                : puzzle.categories[category].size();
}

Fact Line::fact(const Puzzle& puzzle, int index, bool holds) const {
  if (category == of_unknown) return Fact::value(subject, index, holds);
  if (index == length(puzzle)) return Fact::used(subject, !holds);
  return Fact::cell(subject, puzzle.item_id(category, index), holds);
}

Line line_of_variable(const Puzzle& puzzle, VariableId variable) {
  const Variable& entry = puzzle.variables[variable];
  return {entry.index, entry.is_item() ? puzzle.anchor() : Line::of_unknown};
}

std::optional<Line> atom_line(const Puzzle& puzzle, NodeId atom) {
  const Node& node = puzzle.formulas[atom];
  if (node.op == Op::variable)
    return node.high < Line::max_length ? std::optional(line_of_variable(puzzle, node.data)) : std::nullopt;
  if (node.op != Op::index_of) return std::nullopt;
  const std::span<const NodeId> operands = puzzle.formulas.operands(atom);
  const std::optional<ItemId> item = capped_row_owner(puzzle, operands[0]);
  const std::optional<int> category = category_of_rows(puzzle, operands.subspan(1));
  if (!item || !category || puzzle.category_of(*item) == *category) return std::nullopt;
  return Line{*item, *category};
}

}  // namespace cluec
