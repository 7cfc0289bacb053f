#include "runtime/explain/fact.h"

#include <algorithm>
#include <utility>

#include "compiler/relation_table.h"
#include "compiler/truth_table.h"

namespace cluec {
namespace {

Term declared_term(const Value& value) {
  if (!value.number || value.name != to_string(*value.number)) {
    return {.kind = Term::Kind::name, .text = value.name};
  }
  return number_term(*value.number);
}

/// Crosses against a stretch of a range, as the values that they leave.
Term stretch_term(const ValueList& values, const Fact& fact) {
  const auto compared = [&](Comparison comparison, int index) {
    return comparison_term(unknown_term(fact.subject), comparison, declared_term(values.at(index)));
  };
  const int end = fact.object + fact.count;
  if (fact.object == 0) return compared(Comparison::greater, end - 1);
  if (end == values.size()) return compared(Comparison::less, fact.object);
  return compound_term(Term::Kind::disjunction,
                       {compared(Comparison::less, fact.object), compared(Comparison::greater, end - 1)});
}

/// The item whose row a node is.
std::optional<ItemId> row_owner(const Puzzle& puzzle, NodeId id) {
  const Node& node = puzzle.formulas[id];
  if (node.op == Op::variable && node.data < puzzle.item_count()) return node.data;
  if (node.is_constant() && node.low >= 0 && node.low < puzzle.rows()) {
    return puzzle.item_id(puzzle.anchor(), static_cast<int>(node.low));
  }
  return std::nullopt;
}

/// The category whose items' rows these are, in order.
std::optional<int> category_of_rows(const Puzzle& puzzle, std::span<const NodeId> rows) {
  const std::optional<ItemId> first = row_owner(puzzle, rows[0]);
  if (!first || puzzle.index_of(*first) != 0 || std::ssize(rows) != puzzle.rows()) return std::nullopt;
  for (int i = 1; i < puzzle.rows(); ++i) {
    if (row_owner(puzzle, rows[i]) != *first + i) return std::nullopt;
  }
  return puzzle.category_of(*first);
}

std::optional<Fact> fact_on_line(const Puzzle& puzzle, Line line, const TruthTable& table) {
  for (const bool holds : {true, false}) {
    if (std::ranges::count(table.cells, holds) != 1) continue;
    return line.fact(puzzle, static_cast<int>(std::ranges::find(table.cells, holds) - table.cells.begin()),
                     holds);
  }
  return std::nullopt;
}

std::optional<Fact> fact_between(ItemId a, ItemId b, const TruthTable& table) {
  const bool same = table.holds(0, 0);
  for (int i = 0; i < table.sizes[0]; ++i) {
    for (int j = 0; j < table.sizes[1]; ++j) {
      if (table.holds(i, j) != (same == (i == j))) return std::nullopt;
    }
  }
  return Fact::cell(a, b, same);
}

}  // namespace

Fact oriented(const Puzzle& puzzle, Fact fact) {
  if (!fact.is_cell()) return fact;
  const auto rank = [&](ItemId item) { return std::pair(puzzle.is_anchored(item), item); };
  if (rank(fact.subject) > rank(fact.object)) std::swap(fact.subject, fact.object);
  return fact;
}

Fact variable_fact(const Puzzle& puzzle, int variable, int value) {
  if (variable >= puzzle.item_count()) return Fact::value(variable - puzzle.item_count(), value, true);
  return Fact::cell(variable, puzzle.item_id(puzzle.anchor(), value), true);
}

Term fact_term(const Puzzle& puzzle, const Fact& fact) {
  const Relation relation = fact.holds ? Relation::same : Relation::not_same;
  if (fact.is_cell()) return relation_term(relation, {item_term(fact.subject), item_term(fact.object)});
  const Unknown& unknown = puzzle.unknowns[fact.subject];
  Term subject = unknown_term(fact.subject);
  if (unknown.is_flag) {
    return fact.holds == (fact.object == 1) ? subject : compound_term(Term::Kind::negation, {subject});
  }
  if (fact.count > 1) return stretch_term(*unknown.values, fact);
  return relation_term(relation, {subject, declared_term(unknown.values->at(fact.object))});
}

NodeId fact_formula(Puzzle& puzzle, const Fact& fact) {
  if (!fact.holds) return puzzle.formulas.negation(fact_formula(puzzle, fact.negated()));
  if (fact.is_cell()) return same_row_node(puzzle, fact.subject, fact.object);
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
  return fact_between(first->subject, last->subject, *tabulate(puzzle.formulas, formula));
}

bool is_true_in(const Puzzle& puzzle, const Fact& fact, const Solution& solution) {
  if (fact.is_cell()) return (solution[fact.subject] == solution[fact.object]) == fact.holds;
  const int value = solution[puzzle.variable_of_unknown(fact.subject)];
  return (value >= fact.object && value < fact.object + fact.count) == fact.holds;
}

int Line::length(const Puzzle& puzzle) const {
  return category == of_unknown ? puzzle.unknowns[subject].values->size() : puzzle.rows();
}

Fact Line::fact(const Puzzle& puzzle, int index, bool holds) const {
  if (category == of_unknown) return Fact::value(subject, index, holds);
  return Fact::cell(subject, puzzle.item_id(category, index), holds);
}

std::optional<Line> atom_line(const Puzzle& puzzle, NodeId atom) {
  const Node& node = puzzle.formulas[atom];
  if (node.op == Op::variable) {
    if (node.data < puzzle.item_count()) return Line{node.data, puzzle.anchor()};
    if (node.high >= Line::max_length) return std::nullopt;
    return Line{node.data - puzzle.item_count()};
  }
  if (node.op != Op::index_of) return std::nullopt;
  const std::span<const NodeId> operands = puzzle.formulas.operands(atom);
  const std::optional<ItemId> item = row_owner(puzzle, operands[0]);
  const std::optional<int> category = category_of_rows(puzzle, operands.subspan(1));
  if (!item || !category || puzzle.category_of(*item) == *category) return std::nullopt;
  return Line{*item, *category};
}

}  // namespace cluec
