#include "compiler/puzzle.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace cluec {
std::string Quantity::describe(Int node_value) const {
  if (node_value == missing) return "none";
  if (kind == Kind::truth) return node_value != 0 ? "true" : "false";
  if (kind == Kind::listed) return values->at(static_cast<int>(node_value)).name;
  return to_string(Rational(node_value, denominator));
}

bool Statement::mentions_knowledge() const {
  return term ? term->mentions_knowledge()
              : std::ranges::any_of(observed, &Term::mentions_knowledge, &Quantity::term);
}

ItemId Puzzle::item_in_row(const Solution& solution, int category, int row) const {
  ItemId item = item_id(category, 0);
  while (solution[variable_of_item(item)] != row) ++item;
  return item;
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
  const auto is_known = [&](const Ask& ask) {
    return formulas[ask.node].has_knowledge || (ask.condition && formulas[ask.condition->node].has_knowledge);
  };
  const auto is_to_play = [&](const Statement& statement) { return needs_playing(statement); };
  return std::ranges::any_of(statements, is_to_play) || std::ranges::any_of(expectations, is_to_play) ||
         std::ranges::any_of(asks, is_known);
}

PlayedPuzzle::PlayedPuzzle(Puzzle puzzle) : Puzzle(std::move(puzzle)) {
  if (is_dialogue()) throw std::logic_error("a dialogue must be played before it is solved");
}

void lay_out_grid(Puzzle& puzzle) {
  const std::vector<Category>& categories = puzzle.categories;
  const auto ordinary = std::ranges::find_if_not(categories, &Category::is_pool);
  if (ordinary == categories.end()) return;
  puzzle.row_count = ordinary->size();
  puzzle.anchor_category = puzzle.default_order.value_or(static_cast<int>(ordinary - categories.begin()));
  puzzle.items.reserve(categories.size() * puzzle.rows());
  puzzle.variables.reserve(categories.size() * puzzle.rows());
  for (int c = 0; c < puzzle.category_count(); ++c) {
    Category& category = puzzle.categories[c];
    category.first_item = puzzle.item_count();
    OneEach one_each{.category = c, .value_count = puzzle.rows()};
    one_each.variables.reserve(category.size());
    for (int index = 0; index < category.size(); ++index) {
      one_each.variables.push_back(puzzle.variable_count());
      puzzle.variables.push_back({.origin = Variable::Origin::item,
                                  .index = puzzle.item_count(),
                                  .value_count = puzzle.rows() + (category.size() > puzzle.rows() ? 1 : 0),
                                  .fixed = c == puzzle.anchor() ? std::optional(index) : std::nullopt});
      puzzle.items.push_back({c, index, one_each.variables.back()});
    }
    if (c != puzzle.anchor()) puzzle.structure.push_back(std::move(one_each));
  }
}

int add_unknown(Puzzle& puzzle, Unknown unknown) {
  const int index = static_cast<int>(puzzle.unknowns.size());
  unknown.variable = puzzle.variable_count();
  puzzle.variables.push_back({Variable::Origin::unknown, index, unknown.values->size()});
  puzzle.unknowns.push_back(std::move(unknown));
  return index;
}

NodeId variable_node(Puzzle& puzzle, VariableId variable) {
  const std::optional<int> fixed = puzzle.variables[variable].fixed;
  return fixed ? puzzle.formulas.constant(*fixed)
               : puzzle.formulas.variable(variable, puzzle.value_count(variable));
}

NodeId row_node(Puzzle& puzzle, ItemId item) {
  return variable_node(puzzle, puzzle.variable_of_item(item));
}

NodeId used_node(Puzzle& puzzle, ItemId item) {
  if (!puzzle.may_be_left_out(item)) return puzzle.formulas.truth(true);
  const NodeId row = row_node(puzzle, item);
  return puzzle.formulas.negation(puzzle.formulas.equal(row, puzzle.formulas.constant(puzzle.left_out())));
}

NodeId place_of_row(Puzzle& puzzle, NodeId row, int category) {
  Formulas& formulas = puzzle.formulas;
  if (formulas[row].high >= puzzle.rows()) row = formulas.minimum(row, formulas.constant(puzzle.rows() - 1));
  if (category == puzzle.anchor()) return row;
  std::vector<NodeId> rows(puzzle.categories[category].size());
  for (int i = 0; i < std::ssize(rows); ++i) rows[i] = row_node(puzzle, puzzle.item_id(category, i));
  return formulas.index_of(row, rows);
}

NodeId place_node(Puzzle& puzzle, ItemId item, int category) {
  if (category == puzzle.category_of(item) && puzzle.may_be_left_out(item))
    return puzzle.formulas.constant(puzzle.index_of(item));
  return place_of_row(puzzle, row_node(puzzle, item), category);
}

NodeId same_row_node(Puzzle& puzzle, ItemId a, ItemId b) {
  if (a == b) return used_node(puzzle, a);
  if (puzzle.category_of(a) == puzzle.category_of(b)) return puzzle.formulas.truth(false);
  const NodeId first = row_node(puzzle, a);
  const NodeId same = puzzle.formulas.equal(first, row_node(puzzle, b));
  // Two items that are both left out have equal values, but no row.
  if (!puzzle.may_be_left_out(a) || !puzzle.may_be_left_out(b)) return same;
  return puzzle.formulas.conjunction({same, used_node(puzzle, a)});
}

int member_count(const Puzzle& puzzle, const Term& collection) {
  switch (collection.kind) {
    case Term::Kind::group: return static_cast<int>(puzzle.groups[collection.index].members.size());
    case Term::Kind::category: return puzzle.categories[collection.category].size();
    case Term::Kind::set: return puzzle.sets[collection.index].values->size();
    default: break;
  }
  const auto bound = [&](int operand) { return collection.operands[operand].number.numerator(); };
  return static_cast<int>((bound(1) - bound(0)) / bound(2)) + 1;
}

Term member_at(const Puzzle& puzzle, const Term& collection, int index) {
  switch (collection.kind) {
    case Term::Kind::group: return puzzle.groups[collection.index].members[index];
    case Term::Kind::category: return item_term(puzzle.item_id(collection.category, index));
    case Term::Kind::set: return value_term(puzzle.sets[collection.index].values->at(index));
    default: return number_term(collection.operands[0].number + collection.operands[2].number * index);
  }
}

std::vector<int> member_indexes(const Puzzle& puzzle, const Family& family, int member) {
  std::vector<int> places(family.indexes.size());
  for (std::size_t i = places.size(); i-- > 0;) {
    const int count = member_count(puzzle, family.indexes[i]);
    places[i] = member % count;
    member /= count;
  }
  return places;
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
