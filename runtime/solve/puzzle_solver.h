#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "compiler/cnf.h"
#include "compiler/puzzle.h"
#include "runtime/support/context.h"

namespace cluec {

/// Incremental SAT in a puzzle's terms. The caller says which formulas hold.
class PuzzleSolver {
 public:
  /// What came of a search that may give up.
  struct Attempt {
    bool gave_up = false;
    std::optional<Solution> solution;
  };

  /// Starts with the declarations alone. The puzzle and the context must outlive the solver, and the puzzle
  /// may gain formulas meanwhile.
  PuzzleSolver(const Puzzle& puzzle, const Context& context);
  /// Starts with formulas that always hold, such as constraints_of(puzzle). This is quicker than requiring
  /// them, since propagation shrinks them first.
  PuzzleSolver(const Puzzle& puzzle, std::span<const NodeId> formulas, const Context& context);
  ~PuzzleSolver();

  /// Makes the formula hold whenever `guard` is true.
  void require(NodeId formula, Lit guard = always);
  void require_all_statements();
  /// A new literal that, when assumed, makes the formula hold.
  Lit selector(NodeId formula);
  /// A literal that is true exactly when the formula holds.
  Lit literal(NodeId formula);
  /// Literals that are true exactly when the node has that value, or none above that bound.
  Lit has_value(NodeId node, Int value);
  Lit is_at_most(NodeId node, Int bound);
  /// Literals that together say that a variable is from `low` to `high`.
  std::vector<Lit> within(VariableId variable, int low, int high);
  Lit new_literal();
  void add_clause(std::span<const Lit> clause);
  /// Rules out one solution, whenever `guard` is true.
  void block(const Solution& solution, Lit guard = always);
  /// The size of the CNF so far, for a log.
  std::string size_text() const;
  /// The effort spent so far.
  std::int64_t conflicts() const;

  /// A solution under the assumptions. The evaluator has checked it against all that is required.
  std::optional<Solution> solve(std::span<const Lit> assumptions = {});
  /// The same, giving up after about that many conflicts.
  Attempt solve_within(std::span<const Lit> assumptions, std::int64_t conflicts);
  /// After a search proved that there is no solution: assumptions that suffice for that. They need not be
  /// minimal.
  const std::vector<Lit>& core() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace cluec
