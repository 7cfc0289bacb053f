#include "runtime/explain/goals.h"

#include <algorithm>
#include <numeric>

#include "compiler/evaluate.h"
#include "runtime/explain/justify.h"
#include "runtime/solve/shared_values.h"

namespace cluec {
namespace {

/// The line's tick, or that its item is left out, once either is marked.
std::optional<Fact> settling_mark(const Worksheet& sheet, Line line) {
  const Fact::Kind kind = line.category == Line::of_unknown ? Fact::Kind::value : Fact::Kind::cell;
  if (sheet.match(line) != Worksheet::none) return Fact{kind, true, line.subject, sheet.match(line)};
  const Fact unused = Fact::used(line.subject, false);
  if (line.may_stay_empty(sheet.puzzle()) && !sheet.is_open(unused) && !sheet.is_ticked(unused))
    return unused;
  return std::nullopt;
}

/// Adds the marks that give a node its value, and says whether the sheet has them all.
bool collect_marks(const Worksheet& sheet, NodeId root, std::vector<Fact>& marks) {
  const Puzzle& puzzle = sheet.puzzle();
  if (const std::optional<Fact> fact = formula_fact(puzzle, root)) {
    if (!sheet.is_open(*fact)) marks.push_back(citation(sheet, *fact, sheet.size()));
    return !sheet.is_open(*fact);
  }
  return std::ranges::all_of(nodes_under(puzzle.formulas, {&root, 1}, true), [&](NodeId id) {
    const Node& node = puzzle.formulas[id];
    if (!node.is_atom()) return true;
    const auto has_marks = [&](NodeId operand) { return collect_marks(sheet, operand, marks); };
    const std::optional<Line> line =
        node.op == Op::variable ? line_of_variable(puzzle, node.data) : atom_line(puzzle, id);
    if (!line) return std::ranges::all_of(puzzle.formulas.operands(id), has_marks);
    const std::optional<Fact> mark = settling_mark(sheet, *line);
    if (mark) marks.push_back(*mark);
    return mark.has_value();
  });
}

/// The marks that settle the questions. Those about all solutions get proofs of their own, unless there is
/// only one.
std::optional<std::vector<Fact>> asked_marks(const Worksheet& sheet) {
  std::vector<Fact> marks;
  for (const Ask& ask : sheet.puzzle().asks) {
    if (!is_plain_ask(ask) && !sheet.is_complete()) continue;
    if (!collect_marks(sheet, ask.node, marks)) return std::nullopt;
    if (ask.condition && !collect_marks(sheet, ask.condition->node, marks)) return std::nullopt;
  }
  const bool has_proofs = !sheet.is_complete() && !std::ranges::all_of(sheet.puzzle().asks, is_plain_ask);
  return marks.empty() && !has_proofs ? std::nullopt : std::optional(marks);
}

/// The known solutions, and the first with each unknown moved on to its next value, if that is one too. Where
/// values are interchangeable, this spares a search for each unknown.
std::vector<Solution> with_shifted(const Puzzle& puzzle, std::vector<Solution> solutions) {
  Solution shifted = solutions[0];
  for (const Unknown& unknown : puzzle.unknowns)
    shifted[unknown.variable] = (shifted[unknown.variable] + 1) % unknown.values->size();
  if (is_solution(puzzle, shifted)) solutions.push_back(std::move(shifted));
  return solutions;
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
  Solution solution;
  solution.reserve(puzzle.variable_count());
  for (VariableId id = 0; id < puzzle.variable_count(); ++id) {
    const Variable& variable = puzzle.variables[id];
    const int match = sheet.match(line_of_variable(puzzle, id));
    if (variable.fixed || !variable.is_item()) {
      solution.push_back(variable.fixed.value_or(match));
    } else {
      solution.push_back(match == Worksheet::none ? puzzle.left_out() : sheet.index_of(match));
    }
  }
  return solution;
}

std::vector<OpenChoice> open_choices(const Worksheet& sheet) {
  const Puzzle& puzzle = sheet.puzzle();
  std::vector<OpenChoice> choices;
  for (VariableId variable = 0; variable < puzzle.variable_count(); ++variable) {
    const Line line = line_of_variable(puzzle, variable);
    if (puzzle.is_anchored(variable) || settling_mark(sheet, line)) continue;
    std::vector<int>& values = choices.emplace_back(OpenChoice{variable}).values;
    for_each_value(sheet.options(line), [&](int index) { values.push_back(index); });
    if (line.may_stay_empty(puzzle) && !sheet.is_used(line.subject)) values.push_back(puzzle.left_out());
  }
  return choices;
}

std::vector<Fact> shared_facts(const PlayedPuzzle& puzzle, const Worksheet& sheet, const SolveResult& verdict,
                               const Context& context) {
  const bool is_unique = verdict.status == Status::unique;
  std::vector<Fact> cells = is_unique ? std::vector<Fact>() : sheet.open_cells();
  for (VariableId id = 0; id < puzzle.variable_count(); ++id) {
    const bool has_cells = puzzle.value_count(id) <= Line::max_length;
    if (!puzzle.is_anchored(id) && (is_unique || !has_cells))
      cells.push_back(variable_fact(puzzle, id, verdict.solutions[0][id]));
  }
  if (is_unique) return cells;
  PlayedPuzzle extended = puzzle;
  std::vector<NodeId> nodes;
  nodes.reserve(cells.size());
  for (const Fact& cell : cells) nodes.push_back(fact_formula(extended, cell));
  const std::vector<std::optional<Int>> truths = shared_values(
      extended, constraints_of(extended), nodes, with_shifted(puzzle, verdict.solutions), context);
  std::vector<Fact> facts;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (truths[i]) facts.push_back(*truths[i] != 0 ? cells[i] : cells[i].negated());
  }
  std::ranges::stable_partition(facts, &Fact::holds);
  return facts;
}

bool has_found_tick(const Reasoner& reasoner) {
  const Worksheet& sheet = reasoner.sheet();
  for (int place = 0; place < sheet.size(); ++place) {
    const Mark& mark = sheet[place];
    if (!mark.fact.settles() || is_taken(mark)) continue;
    const int clue =
        mark.cause.rule == Rule::clue ? reasoner.clue_of_table(mark.cause.source) : Reasoner::no_clue;
    if (clue == Reasoner::no_clue) return true;
    const Statement& statement = sheet.puzzle().statements[clue];
    if (!statement.assumed && !is_outright(sheet.puzzle(), statement)) return true;
  }
  return false;
}

std::vector<Need> needs_of(const Worksheet& sheet, std::span<const Fact> facts) {
  std::vector<Need> needs(sheet.size());
  for (const Fact& fact : facts) needs[sheet.place(fact)] = Need::answer;
  return needs;
}

std::vector<Need> needs_of_outcome(const Worksheet& sheet, bool whole) {
  if (sheet.has_clash()) {
    std::vector<Need> needs(sheet.size());
    needs.back() = Need::answer;
    return needs;
  }
  const std::optional<std::vector<Fact>> asked = whole ? std::nullopt : asked_marks(sheet);
  std::vector<Need> needs = needs_of(sheet, asked.value_or(std::vector<Fact>()));
  Rows rows(sheet.puzzle().item_count());
  for (int place = 0; place < sheet.size(); ++place) {
    const Fact& fact = sheet[place].fact;
    const bool is_news = fact.holds && fact.is_cell() ? rows.join(fact.subject, fact.object)
                                                      : is_about_a_variable(sheet.puzzle(), fact);
    const bool is_routine = citation(sheet, fact, sheet.size()) != oriented(sheet.puzzle(), fact);
    if (needs[place] == Need::answer || is_routine) continue;
    needs[place] = is_news && !asked ? Need::answer : Need::solution;
  }
  return needs;
}

}  // namespace cluec
