#include "runtime/check/neighbours.h"

#include <utility>

namespace cluec {
namespace {

/// In formula nodes. Past this the solver is the better buy.
constexpr std::int64_t most_work = 30'000'000;
/// How far from its value an unknown is moved.
constexpr int reach = 3;
/// How many values the assignments that await their turn may hold between them.
constexpr std::size_t most_pending_values = 4'000'000;

/// An assignment that breaks just one statement.
struct NearMiss {
  Solution assignment;
  int broken = 0;
};

}  // namespace

Neighbours::Neighbours(const Puzzle& puzzle, std::optional<NodeId> given, const Context& context)
    : puzzle_(puzzle), context_(context), users_(puzzle.variable_count()), evaluator_(puzzle.formulas) {
  for (const Statement& statement : puzzle.statements) constraints_.push_back(statement.formula);
  reported_.resize(constraints_.size());
  for (const CandidateTable& table : puzzle.candidate_tables) constraints_.push_back(table.formula);
  if (given) constraints_.push_back(*given);
  // What must always hold is never worth reporting.
  reported_.resize(constraints_.size(), true);
  ignored_.resize(constraints_.size());
  sizes_.resize(constraints_.size());
  variables_.resize(constraints_.size());
  for (int constraint = 0; constraint < std::ssize(constraints_) && work_ < most_work; ++constraint)
    index(constraint);
}

void Neighbours::index(int constraint) {
  for (const NodeId id : nodes_under(puzzle_.formulas, {&constraints_[constraint], 1})) {
    ++sizes_[constraint];
    if (puzzle_.formulas[id].op != Op::variable) continue;
    variables_[constraint].push_back(puzzle_.formulas[id].data);
    users_[puzzle_.formulas[id].data].push_back(constraint);
  }
  work_ += sizes_[constraint];
}

std::vector<bool> Neighbours::loose_variables(Solution solution) {
  std::vector<bool> loose(solution.size());
  for (int variable = 0; variable < puzzle_.variable_count(); ++variable) {
    vary(solution, variable, [&](Change change) {
      if (!loose[variable] && broken_by(solution, change).empty()) loose[variable] = true;
    });
  }
  return loose;
}

std::vector<int> Neighbours::sole_obstacles(Solution start, std::optional<int> broken) {
  std::vector<int> found;
  std::vector<NearMiss> pending;
  const auto report = [&](const Solution& assignment, int statement) {
    reported_[statement] = true;
    found.push_back(statement);
    if (pending.size() * assignment.size() < most_pending_values) pending.push_back({assignment, statement});
  };
  const auto explore = [&](Solution& assignment, int variable) {
    vary(assignment, variable, [&](Change change) {
      const std::vector<int> now_broken = broken_by(assignment, change);
      if (now_broken.size() == 1 && !reported_[now_broken[0]]) report(assignment, now_broken[0]);
    });
  };
  if (broken) report(start, *broken);
  for (int variable = 0; !broken && variable < puzzle_.variable_count(); ++variable) explore(start, variable);
  while (!pending.empty()) {
    NearMiss from = std::move(pending.back());
    pending.pop_back();
    for (const int variable : variables_[from.broken]) explore(from.assignment, variable);
  }
  return found;
}

void Neighbours::vary(Solution& assignment, int variable, const Visit& visit) {
  if (work_ >= most_work || puzzle_.is_anchored(variable)) return;
  context_.check_time();
  if (variable < puzzle_.item_count()) {
    for (int index = 0; index < puzzle_.rows(); ++index) {
      const ItemId other = puzzle_.item_id(puzzle_.category_of(variable), index);
      if (other == variable) continue;
      std::swap(assignment[variable], assignment[other]);
      visit({variable, other});
      std::swap(assignment[variable], assignment[other]);
    }
    return;
  }
  const int value = assignment[variable];
  for (int step = -reach; step <= reach; ++step) {
    assignment[variable] = static_cast<int>(floor_mod(value + step, puzzle_.value_count(variable)));
    if (assignment[variable] != value) visit({variable});
  }
  assignment[variable] = value;
}

std::vector<int> Neighbours::broken_by(const Solution& assignment, Change change) {
  evaluator_.load(assignment);
  std::vector<int> broken;
  for (const int variable : change) {
    for (const int constraint : users_[variable]) {
      work_ += ignored_[constraint] ? 1 : sizes_[constraint];
      if (ignored_[constraint] || evaluator_.holds(constraints_[constraint])) continue;
      if (broken.empty() || broken[0] != constraint) broken.push_back(constraint);
      if (broken.size() == 2) return broken;
    }
  }
  return broken;
}

}  // namespace cluec
