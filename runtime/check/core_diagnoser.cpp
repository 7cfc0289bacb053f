#include <algorithm>
#include <map>

#include "runtime/check/diagnoser.h"
#include "runtime/check/neighbours.h"
#include "runtime/solve/puzzle_solver.h"

namespace cluec {
namespace {

/// A solver in which a statement holds only when it is switched on.
class Switchboard {
 public:
  /// The statements marked as `fixed` always hold, and have no switch.
  Switchboard(const Puzzle& puzzle, const std::vector<bool>& fixed, const Context& context)
      : solver(puzzle, context), selectors_(puzzle.statements.size()) {
    for (int statement = 0; statement < std::ssize(selectors_); ++statement) {
      if (fixed[statement]) {
        solver.require(puzzle.statements[statement].formula);
      } else if (!puzzle.statements[statement].observer) {
        selectors_[statement] = solver.selector(puzzle.statements[statement].formula);
        statement_of_[selectors_[statement]] = statement;
        switched_.push_back(statement);
      }
    }
  }

  /// The statements that have a switch.
  const std::vector<int>& switched() const { return switched_; }

  void fix(int statement) {
    solver.add_clause({&selectors_[statement], 1});
    std::erase(switched_, statement);
  }

  std::vector<Lit> selectors(const std::vector<int>& statements, std::optional<int> except = {}) const {
    std::vector<Lit> result;
    for (const int statement : statements) {
      if (statement != except) result.push_back(selectors_[statement]);
    }
    return result;
  }

  std::vector<int> statements(const std::vector<Lit>& literals) const {
    std::vector<int> result;
    for (const Lit literal : literals) {
      if (const auto found = statement_of_.find(literal); found != statement_of_.end())
        result.push_back(found->second);
    }
    std::sort(result.begin(), result.end());
    return result;
  }

  PuzzleSolver solver;

 private:
  std::vector<Lit> selectors_;
  std::map<Lit, int> statement_of_;
  std::vector<int> switched_;
};

/// With the solution blocked, fixes each statement without which there is another. A statement that any proof
/// of uniqueness does without needs no trial of its own.
void fix_needed_statements(Switchboard& board) {
  board.solver.solve(board.selectors(board.switched()));
  std::vector<int> in_every_proof = board.statements(board.solver.core());
  while (!in_every_proof.empty()) {
    const int statement = in_every_proof.back();
    in_every_proof.pop_back();
    if (board.solver.solve(board.selectors(board.switched(), statement))) {
      board.fix(statement);
    } else {
      const std::vector<int> proof = board.statements(board.solver.core());
      std::erase_if(in_every_proof,
                    [&](int other) { return !std::binary_search(proof.begin(), proof.end(), other); });
    }
  }
}

class CoreDiagnoser final : public Diagnoser {
 public:
  CoreDiagnoser(const Puzzle& puzzle, const Context& context) : puzzle_(puzzle), context_(context) {}

  SpareClues spare_clues(const Solution& solution) override {
    Switchboard rivals(puzzle_, try_neighbours(puzzle_, solution, context_).needed, context_);
    if (rivals.switched().empty()) return {};
    rivals.solver.block(solution);
    fix_needed_statements(rivals);
    SpareClues spare{.redundant = rivals.switched()};
    if (spare.redundant.empty()) return spare;
    const std::vector<int> kept =
        rivals.statements(rivals.solver.minimal_core(rivals.selectors(spare.redundant)));
    std::set_difference(spare.redundant.begin(), spare.redundant.end(), kept.begin(), kept.end(),
                        std::back_inserter(spare.removable));
    return spare;
  }

  Conflict conflict() override {
    Conflict conflict{.statements = short_core({})};
    for (int expectation = 0; expectation < std::ssize(puzzle_.expectations); ++expectation) {
      std::vector<int> because = ruling_out(expectation);
      if (!board().solver.solve(board().selectors(because))) continue;
      conflict.against_expectations.push_back({expectation, true, std::move(because)});
    }
    return conflict;
  }

  std::vector<int> ruling_out(int expectation) override {
    return short_core({board().solver.selector(puzzle_.expectations[expectation].formula)});
  }

  Status status_with(int statement, NodeId formula) override {
    PuzzleSolver& solver = board().solver;
    std::vector<Lit> assumptions = board().selectors(board().switched(), statement);
    assumptions.push_back(solver.selector(formula));
    const std::optional<Solution> first = solver.solve(assumptions);
    if (!first) return Status::none;
    assumptions.push_back(solver.new_literal());
    solver.block(*first, assumptions.back());
    return solver.solve(assumptions) ? Status::multiple : Status::unique;
  }

 private:
  Switchboard& board() {
    if (!board_) board_.emplace(puzzle_, std::vector<bool>(puzzle_.statements.size()), context_);
    return *board_;
  }

  /// A minimal core may still be far longer than another. Doing without each of a few of its members in turn
  /// brings out others, and the shortest is the easiest to read.
  std::vector<int> short_core(const std::vector<Lit>& fixed) {
    constexpr int most_tries = 12;
    const std::vector<int> first = *core_without(std::nullopt, fixed);
    std::vector<int> best = first;
    for (int i = 0; i < std::min<int>(most_tries, first.size()) && best.size() > 2; ++i) {
      const std::optional<std::vector<int>> other = core_without(first[i], fixed);
      if (other && other->size() < best.size()) best = *other;
    }
    return best;
  }

  std::optional<std::vector<int>> core_without(std::optional<int> statement, const std::vector<Lit>& fixed) {
    std::vector<Lit> assumptions = fixed;
    for (const Lit selector : board().selectors(board().switched(), statement))
      assumptions.push_back(selector);
    if (board().solver.solve(assumptions)) return std::nullopt;
    const std::vector<int> core = board().statements(board().solver.core());
    return board().statements(board().solver.minimal_core(board().selectors(core), fixed));
  }

  const Puzzle& puzzle_;
  const Context& context_;
  std::optional<Switchboard> board_;
};

}  // namespace

std::unique_ptr<Diagnoser> core_diagnoser(const Puzzle& puzzle, const Context& context) {
  return std::make_unique<CoreDiagnoser>(puzzle, context);
}

}  // namespace cluec
