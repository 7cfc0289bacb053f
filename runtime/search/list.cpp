#include <numeric>

#include "runtime/search/search.h"

namespace cluec {
namespace {

/// Once no constraint is left, every combination of the open values is a solution.
class BoxWalker {
 public:
  BoxWalker(const Puzzle& puzzle, const Domains& domains, const Context& context)
      : domains_(domains), context_(context), solution_(puzzle.variable_count()) {}

  bool visit_all(const std::function<bool(const Solution&)>& visit) {
    open_.clear();
    for (int variable = static_cast<int>(solution_.size()) - 1; variable >= 0; --variable) {
      solution_[variable] = domains_.low(variable);
      if (!domains_.is_fixed(variable))
        open_.push_back({variable, domains_.low(variable), domains_.high(variable)});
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
  Solution solution_;
  std::vector<Decision> open_;
  unsigned visits_ = 0;
};

}  // namespace

void list_assignments(const SearchJob& job, const std::function<bool(const Solution&)>& visit) {
  Network network(job.puzzle, job.statements, job.context);
  if (!network.propagate()) return;
  std::vector<int> variables(network.domains().size());
  std::iota(variables.begin(), variables.end(), 0);
  SearchPath path(network, job.context, job.find_dead_end);
  BoxWalker box(job.puzzle, network.domains(), job.context);
  do {
    if (const auto variable = network.choose_variable(variables)) {
      path.descend(*variable);
    } else {
      path.note_progress();
      if (!box.visit_all(visit)) return;
    }
    while (path.depth() > 0 && !path.advance()) continue;
  } while (path.depth() > 0);
}

}  // namespace cluec
