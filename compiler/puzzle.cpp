#include "compiler/puzzle.h"

#include <algorithm>
#include <utility>

namespace cluec {
namespace {

bool is_about_knowledge(const Term& term) {
  return term.kind >= Term::Kind::knows_all || std::ranges::any_of(term.operands, is_about_knowledge);
}

}  // namespace

std::string Quantity::describe(Int node_value) const {
  if (kind == Kind::truth) return node_value != 0 ? "true" : "false";
  if (kind == Kind::listed) return values->at(static_cast<int>(node_value)).name;
  return to_string(Rational(node_value, denominator));
}

bool Statement::mentions_knowledge() const {
  return term ? is_about_knowledge(*term)
              : std::ranges::any_of(observed, is_about_knowledge, &Quantity::term);
}

int Puzzle::value_count(int variable) const {
  return variable < item_count() ? rows() : unknowns[variable - item_count()].values->size();
}

ItemId Puzzle::item_in_row(const Solution& solution, int category, int row) const {
  const auto first = solution.begin() + item_id(category, 0);
  return static_cast<ItemId>(std::find(first, first + rows(), row) - solution.begin());
}

bool Puzzle::needs_playing(const Statement& statement) const {
  return formulas[statement.formula].has_knowledge || statement.mentions_knowledge();
}

int Puzzle::opening_statement() const {
  return static_cast<int>(std::ranges::find_if(statements, &Statement::mentions_knowledge) -
                          statements.begin());
}

bool Puzzle::is_dialogue() const {
  if (agents.empty() || is_played) return false;
  const auto is_known = [&](const Quantity& quantity) { return formulas[quantity.node].has_knowledge; };
  const auto is_to_play = [&](const Statement& statement) { return needs_playing(statement); };
  return std::ranges::any_of(statements, is_to_play) || std::ranges::any_of(expectations, is_to_play) ||
         std::ranges::any_of(asks, is_known);
}

NodeId variable_node(Puzzle& puzzle, int variable) {
  if (puzzle.is_anchored(variable)) return puzzle.formulas.constant(puzzle.index_of(variable));
  return puzzle.formulas.variable(variable, puzzle.value_count(variable));
}

NodeId place_node(Puzzle& puzzle, ItemId item, int category) {
  if (category == puzzle.anchor()) return variable_node(puzzle, item);
  std::vector<NodeId> rows(puzzle.rows());
  for (int i = 0; i < puzzle.rows(); ++i) rows[i] = variable_node(puzzle, puzzle.item_id(category, i));
  return puzzle.formulas.index_of(variable_node(puzzle, item), rows);
}

NodeId same_row_node(Puzzle& puzzle, ItemId a, ItemId b) {
  if (puzzle.category_of(a) == puzzle.category_of(b)) return puzzle.formulas.truth(a == b);
  const NodeId first = variable_node(puzzle, a);
  return puzzle.formulas.equal(first, variable_node(puzzle, b));
}

void for_each_member(const Puzzle& puzzle, const Term& over, const std::function<void(const Term&)>& visit) {
  if (over.kind == Term::Kind::group) {
    std::ranges::for_each(puzzle.groups[over.index].members, visit);
  } else if (over.kind == Term::Kind::category) {
    for (int i = 0; i < puzzle.rows(); ++i) visit(item_term(puzzle.item_id(over.category, i)));
  } else {
    const Int last = over.operands[1].number.numerator();
    const Int step = over.operands[2].number.numerator();
    for (Int n = over.operands[0].number.numerator(); n <= last; n += step) visit(number_term(n));
  }
}

void append_statement(Puzzle& puzzle, Statement statement) {
  puzzle.script.push_back({.statement = static_cast<int>(puzzle.statements.size())});
  puzzle.statements.push_back(std::move(statement));
}

Puzzle without_statements(Puzzle puzzle, std::span<const int> statements) {
  constexpr int dropped = -1;
  std::vector<int> new_index(puzzle.statements.size());
  for (const int statement : statements) new_index[statement] = dropped;
  std::vector<Statement> kept;
  for (std::size_t i = 0; i < new_index.size(); ++i) {
    if (new_index[i] == dropped) continue;
    new_index[i] = static_cast<int>(kept.size());
    kept.push_back(std::move(puzzle.statements[i]));
  }
  puzzle.statements = std::move(kept);
  for (Turn& turn : puzzle.script) turn.statement = new_index[turn.statement];
  std::erase_if(puzzle.script, [](const Turn& turn) { return turn.statement == dropped; });
  return puzzle;
}

std::vector<NodeId> constraints_of(const Puzzle& puzzle) {
  std::vector<NodeId> constraints;
  constraints.reserve(puzzle.candidate_tables.size() + puzzle.statements.size());
  for (const CandidateTable& table : puzzle.candidate_tables) constraints.push_back(table.formula);
  for (const Statement& statement : puzzle.statements) constraints.push_back(statement.formula);
  return constraints;
}

}  // namespace cluec
