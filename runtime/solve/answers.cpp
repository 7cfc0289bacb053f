#include "runtime/solve/answers.h"

#include <algorithm>
#include <array>
#include <queue>

#include "runtime/solve/neighbours.h"
#include "runtime/solve/search_job.h"

namespace cluec {
namespace {

constexpr std::size_t max_possible_values = 10'000;

/// `could` is the greatest truth, and `must` the least.
bool seeks_greatest(const Ask& ask) {
  return ask.mode == Ask::Mode::could || ask.mode == Ask::Mode::greatest;
}

/// A missing value is neither the least nor the greatest, unless there is no other.
bool is_better(const Ask& ask, Int value, Int than) {
  if (value == ask.missing || than == ask.missing) return value != ask.missing;
  return seeks_greatest(ask) ? value > than : value < than;
}

/// The best value that the node's bounds allow.
Int ideal_value(const Formulas& formulas, const Ask& ask) {
  const Node& node = formulas[ask.node];
  if (!seeks_greatest(ask)) return node.low;
  return ask.missing ? std::min(node.high, *ask.missing - 1) : node.high;
}

}  // namespace

AnswerCollector::AnswerCollector(const Puzzle& puzzle, const Context& context)
    : puzzle_(puzzle), context_(context), evaluator_(puzzle.formulas) {
  findings_.reserve(puzzle.asks.size());
  for (const Ask& ask : puzzle.asks) findings_.push_back({ask});
}

void AnswerCollector::add(const Solution& solution) {
  latest_ = solution;
  evaluator_.load(solution);
  for (Findings& findings : findings_) {
    if (!is_complete(findings)) note(findings, solution);
  }
}

/// The solution is loaded in the evaluator.
void AnswerCollector::note(Findings& findings, const Solution& solution) {
  const Ask& ask = findings.ask;
  if (ask.condition && !evaluator_.holds(ask.condition->node)) return;
  const Int value = evaluator_.value(ask.node);
  if (ask.mode == Ask::Mode::value) {
    findings.values.insert(findings.values.end(), value);
  } else if (findings.values.empty() || is_better(ask, value, *findings.values.begin())) {
    findings.values = {value};
    findings.witness = solution;
  }
}

bool AnswerCollector::is_complete(const Findings& findings) const {
  const auto& [ask, values, witness, is_proved] = findings;
  if (is_proved) return true;
  if (ask.mode != Ask::Mode::value) return values.contains(ideal_value(puzzle_.formulas, ask));
  const Node& node = puzzle_.formulas[ask.node];
  return values.size() > max_possible_values || std::ssize(values) > node.high - node.low;
}

bool AnswerCollector::is_complete() const {
  return std::ranges::all_of(findings_, [&](const Findings& findings) { return is_complete(findings); });
}

Lit AnswerCollector::condition_of(const Findings& findings, PuzzleSolver& solver) const {
  return findings.ask.condition ? solver.selector(findings.ask.condition->node) : always;
}

void AnswerCollector::complete(PuzzleSolver& solver) {
  // Where values are plentiful, listing finds them far sooner than a call to the solver for each.
  constexpr std::size_t plentiful = 32;
  constexpr std::size_t short_listing = 50'000;  // In steps of the search.
  constexpr std::size_t long_listing = 1'000'000;
  for (Findings& findings : findings_) {
    if (is_complete(findings)) continue;
    context_.report("answering the questions");
    if (findings.ask.mode != Ask::Mode::value) {
      find_best(findings, solver);
      continue;
    }
    find_values(findings, solver, plentiful);
    if (!is_complete(findings)) list_values(findings, short_listing);
    if (!is_complete(findings)) walk_values(findings);
    if (!is_complete(findings)) list_values(findings, long_listing);
    if (!is_complete(findings)) find_values(findings, solver, SIZE_MAX);
  }
}

void AnswerCollector::find_values(Findings& findings, PuzzleSolver& solver, std::size_t enough) {
  const NodeId node = findings.ask.node;
  const Lit is_new = solver.new_literal();
  // `is_new` implies the last of these, but only an assumption is seen by the counting arguments.
  const std::array assumptions{
      is_new, condition_of(findings, solver),
      findings.values.empty() ? always : ~solver.has_value(node, *findings.values.begin())};
  const auto exclude = [&](Int value) {
    solver.add_clause(std::array{~is_new, ~solver.has_value(node, value)});
  };
  if (findings.values.size() < enough) std::ranges::for_each(findings.values, exclude);
  while (!is_complete(findings) && findings.values.size() < enough) {
    const std::optional<Solution> next = solver.solve(assumptions);
    findings.is_proved = !next;
    if (!next) break;
    add(*next);
    exclude(evaluator_.value(node));
  }
  solver.add_clause(std::array{~is_new});
}

/// Steps from one solution to its neighbours for as long as that gives new values. Listing is slow to find
/// many where several variables give the same value in most of their combinations, as in `b - a`.
void AnswerCollector::walk_values(Findings& findings) {
  constexpr std::size_t most_pending = 64;
  const NodeId node = findings.ask.node;
  const std::vector<VariableId> variables = variables_under(puzzle_.formulas, findings.ask.node);
  const bool is_wide = puzzle_.formulas[node].high - puzzle_.formulas[node].low > Int{max_possible_values};
  if (!latest_ || !is_wide || variables.size() < 2) return;
  Neighbours neighbours(puzzle_, constraints_of(puzzle_), context_);
  std::set<Int> reached;
  std::queue<Solution> pending;
  for (pending.push(*latest_); !pending.empty() && reached.size() <= max_possible_values; pending.pop()) {
    Solution& solution = pending.front();
    for (const VariableId variable : variables) {
      neighbours.for_each_nearby(solution, variable, [&](Neighbours::Change) {
        evaluator_.load(solution);
        if (!reached.insert(evaluator_.value(node)).second) return true;
        if (!is_complete(findings)) note(findings, solution);
        if (pending.size() < most_pending) pending.push(solution);
        return true;
      });
    }
  }
}

/// Goes through the combinations of the variables that the question reads, for as long as that pays.
void AnswerCollector::list_values(Findings& findings, std::size_t max_steps) {
  constexpr std::size_t max_listed_in_vain = 20'000;
  const std::vector<VariableId> variables = variables_under(puzzle_.formulas, findings.ask.node);
  std::vector<NodeId> constraints = constraints_of(puzzle_);
  if (findings.ask.condition) constraints.push_back(findings.ask.condition->node);
  std::size_t in_vain = 0;
  const SearchJob job = search_job(puzzle_, std::move(constraints), context_);
  findings.is_proved =
      list_combinations(job, variables, max_steps, checked_by_evaluator(job, [&](const Solution& solution) {
                          const std::size_t known = findings.values.size();
                          evaluator_.load(solution);
                          note(findings, solution);
                          in_vain = findings.values.size() > known ? 0 : in_vain + 1;
                          return in_vain < max_listed_in_vain && !is_complete(findings);
                        }));
}

/// Halves the gap between the best value so far and the best that has not been ruled out.
void AnswerCollector::find_best(Findings& findings, PuzzleSolver& solver) {
  const Ask& ask = findings.ask;
  const Lit condition = condition_of(findings, solver);
  const auto finds = [&](std::span<const Lit> assumptions) {
    const std::optional<Solution> solution = solver.solve(assumptions);
    if (solution) add(*solution);
    return solution.has_value();
  };
  const Lit present = ask.missing ? ~solver.has_value(ask.node, *ask.missing) : always;
  const auto has_value = [&] { return !findings.values.empty() && *findings.values.begin() != ask.missing; };
  if (findings.values.empty()) finds({&condition, 1});
  if (!findings.values.empty() && !has_value()) finds(std::array{condition, present});
  const Int direction = seeks_greatest(ask) ? 1 : -1;
  for (Int limit = ideal_value(puzzle_.formulas, ask); has_value() && *findings.values.begin() != limit;) {
    const Int goal = limit + (*findings.values.begin() - limit) / 2;
    const Lit reaches =
        direction > 0 ? ~solver.is_at_most(ask.node, goal - 1) : solver.is_at_most(ask.node, goal);
    if (!finds(std::array{condition, present, reaches})) limit = goal - direction;
  }
  findings.is_proved = true;
}

Answer AnswerCollector::answer_from(const Findings& findings) const {
  const auto& [ask, values, witness, is_proved] = findings;
  Answer answer{.ask = ask.text, .truncated = values.size() > max_possible_values, .mode = ask.mode};
  for (const Int value : values) answer.possible.push_back(ask.describe(value));
  if (answer.truncated) answer.possible.pop_back();
  if (latest_ && values.empty()) answer.unmet_condition = ask.condition->text;
  // No one solution shows that something cannot be, or that it must.
  const bool needs_all = (ask.mode == Ask::Mode::could && values.contains(0)) ||
                         (ask.mode == Ask::Mode::must && values.contains(1)) ||
                         (ask.missing && values.contains(*ask.missing));
  if (!needs_all) answer.witness = witness;
  return answer;
}

std::vector<Answer> AnswerCollector::answers() const {
  std::vector<Answer> answers;
  answers.reserve(findings_.size());
  for (const Findings& findings : findings_) answers.push_back(answer_from(findings));
  return answers;
}

}  // namespace cluec
