#include <algorithm>
#include <numeric>

#include "runtime/search/search.h"

namespace cluec {
namespace {

/// Once no constraint is left, every combination of the open values is a solution.
class BoxWalker {
 public:
  /// Of the variables that are not `walked`, it takes only the lowest value.
  BoxWalker(const SearchJob& job, const Domains& domains, std::span<const int> walked)
      : domains_(domains), context_(job.context), walked_(walked), solution_(job.puzzle.variable_count()) {}

  bool visit_all(const std::function<bool(const Solution&)>& visit) {
    open_.clear();
    for (int variable = 0; variable < std::ssize(solution_); ++variable)
      solution_[variable] = domains_.low(variable);
    for (auto variable = walked_.rbegin(); variable != walked_.rend(); ++variable) {
      if (*variable < std::ssize(solution_) && !domains_.is_fixed(*variable))
        open_.push_back({*variable, domains_.low(*variable), domains_.high(*variable)});
    }
    do {
      if (++visits_ % visits_between_clock_checks == 0) context_.check_time();
      if (!visit(solution_)) return false;
    } while (step());
    return true;
  }

 private:
  static constexpr unsigned visits_between_clock_checks = 1024;

  bool step() {
    for (const auto& [variable, low, high] : open_) {
      int& value = solution_[variable];
      if (value == high) {
        value = low;
        continue;
      }
      ++value;
      if (!domains_.is_wide(variable)) value += lowest_value(domains_.mask(variable) >> value);
      return true;
    }
    return false;
  }

  const Domains& domains_;
  const Context& context_;
  std::span<const int> walked_;
  Solution solution_;
  std::vector<Decision> open_;
  unsigned visits_ = 0;
};

/// Branches on the `walked` variables first, and below them looks for only one way to go on. Without them,
/// it takes every branch.
bool list_by(const SearchJob& job, std::optional<std::span<const int>> walked, std::size_t max_steps,
             const std::function<bool(const Solution&)>& visit) {
  Network network(job.puzzle, distinct_sets(job.puzzle.formulas, job.statements), job.context);
  if (!network.propagate()) return true;
  std::vector<int> variables(network.domains().size());
  std::iota(variables.begin(), variables.end(), 0);
  SearchPath path(network, job.context, job.find_dead_end);
  BoxWalker box(job, network.domains(), walked.value_or(variables));
  std::size_t walked_depth = 0;
  do {
    walked_depth = std::min(walked_depth, path.depth());
    if (const auto variable = network.choose_variable(walked.value_or(variables))) {
      path.descend(*variable);
      walked_depth = path.depth();
    } else if (const auto other = walked ? network.choose_variable(variables) : std::nullopt) {
      path.descend(*other);
    } else {
      path.note_progress();
      if (!box.visit_all(visit)) return false;
      path.skip_branches_below(walked_depth);
    }
    while (path.depth() > 0 && !path.advance()) continue;
  } while (path.depth() > 0 && path.steps() <= max_steps);
  return path.depth() == 0;
}

}  // namespace

void list_assignments(const SearchJob& job, const std::function<bool(const Solution&)>& visit) {
  list_by(job, std::nullopt, SIZE_MAX, visit);
}

bool list_combinations(const SearchJob& job, std::span<const VariableId> variables, std::size_t max_steps,
                       const std::function<bool(const Solution&)>& visit) {
  return list_by(job, variables, max_steps, visit);
}

}  // namespace cluec
