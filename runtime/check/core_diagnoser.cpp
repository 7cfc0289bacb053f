#include <algorithm>

#include "runtime/check/diagnoser.h"
#include "runtime/check/statement_lists.h"
#include "runtime/check/switchboard.h"

namespace cluec {
namespace {

/// The effort that judging the clues may take in all, in conflicts. Past the size of a 13x13 grid it shrinks,
/// because each conflict takes longer.
std::int64_t conflict_budget(const Puzzle& puzzle) {
  constexpr std::int64_t most_conflicts = 100'000;
  constexpr std::int64_t cells_at_full_budget = 2400;
  const std::int64_t cells = std::int64_t{puzzle.item_count()} * puzzle.rows();
  return most_conflicts * cells_at_full_budget / std::max(cells, cells_at_full_budget);
}

/// Its constraints are the statements, then what must always hold.
Neighbours neighbours_for(const PlayedPuzzle& puzzle, std::optional<NodeId> given, const Context& context) {
  std::vector<NodeId> constraints;
  constraints.reserve(puzzle.statements.size());
  for (const Statement& statement : puzzle.statements) constraints.push_back(statement.formula);
  for (const CandidateTable& table : puzzle.candidate_tables) constraints.push_back(table.formula);
  if (given) constraints.push_back(*given);
  return {puzzle, std::move(constraints), context};
}

/// The board must have no solution. Fixes each statement without which it has one, and returns those that it
/// could not judge. A statement that any one proof does without needs no trial of its own. The trials get
/// more patience in each round, so that a hard one does not use up the effort that many easy ones need.
std::vector<int> fix_needed(Switchboard& board, Neighbours& neighbours, int statement_count,
                            std::int64_t most_conflicts) {
  const auto effort_left = [&] { return most_conflicts - board.solver().conflicts(); };
  std::vector<int> doubtful = board.switched();
  if (!board.solve({}, {}, most_conflicts / 4).gave_up) doubtful = board.proof();
  for (std::int64_t patience = 250; !doubtful.empty() && effort_left() > 0; patience *= 4) {
    const std::vector<int> round(doubtful.rbegin(), doubtful.rend());
    for (const int statement : round) {
      if (effort_left() <= 0 || !std::ranges::binary_search(doubtful, statement)) continue;
      PuzzleSolver::Attempt attempt = board.solve({&statement, 1}, {}, std::min(patience, effort_left()));
      if (attempt.gave_up) continue;
      if (attempt.solution)
        board.fix_on(neighbours.sole_obstacles(statement_count, *std::move(attempt.solution), statement));
      doubtful = in_both(doubtful, attempt.solution ? board.switched() : board.proof());
    }
  }
  return doubtful;
}

class CoreDiagnoser final : public Diagnoser {
 public:
  CoreDiagnoser(const PlayedPuzzle& puzzle, const Context& context)
      : puzzle_(puzzle), context_(context), clues_(clue_statements(puzzle)) {}

  SpareClues spare_clues(const Solution& solution) override {
    const auto statement_count = static_cast<int>(puzzle_.statements.size());
    Neighbours neighbours = neighbours_for(puzzle_, std::nullopt, context_);
    std::vector<int> needed = neighbours.sole_obstacles(statement_count, solution, std::nullopt);
    if (needed.size() == clues_.size()) return {};
    std::sort(needed.begin(), needed.end());
    Switchboard rivals(puzzle_, needed, all_but(clues_, needed), context_);
    rivals.solver().block(solution);
    const std::int64_t most_conflicts = conflict_budget(puzzle_);
    SpareClues spare{.unjudged = fix_needed(rivals, neighbours, statement_count, most_conflicts)};
    rivals.fix_on(spare.unjudged);
    spare.redundant = rivals.switched();
    if (spare.redundant.empty()) return spare;
    const std::int64_t share = std::max<std::int64_t>(most_conflicts / 2 / std::ssize(spare.redundant), 250);
    Switchboard::Dropped dropped = rivals.drop_unneeded(neighbours, share);
    spare.removable = dropped.statements.empty() ? std::vector{spare.redundant.back()} : dropped.statements;
    spare.more_may_be_removable = dropped.gave_up || !spare.unjudged.empty();
    return spare;
  }

  Conflict conflict() override {
    Conflict conflict{.statements = short_core(std::nullopt)};
    std::vector<NodeId> formulas;
    formulas.reserve(conflict.statements.size());
    for (const int statement : conflict.statements) formulas.push_back(puzzle_.statements[statement].formula);
    conflict.shortage = reason_by_counting(puzzle_, formulas, context_).shortage;
    // That two cannot fit in one is plain enough from the clues.
    if (conflict.shortage && conflict.shortage->room < 2) conflict.shortage.reset();
    for (int expectation = 0; expectation < std::ssize(puzzle_.expectations); ++expectation) {
      std::vector<int> because = ruling_out(expectation);
      if (!Switchboard(puzzle_, because, {}, context_).solve().solution) continue;
      conflict.against_expectations.push_back({expectation, true, std::move(because)});
    }
    return conflict;
  }

  std::vector<int> ruling_out(int expectation) override {
    return short_core(puzzle_.expectations[expectation].formula);
  }

  std::vector<Solution> solutions_with(std::span<const Replacement> replacements) override {
    PuzzleSolver& solver = board().solver();
    const Lit replaced = solver.new_literal();
    std::vector<int> statements;
    for (const auto& [statement, formula] : replacements) {
      solver.require(formula, replaced);
      statements.push_back(statement);
    }
    std::vector<Solution> solutions;
    while (solutions.size() < 2) {
      std::optional<Solution> next = board().solve(statements, {replaced}).solution;
      if (!next) break;
      solver.block(*next, replaced);
      solutions.push_back(*std::move(next));
    }
    return solutions;
  }

 private:
  /// Has a switch for every clue, and keeps them all.
  Switchboard& board() {
    if (!board_) board_.emplace(puzzle_, std::span<const int>{}, clues_, context_);
    return *board_;
  }

  /// A minimal core may still be far longer than another. Doing without each of its members in turn brings
  /// out others, and the shortest is the easiest to read. Where it is too long to read anyway, that is not
  /// worth it.
  std::vector<int> short_core(std::optional<NodeId> given) {
    constexpr std::size_t longest_improved = 20;
    const Lit switch_on = given ? board().solver().selector(*given) : board().solver().new_literal();
    board().solve({}, {switch_on});
    const std::vector<int> first = minimised(board().proof(), given);
    std::vector<int> best = first;
    for (const int statement : first) {
      if (best.size() <= 2 || best.size() > longest_improved) break;
      if (board().solve({&statement, 1}, {switch_on}).solution) continue;
      std::vector<int> other = minimised(board().proof(), given);
      if (other.size() < best.size()) best = std::move(other);
    }
    return best;
  }

  std::vector<int> minimised(const std::vector<int>& core, std::optional<NodeId> given) const {
    Switchboard own_board(puzzle_, {}, core, context_);
    if (given) own_board.solver().require(*given);
    Neighbours neighbours = neighbours_for(puzzle_, given, context_);
    for (const int statement : all_but(clues_, core)) neighbours.ignore(statement);
    return all_but(core, own_board.drop_unneeded(neighbours).statements);
  }

  const PlayedPuzzle& puzzle_;
  const Context& context_;
  std::vector<int> clues_;
  std::optional<Switchboard> board_;
};

}  // namespace

std::unique_ptr<Diagnoser> core_diagnoser(const PlayedPuzzle& puzzle, const Context& context) {
  return std::make_unique<CoreDiagnoser>(puzzle, context);
}

}  // namespace cluec
