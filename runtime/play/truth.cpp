#include "runtime/play/truth.h"

#include "compiler/evaluate.h"
#include "runtime/dialogue/dialogue.h"
#include "runtime/solve/shared_values.h"

namespace cluec {

std::vector<Truth> truth_in(const Puzzle& puzzle, const Board& board, const Solution& solution) {
  std::vector<Truth> truth;
  truth.reserve(board.ticks.size() + board.candidates.size());
  for (const Fact& tick : board.ticks)
    truth.push_back(is_true_in(puzzle, tick, solution) ? Truth::yes : Truth::no);
  for (const Solution& candidate : board.candidates)
    truth.push_back(candidate == solution ? Truth::yes : Truth::no);
  return truth;
}

std::vector<Truth> truth_of_cells(const Puzzle& puzzle, const Board& board, const SolveResult& solved,
                                  const Context& context) {
  if (solved.status == Status::unique) return truth_in(puzzle, board, solved.solutions[0]);
  std::vector<Truth> truth;
  PlayedPuzzle played = play_dialogue(puzzle, context).puzzle;
  std::vector<NodeId> ticks;
  ticks.reserve(board.ticks.size());
  for (const Fact& tick : board.ticks) ticks.push_back(fact_formula(played, tick));
  for (const std::optional<Int>& value :
       shared_values(played, constraints_of(played), ticks, solved.solutions, context))
    truth.push_back(!value ? Truth::open : *value != 0 ? Truth::yes : Truth::no);
  for (const Solution& candidate : board.candidates)
    truth.push_back(is_solution(played, candidate) ? Truth::open : Truth::no);
  return truth;
}

}  // namespace cluec
