#include "runtime/play/truth.h"

#include <array>

#include "compiler/evaluate.h"
#include "runtime/dialogue/dialogue.h"
#include "runtime/solve/puzzle_solver.h"

namespace cluec {
namespace {

std::vector<Truth> truth_in(const Puzzle& puzzle, const Board& board, const Solution& solution) {
  std::vector<Truth> truth;
  truth.reserve(board.ticks.size() + board.candidates.size());
  for (const Fact& tick : board.ticks)
    truth.push_back(is_true_in(puzzle, tick, solution) ? Truth::yes : Truth::no);
  for (const Solution& candidate : board.candidates)
    truth.push_back(candidate == solution ? Truth::yes : Truth::no);
  return truth;
}

Lit tick_literal(Puzzle& puzzle, PuzzleSolver& solver, const Fact& tick) {
  if (tick.kind == Fact::Kind::cell) return solver.literal(same_row_node(puzzle, tick.subject, tick.object));
  return solver.has_value(variable_node(puzzle, puzzle.variable_of_unknown(tick.subject)), tick.object);
}

/// Looks for a solution that goes against each cell. One that is found opens every cell in which it differs.
void open_ticks(Puzzle& lowered, const Board& board, std::vector<Truth>& truth, const Context& context) {
  PuzzleSolver solver(lowered, context);
  solver.require_all_statements();
  for (std::size_t cell = 0; cell < truth.size(); ++cell) {
    if (truth[cell] == Truth::open) continue;
    const Lit ticked = tick_literal(lowered, solver, board.ticks[cell]);
    const std::optional<Solution> rival =
        solver.solve(std::array{truth[cell] == Truth::yes ? ~ticked : ticked});
    if (!rival) continue;
    const std::vector<Truth> rival_truth = truth_in(lowered, board, *rival);
    for (std::size_t other = cell; other < truth.size(); ++other) {
      if (rival_truth[other] != truth[other]) truth[other] = Truth::open;
    }
  }
}

void open_candidates(const Puzzle& lowered, const Board& board, std::vector<Truth>& truth) {
  for (std::size_t cell = 0; cell < truth.size(); ++cell) {
    if (is_solution(lowered, board.candidates[cell])) truth[cell] = Truth::open;
  }
}

}  // namespace

std::vector<Truth> truth_of_cells(const Puzzle& puzzle, const Board& board, const SolveResult& solved,
                                  const Context& context) {
  std::vector<Truth> truth = truth_in(puzzle, board, solved.solutions[0]);
  if (solved.status == Status::unique) return truth;
  Puzzle lowered = play_dialogue(puzzle, context).puzzle;
  if (board.candidates.empty()) {
    open_ticks(lowered, board, truth, context);
  } else {
    open_candidates(lowered, board, truth);
  }
  return truth;
}

}  // namespace cluec
