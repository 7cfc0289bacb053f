#include "runtime/explain/goals.h"

#include <algorithm>
#include <numeric>

#include "runtime/explain/justify.h"

namespace cluec {
namespace {

Line line_of_variable(const Puzzle& puzzle, int variable) {
  return variable < puzzle.item_count() ? Line{variable, puzzle.anchor()}
                                        : Line{variable - puzzle.item_count()};
}

Fact tick_in(const Worksheet& sheet, Line line) {
  return {line.category == Line::of_unknown ? Fact::Kind::value : Fact::Kind::cell, true, line.subject,
          sheet.match(line)};
}

/// The marks of a complete sheet that give a node its value.
void collect_marks(const Worksheet& sheet, NodeId root, std::vector<Fact>& marks) {
  const Puzzle& puzzle = sheet.puzzle();
  if (const std::optional<Fact> fact = formula_fact(puzzle, root))
    return marks.push_back(citation(sheet, *fact, sheet.size()));
  for (const NodeId node : nodes_under(puzzle.formulas, {&root, 1}, true)) {
    if (puzzle.formulas[node].op == Op::variable) {
      marks.push_back(tick_in(sheet, line_of_variable(puzzle, puzzle.formulas[node].data)));
    } else if (const std::optional<Line> line = atom_line(puzzle, node)) {
      marks.push_back(tick_in(sheet, *line));
    } else if (puzzle.formulas[node].is_atom()) {
      for (const NodeId operand : puzzle.formulas.operands(node)) collect_marks(sheet, operand, marks);
    }
  }
}

/// Which items the ticks so far put in one row.
class Rows {
 public:
  explicit Rows(int items) : rows_(items) { std::iota(rows_.begin(), rows_.end(), 0); }

  /// Says whether they were apart.
  bool join(ItemId a, ItemId b) {
    const int from = rows_[a];
    const int to = rows_[b];
    if (from != to) std::ranges::replace(rows_, from, to);
    return from != to;
  }

 private:
  std::vector<int> rows_;
};

}  // namespace

Solution ticked_solution(const Worksheet& sheet) {
  const Puzzle& puzzle = sheet.puzzle();
  Solution solution(puzzle.variable_count());
  for (int variable = 0; variable < puzzle.variable_count(); ++variable) {
    const int match =
        puzzle.is_anchored(variable) ? variable : sheet.match(line_of_variable(puzzle, variable));
    solution[variable] = variable < puzzle.item_count() ? sheet.index_of(match) : match;
  }
  return solution;
}

std::vector<OpenChoice> open_choices(const Worksheet& sheet) {
  const Puzzle& puzzle = sheet.puzzle();
  std::vector<OpenChoice> choices;
  for (int variable = 0; variable < puzzle.variable_count(); ++variable) {
    const Line line = line_of_variable(puzzle, variable);
    if (puzzle.is_anchored(variable) || sheet.match(line) != Worksheet::none) continue;
    std::vector<int>& values = choices.emplace_back(OpenChoice{variable}).values;
    for_each_value(sheet.options(line), [&](int index) { values.push_back(index); });
  }
  return choices;
}

bool has_found_tick(const Reasoner& reasoner) {
  const Worksheet& sheet = reasoner.sheet();
  for (int place = 0; place < sheet.size(); ++place) {
    const Mark& mark = sheet[place];
    if (!mark.fact.holds || is_taken(mark)) continue;
    const int clue =
        mark.cause.rule == Rule::clue ? reasoner.clue_of_table(mark.cause.source) : Reasoner::no_clue;
    if (clue == Reasoner::no_clue || !sheet.puzzle().statements[clue].assumed) return true;
  }
  return false;
}

std::vector<Need> needs_of(const Worksheet& sheet, std::span<const Fact> facts) {
  std::vector<Need> needs(sheet.size());
  for (const Fact& fact : facts) needs[sheet.place(fact)] = Need::answer;
  return needs;
}

std::vector<Need> needs_of_outcome(const Worksheet& sheet) {
  std::vector<Fact> asked;
  if (sheet.is_complete()) {
    for (const Quantity& ask : sheet.puzzle().asks) collect_marks(sheet, ask.node, asked);
  }
  std::vector<Need> needs = needs_of(sheet, asked);
  if (sheet.has_clash()) {
    needs.back() = Need::answer;
    return needs;
  }
  Rows rows(sheet.puzzle().item_count());
  for (int place = 0; place < sheet.size(); ++place) {
    const Fact& fact = sheet[place].fact;
    const bool is_news =
        fact.holds && fact.is_cell()
            ? rows.join(fact.subject, fact.object)
            : !fact.is_cell() || sheet.puzzle().is_anchored(oriented(sheet.puzzle(), fact).object);
    if (needs[place] == Need::answer || citation(sheet, fact, sheet.size()).holds != fact.holds) continue;
    needs[place] = is_news && asked.empty() ? Need::answer : Need::solution;
  }
  return needs;
}

}  // namespace cluec
