#include "runtime/solve/solve.h"

#include <algorithm>

#include "runtime/solve/answers.h"
#include "runtime/solve/puzzle_solver.h"
#include "runtime/solve/search_job.h"

namespace cluec {
namespace {

void record(SolveResult& result, const Solution& solution) {
  result.status = result.solutions.empty() ? Status::unique : Status::multiple;
  if (result.solutions.size() < 2) result.solutions.push_back(solution);
}

SolveResult solve_with_cadical(const Puzzle& puzzle, const Context& context) {
  context.report("looking for a solution");
  PuzzleSolver solver(puzzle, constraints_of(puzzle), context);
  if (context.log) context.log("propagation left " + solver.size_text() + " for CaDiCaL");

  SolveResult result;
  AnswerCollector collector(puzzle, context);
  while (result.status != Status::multiple) {
    const std::optional<Solution> solution = solver.solve();
    if (context.log) context.log(solution ? "found a solution" : "proved that no solution is left");
    if (!solution) break;
    record(result, *solution);
    collector.add(*solution);
    solver.block(*solution);
    context.report("looking for another solution");
  }
  if (result.status == Status::multiple) collector.complete(solver);
  result.answers = collector.answers();
  return result;
}

/// Gives up if the answers need too many solutions to be listed.
std::optional<SolveResult> solve_by_listing(const Puzzle& puzzle, const Context& context) {
  constexpr std::size_t max_listed = 20'000'000;
  SolveResult result;
  AnswerCollector collector(puzzle, context);
  std::size_t listed = 0;
  for_each_solution(puzzle, context, [&](const Solution& solution) {
    record(result, solution);
    collector.add(solution);
    return ++listed < max_listed && (result.status != Status::multiple || !collector.is_complete());
  });
  if (context.log) context.log("searched a large table directly");
  if (listed == max_listed) return std::nullopt;
  result.answers = collector.answers();
  return result;
}

}  // namespace

bool SolveResult::is_conclusive() const {
  const bool says_something = status == Status::unique || (status == Status::multiple && !answers.empty());
  return says_something && std::ranges::all_of(answers, &Answer::settled);
}

SolveResult solve(const Puzzle& puzzle, const Context& context) {
  if (has_large_table(puzzle, constraints_of(puzzle))) {
    if (auto result = solve_by_listing(puzzle, context)) return std::move(*result);
  }
  return solve_with_cadical(puzzle, context);
}

std::optional<Solution> any_solution(const Puzzle& puzzle, const Context& context) {
  return PuzzleSolver(puzzle, constraints_of(puzzle), context).solve();
}

void for_each_solution(const Puzzle& puzzle, const Context& context,
                       const std::function<bool(const Solution&)>& visit) {
  const SearchJob job = search_job(puzzle, constraints_of(puzzle), context);
  list_assignments(job, checked_by_evaluator(job, visit));
}

SolutionCount solution_count(const Puzzle& puzzle, const Context& context) {
  context.report("counting solutions");
  return assignment_count(search_job(puzzle, constraints_of(puzzle), context)).value();
}

std::size_t count_solutions_up_to(const Puzzle& puzzle, std::size_t cap, const Context& context) {
  return assignment_count(search_job(puzzle, constraints_of(puzzle), context), {.cap = cap})
      .value()
      .small()
      .value();
}

}  // namespace cluec
