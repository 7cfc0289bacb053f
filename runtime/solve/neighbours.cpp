#include "runtime/solve/neighbours.h"

#include <algorithm>
#include <array>
#include <utility>

namespace cluec {
namespace {

/// In formula nodes. Past this the solver is the better buy.
constexpr std::int64_t most_work = 30'000'000;
/// How many other values an unknown is given, half of them on each side of its own.
constexpr int most_other_values = 16;
/// How many values the assignments that await their turn may hold between them.
constexpr std::size_t most_pending_values = 4'000'000;

/// An assignment that breaks just one constraint.
struct NearMiss {
  Solution assignment;
  int broken = 0;
};

}  // namespace

Neighbours::Neighbours(const Puzzle& puzzle, std::vector<NodeId> constraints, const Context& context)
    : puzzle_(puzzle),
      context_(context),
      constraints_(std::move(constraints)),
      ignored_(constraints_.size()),
      reported_(constraints_.size()),
      sizes_(constraints_.size()),
      variables_(constraints_.size()),
      users_(puzzle.variable_count()),
      structure_of_(puzzle.variable_count()),
      evaluator_(puzzle.formulas) {
  for (const OneEach& one_each : puzzle.structure) {
    for (const VariableId variable : one_each.variables) structure_of_[variable] = &one_each;
  }
  for (int constraint = 0; constraint < std::ssize(constraints_) && work_ < most_work; ++constraint) {
    for (const NodeId id : nodes_under(puzzle.formulas, {&constraints_[constraint], 1})) {
      ++sizes_[constraint];
      if (puzzle.formulas[id].op != Op::variable) continue;
      variables_[constraint].push_back(puzzle.formulas[id].data);
      users_[puzzle.formulas[id].data].push_back(constraint);
    }
    work_ += sizes_[constraint];
  }
}

void Neighbours::for_each_nearby(Solution& solution, VariableId variable,
                                 const std::function<bool(Change)>& visit) {
  vary(solution, variable,
       [&](Change change) { return !broken_by(solution, change).empty() || visit(change); });
}

std::vector<int> Neighbours::sole_obstacles(int switched, Solution start, std::optional<int> broken) {
  std::vector<int> found;
  std::vector<NearMiss> pending;
  const auto report = [&](const Solution& assignment, int constraint) {
    reported_[constraint] = true;
    found.push_back(constraint);
    if (pending.size() * assignment.size() < most_pending_values) pending.push_back({assignment, constraint});
  };
  const auto explore = [&](Solution& assignment, VariableId variable) {
    vary(assignment, variable, [&](Change change) {
      const std::vector<int> now = broken_by(assignment, change);
      if (now.size() == 1 && now[0] < switched && !reported_[now[0]]) report(assignment, now[0]);
      return true;
    });
  };
  if (broken) report(start, *broken);
  for (VariableId variable = 0; !broken && variable < puzzle_.variable_count(); ++variable)
    explore(start, variable);
  while (!pending.empty()) {
    NearMiss from = std::move(pending.back());
    pending.pop_back();
    for (const VariableId variable : variables_[from.broken]) explore(from.assignment, variable);
  }
  return found;
}

void Neighbours::vary(Solution& assignment, VariableId variable, const std::function<bool(Change)>& visit) {
  if (work_ >= most_work || puzzle_.is_anchored(variable)) return;
  context_.check_time();
  bool goes_on = true;
  if (const OneEach* one_each = structure_of_[variable]) {
    for (const VariableId other : one_each->variables) {
      if (!goes_on || assignment[other] == assignment[variable]) continue;
      std::swap(assignment[variable], assignment[other]);
      goes_on = visit(std::array{variable, other});
      std::swap(assignment[variable], assignment[other]);
    }
    return;
  }
  const int value = assignment[variable];
  const int count = puzzle_.value_count(variable);
  for (int tried = 0; goes_on && tried < std::min(count - 1, most_other_values); ++tried) {
    const int step = tried % 2 == 0 ? tried / 2 + 1 : -(tried / 2 + 1);
    assignment[variable] = static_cast<int>(floor_mod(value + step, count));
    goes_on = visit({&variable, 1});
  }
  assignment[variable] = value;
}

std::vector<int> Neighbours::broken_by(const Solution& assignment, Change change) {
  evaluator_.load(assignment);
  std::vector<int> broken;
  for (const VariableId variable : change) {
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
