#include <algorithm>

#include "runtime/check/diagnoser.h"
#include "runtime/check/neighbours.h"
#include "runtime/check/statement_lists.h"
#include "runtime/check/switchboard.h"

namespace cluec {
namespace {

/// The board must have no solution. Fixes each statement without which it has one. A statement that any one
/// proof does without needs no trial of its own.
void fix_needed(Switchboard& board, Neighbours& neighbours) {
  board.solve();
  for (std::vector<int> untried = board.proof(); !untried.empty();) {
    const int statement = untried.back();
    if (std::optional<Solution> found = board.solve(statement)) {
      board.fix_on(neighbours.sole_obstacles(std::move(*found), statement));
      untried = in_both(untried, board.switched());
    } else {
      untried = in_both(untried, board.proof());
    }
  }
}

/// The board must have no solution. Switches statements off, the last first, for as long as that stays so,
/// and returns them.
std::vector<int> drop_unneeded(Switchboard& board, Neighbours& neighbours) {
  std::vector<int> dropped;
  for (std::optional<int> tried; !board.switched().empty();) {
    if (std::optional<Solution> found = board.solve(tried)) {
      board.fix_on(neighbours.sole_obstacles(std::move(*found), tried));
    } else {
      const std::vector<int> unused = all_but(board.switched(), board.proof());
      for (const int statement : unused) neighbours.ignore(statement);
      dropped.insert(dropped.end(), unused.begin(), unused.end());
      board.fix_off(unused);
    }
    if (!board.switched().empty()) tried = board.switched().back();
  }
  std::sort(dropped.begin(), dropped.end());
  return dropped;
}

class CoreDiagnoser final : public Diagnoser {
 public:
  CoreDiagnoser(const Puzzle& puzzle, const Context& context)
      : puzzle_(puzzle), context_(context), clues_(clue_statements(puzzle)) {}

  SpareClues spare_clues(const Solution& solution) override {
    Neighbours neighbours(puzzle_, std::nullopt, context_);
    std::vector<int> needed = neighbours.sole_obstacles(solution, std::nullopt);
    if (needed.size() == clues_.size()) return {};
    std::sort(needed.begin(), needed.end());
    Switchboard rivals(puzzle_, needed, all_but(clues_, needed), context_);
    rivals.solver().block(solution);
    fix_needed(rivals, neighbours);
    SpareClues spare{.redundant = rivals.switched()};
    spare.removable = drop_unneeded(rivals, neighbours);
    return spare;
  }

  Conflict conflict() override {
    Conflict conflict{.statements = short_core(std::nullopt)};
    for (int expectation = 0; expectation < std::ssize(puzzle_.expectations); ++expectation) {
      std::vector<int> because = ruling_out(expectation);
      if (!Switchboard(puzzle_, because, {}, context_).solve()) continue;
      conflict.against_expectations.push_back({expectation, true, std::move(because)});
    }
    return conflict;
  }

  std::vector<int> ruling_out(int expectation) override {
    return short_core(puzzle_.expectations[expectation].formula);
  }

  Status status_with(int statement, NodeId formula) override {
    PuzzleSolver& solver = board().solver();
    const Lit replacement = solver.selector(formula);
    const std::optional<Solution> first = board().solve(statement, {replacement});
    if (!first) return Status::none;
    solver.block(*first, replacement);
    return board().solve(statement, {replacement}) ? Status::multiple : Status::unique;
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
    board().solve(std::nullopt, {switch_on});
    const std::vector<int> first = minimised(board().proof(), given);
    std::vector<int> best = first;
    for (const int statement : first) {
      if (best.size() <= 2 || best.size() > longest_improved) break;
      if (board().solve(statement, {switch_on})) continue;
      std::vector<int> other = minimised(board().proof(), given);
      if (other.size() < best.size()) best = std::move(other);
    }
    return best;
  }

  std::vector<int> minimised(const std::vector<int>& core, std::optional<NodeId> given) const {
    Switchboard own_board(puzzle_, {}, core, context_);
    if (given) own_board.solver().require(*given);
    Neighbours neighbours(puzzle_, given, context_);
    for (const int statement : all_but(clues_, core)) neighbours.ignore(statement);
    return all_but(core, drop_unneeded(own_board, neighbours));
  }

  const Puzzle& puzzle_;
  const Context& context_;
  std::vector<int> clues_;
  std::optional<Switchboard> board_;
};

}  // namespace

std::unique_ptr<Diagnoser> core_diagnoser(const Puzzle& puzzle, const Context& context) {
  return std::make_unique<CoreDiagnoser>(puzzle, context);
}

}  // namespace cluec
