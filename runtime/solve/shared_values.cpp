#include "runtime/solve/shared_values.h"

#include <algorithm>

#include "compiler/evaluate.h"
#include "runtime/solve/neighbours.h"
#include "runtime/solve/puzzle_solver.h"

namespace cluec {
namespace {

/// The values on which all the solutions seen so far agree.
class Agreement {
 public:
  Agreement(const Puzzle& puzzle, std::span<const NodeId> nodes, std::span<const Solution> solutions)
      : nodes_(nodes), first_(solutions[0]), evaluator_(puzzle.formulas), in_doubt_(puzzle.variable_count()) {
    evaluator_.load(first_);
    for (int index = 0; index < std::ssize(nodes); ++index) {
      values_.emplace_back(evaluator_.value(nodes[index]));
      for (const NodeId under : nodes_under(puzzle.formulas, nodes.subspan(index, 1))) {
        if (puzzle.formulas[under].op == Op::variable)
          in_doubt_[puzzle.formulas[under].data].push_back(index);
      }
    }
    is_proved_.resize(nodes.size());
    for (const Solution& solution : solutions.subspan(1)) see(solution);
  }

  const std::vector<std::optional<Int>>& values() const { return values_; }
  void mark_proved(int index) { is_proved_[index] = true; }

  void see(const Solution& solution) {
    evaluator_.load(solution);
    for (VariableId variable = 0; variable < std::ssize(solution); ++variable) {
      if (solution[variable] != first_[variable]) compare_readers_of(variable);
    }
  }

  /// A loose puzzle leaves far too much open to ask CaDiCaL about each node. Says whether this helped.
  bool see_around(Solution solution, Neighbours& neighbours) {
    const std::size_t before = refuted_;
    for (VariableId variable = 0; variable < std::ssize(solution); ++variable) {
      if (in_doubt_[variable].empty()) continue;
      neighbours.for_each_nearby(solution, variable, [&](Neighbours::Change change) {
        evaluator_.load(solution);
        for (const VariableId changed : change) compare_readers_of(changed);
        return !in_doubt_[variable].empty();
      });
    }
    return refuted_ != before;
  }

 private:
  void compare_readers_of(VariableId variable) {
    std::erase_if(in_doubt_[variable], [&](int index) {
      if (!values_[index] || is_proved_[index]) return true;
      if (evaluator_.value(nodes_[index]) == *values_[index]) return false;
      values_[index].reset();
      ++refuted_;
      return true;
    });
  }

  std::span<const NodeId> nodes_;
  const Solution& first_;
  Evaluator evaluator_;
  std::vector<std::optional<Int>> values_;
  std::vector<bool> is_proved_;
  std::vector<std::vector<int>> in_doubt_;  // For each variable, the nodes that read it and may yet differ.
  std::size_t refuted_ = 0;
};

}  // namespace

std::vector<std::optional<Int>> values_shared_by(const Puzzle& puzzle, std::span<const NodeId> nodes,
                                                 std::span<const Solution> solutions) {
  return Agreement(puzzle, nodes, solutions).values();
}

std::vector<std::optional<Int>> shared_values(const Puzzle& puzzle, std::span<const NodeId> constraints,
                                              std::span<const NodeId> nodes, std::span<const Solution> known,
                                              const Context& context) {
  context.report("finding what all solutions share");
  Agreement agreement(puzzle, nodes, known);
  // A change to one variable then costs only the parts that read it.
  std::vector<NodeId> parts;
  for (const NodeId constraint : constraints)
    std::ranges::copy(conjuncts(puzzle.formulas, constraint), std::back_inserter(parts));
  Neighbours neighbours(puzzle, std::move(parts), context);
  bool neighbours_help = agreement.see_around(known[0], neighbours);

  std::optional<PuzzleSolver> solver;
  for (int index = 0; index < std::ssize(nodes); ++index) {
    const std::optional<Int> value = agreement.values()[index];
    if (!value || puzzle.formulas[nodes[index]].is_constant()) continue;
    if (!solver) solver.emplace(puzzle, constraints, context);
    const Lit differs = ~solver->has_value(nodes[index], *value);
    if (const std::optional<Solution> rival = solver->solve({&differs, 1})) {
      agreement.see(*rival);
      neighbours_help = neighbours_help && agreement.see_around(*rival, neighbours);
    } else {
      agreement.mark_proved(index);
    }
  }
  return agreement.values();
}

}  // namespace cluec
