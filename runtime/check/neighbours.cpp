#include "runtime/check/neighbours.h"

#include <cstdint>
#include <initializer_list>
#include <utility>

#include "compiler/evaluate.h"

namespace cluec {
namespace {

/// In formula nodes. Past this the solver is the better buy.
constexpr std::int64_t most_work = 20'000'000;
/// How far from its value an unknown is moved.
constexpr int reach = 3;

class NeighbourWalk {
 public:
  NeighbourWalk(const Puzzle& puzzle, Solution solution, const Context& context)
      : puzzle_(puzzle),
        context_(context),
        constraints_(constraints_of(puzzle)),
        users_(puzzle.variable_count()),
        evaluator_(puzzle.formulas),
        solution_(std::move(solution)),
        found_{std::vector<bool>(puzzle.statements.size()), std::vector<bool>(puzzle.variable_count())} {}

  Neighbours run() {
    index_constraints();
    for (int variable = 0; variable < puzzle_.variable_count() && work_ < most_work; ++variable) {
      context_.check_time();
      if (variable >= puzzle_.item_count()) {
        try_values(variable);
      } else if (!puzzle_.is_anchored(variable)) {
        try_swaps(variable);
      }
    }
    return std::move(found_);
  }

 private:
  void index_constraints() {
    for (int constraint = 0; constraint < std::ssize(constraints_) && work_ < most_work; ++constraint) {
      const std::vector<NodeId> nodes = nodes_under(puzzle_.formulas, {&constraints_[constraint], 1});
      sizes_.push_back(static_cast<int>(nodes.size()));
      work_ += sizes_.back();
      for (const NodeId id : nodes) {
        if (puzzle_.formulas[id].op == Op::variable) users_[puzzle_.formulas[id].data].push_back(constraint);
      }
    }
  }

  void try_swaps(ItemId item) {
    for (ItemId other = item - puzzle_.index_of(item); other < item; ++other) {
      std::swap(solution_[item], solution_[other]);
      judge({item, other});
      std::swap(solution_[item], solution_[other]);
    }
  }

  void try_values(int variable) {
    const int value = solution_[variable];
    const int count = puzzle_.value_count(variable);
    for (int step = -reach; step <= reach; ++step) {
      solution_[variable] = static_cast<int>(floor_mod(value + step, count));
      if (solution_[variable] != value) judge({variable});
    }
    solution_[variable] = value;
  }

  void judge(std::initializer_list<int> changed) {
    evaluator_.load(solution_);
    std::optional<int> broken;
    for (const int variable : changed) {
      for (const int constraint : users_[variable]) {
        work_ += sizes_[constraint];
        if (constraint == broken || evaluator_.holds(constraints_[constraint])) continue;
        if (broken) return;
        broken = constraint;
      }
    }
    const int tables = static_cast<int>(puzzle_.candidate_tables.size());
    if (broken >= tables) found_.needed[*broken - tables] = true;
    if (broken) return;
    for (const int variable : changed) found_.loose[variable] = true;
  }

  const Puzzle& puzzle_;
  const Context& context_;
  std::vector<NodeId> constraints_;
  std::vector<int> sizes_;               // Of each constraint, in nodes.
  std::vector<std::vector<int>> users_;  // For each variable, the constraints that read it.
  Evaluator evaluator_;
  Solution solution_;
  Neighbours found_;
  std::int64_t work_ = 0;
};

}  // namespace

Neighbours try_neighbours(const Puzzle& puzzle, const Solution& solution, const Context& context) {
  return NeighbourWalk(puzzle, solution, context).run();
}

}  // namespace cluec
