#include "runtime/generate/puzzle_key.h"

#include <algorithm>
#include <map>

#include "compiler/puzzle_terms.h"
#include "runtime/generate/plain_facts.h"
#include "runtime/generate/term_graph.h"

namespace cluec {
namespace {

using Vertex = GraphDigest::Vertex;

/// The solution follows from the clues, so it adds nothing to a key, but it tells most items apart at once.
void draw_filled_grid(TermGraph& graph, const Puzzle& puzzle, const Solution& solution) {
  std::vector<Vertex> rows(puzzle.rows());
  for (Vertex& row : rows) row = graph.add(label_of("row"));
  for (ItemId item = 0; item < puzzle.item_count(); ++item) {
    graph.link(graph.category(puzzle.category_of(item)), 0, graph.item(item));
    const int row = solution[puzzle.variable_of_item(item)];
    if (row != puzzle.left_out()) graph.link(rows[row], 0, graph.item(item));
  }
  const bool has_places =
      puzzle.default_order && puzzle.categories[*puzzle.default_order].layout != Category::Layout::plain;
  if (has_places) graph.note_order(*puzzle.default_order);
}

void draw_table(TermGraph& graph, const Puzzle& puzzle, const CandidateTable& table) {
  std::map<std::pair<int, Int>, Vertex> values;
  const TupleSet& rows = puzzle.formulas.tuples(table.formula);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const Vertex candidate = graph.add(label_of("candidate"));
    const Int* cell = rows[row].data();
    for (const int unknown : table.unknowns) {
      const auto [value, is_new] = values.try_emplace({unknown, *cell++});
      if (is_new) {
        value->second = graph.add(label_of("cell"));
        graph.link(value->second, 0, graph.declared(Term::Kind::unknown, unknown));
      }
      graph.link(candidate, 0, value->second);
    }
  }
}

void draw_unknown(TermGraph& graph, const Puzzle& puzzle, int index, const Solution& solution) {
  const Unknown& unknown = puzzle.unknowns[index];
  const Vertex vertex = graph.declared(Term::Kind::unknown, index);
  const int value = solution[unknown.variable];
  const Vertex valued =
      unknown.is_flag ? graph.add(label_of("flag") + value) : graph.draw(value_term_of(puzzle, index, value));
  graph.link(vertex, unknown.values->size(), valued);
  if (unknown.family) graph.link(vertex, 0, graph.draw(member_term(puzzle, index)));
}

void draw_declared_names(TermGraph& graph, const Puzzle& puzzle, const Solution& solution) {
  std::vector<bool> in_table(puzzle.unknowns.size());
  for (const CandidateTable& table : puzzle.candidate_tables) {
    draw_table(graph, puzzle, table);
    for (const int unknown : table.unknowns) in_table[unknown] = true;
  }
  for (int unknown = 0; unknown < std::ssize(puzzle.unknowns); ++unknown) {
    if (!in_table[unknown]) draw_unknown(graph, puzzle, unknown, solution);
  }
  for (int group = 0; group < std::ssize(puzzle.groups); ++group) {
    const Vertex vertex = graph.declared(Term::Kind::group, group);
    for (const Term& member : puzzle.groups[group].members) graph.link(vertex, 0, graph.draw(member));
  }
  for (int index = 0; index < std::ssize(puzzle.definitions); ++index) {
    const Vertex vertex = graph.declared(Term::Kind::defined_value, index);
    graph.link(vertex, 0, graph.draw(puzzle.definitions[index]));
  }
}

Vertex draw_statement(TermGraph& graph, const Statement& statement) {
  if (!statement.observer) return graph.draw(*statement.term);
  const Vertex sees = graph.add(label_of("sees"));
  graph.link(sees, 1, graph.declared(Term::Kind::says, *statement.observer));
  for (const Quantity& seen : statement.observed) graph.link(sees, 0, graph.draw(seen.term));
  return sees;
}

/// Statements have an order only from the opening of a dialogue on.
void draw_script(TermGraph& graph, const Puzzle& puzzle) {
  std::vector<Vertex> statements;
  statements.reserve(puzzle.statements.size());
  for (const Statement& statement : puzzle.statements) statements.push_back(draw_statement(graph, statement));
  const int opening =
      puzzle.agents.empty() ? static_cast<int>(statements.size()) : puzzle.opening_statement();
  const Vertex script = graph.add(label_of("script"));
  Label turn_number = 0;
  for (const Turn& turn : puzzle.script) {
    if (turn_number > 0 || turn.statement >= opening) ++turn_number;
    graph.link(script, turn_number, statements[turn.statement]);
  }
}

}  // namespace

std::uint64_t puzzle_key(const Puzzle& puzzle, const Solution& solution) {
  TermGraph graph(puzzle);
  draw_filled_grid(graph, puzzle, solution);
  draw_declared_names(graph, puzzle, solution);
  draw_script(graph, puzzle);
  return graph.digest();
}

}  // namespace cluec
