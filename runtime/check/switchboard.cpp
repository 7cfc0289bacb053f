#include "runtime/check/switchboard.h"

#include <algorithm>
#include <map>

#include "runtime/check/statement_lists.h"
#include "runtime/solve/minimal_subset.h"

namespace cluec {
namespace {

std::vector<NodeId> tables_and(const Puzzle& puzzle, std::span<const int> statements) {
  std::vector<NodeId> formulas;
  formulas.reserve(puzzle.candidate_tables.size());
  for (const CandidateTable& table : puzzle.candidate_tables) formulas.push_back(table.formula);
  for (const int statement : statements) formulas.push_back(puzzle.statements[statement].formula);
  return formulas;
}

}  // namespace

Switchboard::Switchboard(const PlayedPuzzle& puzzle, std::span<const int> fixed, std::vector<int> switched,
                         const Context& context)
    : solver_(puzzle, tables_and(puzzle, fixed), context),
      switched_(std::move(switched)),
      selectors_(puzzle.statements.size()) {
  for (const int statement : switched_)
    selectors_[statement] = solver_.selector(puzzle.statements[statement].formula);
}

void Switchboard::fix_on(std::vector<int> statements) {
  std::sort(statements.begin(), statements.end());
  for (const int statement : in_both(statements, switched_)) solver_.add_clause({&selectors_[statement], 1});
  switched_ = all_but(switched_, statements);
}

PuzzleSolver::Attempt Switchboard::solve(std::span<const int> except, std::vector<Lit> assumptions,
                                         std::int64_t conflicts) {
  for (const int statement : switched_) {
    assumptions.push_back(std::ranges::binary_search(except, statement) ? ~selectors_[statement]
                                                                        : selectors_[statement]);
  }
  return solver_.solve_within(assumptions, conflicts);
}

std::vector<int> Switchboard::proof() const {
  std::vector<Lit> core = solver_.core();
  std::sort(core.begin(), core.end());
  std::vector<int> used = switched_;
  std::erase_if(used, [&](int statement) {
    return !std::binary_search(core.begin(), core.end(), selectors_[statement]);
  });
  return used;
}

Switchboard::Dropped Switchboard::drop_unneeded(Neighbours& neighbours, std::int64_t conflicts_for_each) {
  std::vector<Lit> last_first;
  std::map<Lit, int> statement_of;
  for (auto statement = switched_.rbegin(); statement != switched_.rend(); ++statement) {
    last_first.push_back(selectors_[*statement]);
    statement_of[selectors_[*statement]] = *statement;
  }
  Dropped dropped;
  SubsetOptions options{.for_good = true, .conflicts_for_each = conflicts_for_each};
  options.on_drop = [&](Lit selector) {
    dropped.statements.push_back(statement_of[selector]);
    neighbours.ignore(statement_of[selector]);
  };
  options.on_give_up = [&](Lit) { dropped.gave_up = true; };
  options.also_needed = [&](Solution solution, Lit selector) {
    std::vector<Lit> needed;
    const auto statements = static_cast<int>(selectors_.size());
    for (const int statement :
         neighbours.sole_obstacles(statements, std::move(solution), statement_of[selector]))
      needed.push_back(selectors_[statement]);
    return needed;
  };
  minimal_subset(solver_, std::move(last_first), options);
  switched_.clear();
  std::ranges::sort(dropped.statements);
  return dropped;
}

}  // namespace cluec
