#include "runtime/solve/solve.h"

#include <algorithm>
#include <set>
#include <stdexcept>

#include "compiler/evaluate.h"
#include "runtime/solve/puzzle_solver.h"
#include "runtime/solve/search_job.h"

namespace cluec {
namespace {

constexpr std::size_t max_possible_values = 10'000;

/// The values that each `ask` has taken in the solutions seen so far.
class AnswerCollector {
 public:
  explicit AnswerCollector(const Puzzle& puzzle)
      : puzzle_(puzzle), evaluator_(puzzle.formulas), seen_(puzzle.asks.size()) {}

  void add(const Solution& solution) {
    evaluator_.load(solution);
    for (std::size_t ask = 0; ask < seen_.size(); ++ask) {
      if (!is_complete(ask)) seen_[ask].insert(evaluator_.value(puzzle_.asks[ask].node));
    }
  }

  /// Asks the solver for new values until there are none, unless an answer reaches `enough` values first.
  bool complete(PuzzleSolver& solver, std::size_t enough = SIZE_MAX) {
    for (std::size_t ask = 0; ask < seen_.size(); ++ask) {
      if (is_complete(ask)) continue;
      const NodeId node = puzzle_.asks[ask].node;
      const Lit is_new = solver.new_literal();
      const auto exclude = [&](Int value) {
        solver.add_clause(std::array{~is_new, ~solver.has_value(node, value)});
      };
      std::ranges::for_each(seen_[ask], exclude);
      while (!is_complete(ask)) {
        if (seen_[ask].size() >= enough) return false;
        const std::optional<Solution> next = solver.solve({&is_new, 1});
        if (!next) break;
        add(*next);
        exclude(evaluator_.value(node));
      }
      solver.add_clause(std::array{~is_new});
    }
    return true;
  }

  std::vector<Answer> answers() const {
    std::vector<Answer> answers;
    for (std::size_t ask = 0; ask < seen_.size(); ++ask) {
      Answer& answer = answers.emplace_back(
          Answer{.ask = puzzle_.asks[ask].text, .truncated = seen_[ask].size() > max_possible_values});
      for (const Int value : seen_[ask]) answer.possible.push_back(puzzle_.asks[ask].describe(value));
      if (answer.truncated) answer.possible.pop_back();
    }
    return answers;
  }

  bool is_complete() const {
    for (std::size_t ask = 0; ask < seen_.size(); ++ask) {
      if (!is_complete(ask)) return false;
    }
    return true;
  }

 private:
  bool is_complete(std::size_t ask) const {
    const Node& node = puzzle_.formulas[puzzle_.asks[ask].node];
    return seen_[ask].size() > max_possible_values || std::ssize(seen_[ask]) > node.high - node.low;
  }

  const Puzzle& puzzle_;
  Evaluator evaluator_;
  std::vector<std::set<Int>> seen_;
};

void record(SolveResult& result, const Solution& solution) {
  result.status = result.solutions.empty() ? Status::unique : Status::multiple;
  if (result.solutions.size() < 2) result.solutions.push_back(solution);
}

/// Where values are plentiful, listing solutions finds them far sooner than a call to the solver for each.
void collect_answers(const Puzzle& puzzle, PuzzleSolver& solver, AnswerCollector& collector,
                     const Context& context) {
  constexpr std::size_t plentiful = 128;
  constexpr std::size_t max_listed = 500'000;
  if (collector.complete(solver, plentiful)) return;
  std::size_t listed = 0;
  for_each_solution(puzzle, context, [&](const Solution& solution) {
    collector.add(solution);
    return ++listed < max_listed && !collector.is_complete();
  });
  if (listed == max_listed) collector.complete(solver);
}

SolveResult solve_with_cadical(const Puzzle& puzzle, const Context& context) {
  PuzzleSolver solver(puzzle, context);
  solver.require_all_statements();
  if (context.log) context.log("encoded as " + solver.size_text());

  SolveResult result;
  AnswerCollector collector(puzzle);
  while (result.status != Status::multiple) {
    const std::optional<Solution> solution = solver.solve();
    if (context.log)
      context.log(solution ? "CaDiCaL found a solution" : "CaDiCaL proved that no solution is left");
    if (!solution) break;
    record(result, *solution);
    collector.add(*solution);
    solver.block(*solution);
  }
  if (result.status == Status::multiple) collect_answers(puzzle, solver, collector, context);
  result.answers = collector.answers();
  return result;
}

/// Gives up if the answers need too many solutions to be listed.
std::optional<SolveResult> solve_by_listing(const Puzzle& puzzle, const Context& context) {
  constexpr std::size_t max_listed = 20'000'000;
  SolveResult result;
  AnswerCollector collector(puzzle);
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
  return status == Status::unique ||
         (status == Status::multiple && !answers.empty() && std::ranges::all_of(answers, &Answer::settled));
}

SolveResult solve(const Puzzle& puzzle, const Context& context) {
  if (has_large_table(puzzle, constraints_of(puzzle))) {
    if (auto result = solve_by_listing(puzzle, context)) return std::move(*result);
  }
  return solve_with_cadical(puzzle, context);
}

std::optional<Solution> any_solution(const Puzzle& puzzle, const Context& context) {
  PuzzleSolver solver(puzzle, context);
  solver.require_all_statements();
  return solver.solve();
}

void for_each_solution(const Puzzle& puzzle, const Context& context,
                       const std::function<bool(const Solution&)>& visit) {
  const std::vector<NodeId> constraints = constraints_of(puzzle);
  Evaluator evaluator(puzzle.formulas);
  list_assignments(search_job(puzzle, constraints, context), [&](const Solution& solution) {
    evaluator.load(solution);
    const auto holds = [&](NodeId constraint) { return evaluator.holds(constraint); };
    if (!is_well_formed(puzzle, solution) || !std::ranges::all_of(constraints, holds)) {
      throw std::logic_error("the search found something that is no solution");
    }
    return visit(solution);
  });
}

std::string count_solutions(const Puzzle& puzzle, const Context& context) {
  return count_assignments(search_job(puzzle, constraints_of(puzzle), context)).value();
}

std::size_t count_solutions_up_to(const Puzzle& puzzle, std::size_t cap, const Context& context) {
  return std::stoull(
      count_assignments(search_job(puzzle, constraints_of(puzzle), context), {.cap = cap}).value());
}

}  // namespace cluec
