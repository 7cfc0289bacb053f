#include "runtime/solve/search_job.h"

#include <algorithm>
#include <memory>
#include <stdexcept>

#include "compiler/evaluate.h"
#include "runtime/solve/puzzle_solver.h"

namespace cluec {
namespace {

constexpr std::size_t max_rows_worth_encoding = 20000;

std::optional<std::size_t> shortest_dead_prefix(PuzzleSolver& solver, const Puzzle& puzzle,
                                                const Network& network, std::span<const Decision> decisions) {
  std::vector<Lit> assumptions;
  std::vector<std::size_t> starts;  // Where each decision's assumptions begin.
  for (const auto& [variable, low, high] : decisions) {
    starts.push_back(assumptions.size());
    if (variable < puzzle.variable_count()) {
      std::ranges::copy(solver.within(variable, low, high), std::back_inserter(assumptions));
    } else {
      assumptions.push_back(solver.has_value(network.node_of(variable), low));
    }
  }
  std::optional<std::size_t> length;
  while (!solver.solve(assumptions)) {
    if (solver.core().empty()) return 0;
    std::ptrdiff_t last_used = 0;
    for (const Lit used : solver.core())
      last_used = std::max(last_used, std::ranges::find(assumptions, used) - assumptions.begin());
    length = std::ranges::upper_bound(starts, static_cast<std::size_t>(last_used)) - starts.begin();
    assumptions.resize(starts[*length - 1]);
  }
  return length;
}

}  // namespace

std::function<bool(const Solution&)> checked_by_evaluator(const SearchJob& job,
                                                          std::function<bool(const Solution&)> visit) {
  return [&job, visit = std::move(visit),
          evaluator = Evaluator(job.puzzle.formulas)](const Solution& solution) mutable {
    evaluator.load(solution);
    const auto holds = [&](NodeId statement) { return evaluator.holds(statement); };
    if (!is_well_formed(job.puzzle, solution) || !std::ranges::all_of(job.statements, holds))
      throw std::logic_error("the search found something that is no solution");
    return visit(solution);
  };
}

bool has_large_table(const Puzzle& puzzle, std::span<const NodeId> statements) {
  if (puzzle.candidate_tables.empty() && puzzle.agents.empty()) return false;
  std::size_t rows = 0;
  for (const NodeId node : nodes_under(puzzle.formulas, statements)) {
    if (puzzle.formulas[node].op == Op::member) rows += puzzle.formulas.tuples(node).size();
  }
  return rows > max_rows_worth_encoding;
}

SearchJob search_job(const Puzzle& puzzle, std::vector<NodeId> statements, const Context& context) {
  auto ask_cadical = [&puzzle, statements, &context, solver = std::shared_ptr<PuzzleSolver>()](
                         const Network& network,
                         std::span<const Decision> decisions) mutable -> std::optional<std::size_t> {
    if (!solver) {
      if (has_large_table(puzzle, statements)) return std::nullopt;
      solver = std::make_shared<PuzzleSolver>(puzzle, statements, context);
    }
    return shortest_dead_prefix(*solver, puzzle, network, decisions);
  };
  return {puzzle, std::move(statements), context, std::move(ask_cadical)};
}

}  // namespace cluec
