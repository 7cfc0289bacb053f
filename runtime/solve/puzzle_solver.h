#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "compiler/cnf.h"
#include "compiler/puzzle.h"
#include "runtime/support/context.h"

namespace cluec {

/// Incremental SAT in a puzzle's terms. It starts with the declarations alone; the caller says which
/// formulas hold. They must be free of knowledge.
class PuzzleSolver {
 public:
  /// Both must outlive the solver. The puzzle may gain formulas meanwhile.
  PuzzleSolver(const Puzzle& puzzle, const Context& context);
  ~PuzzleSolver();

  /// Makes the formula hold whenever `guard` is true.
  void require(NodeId formula, Lit guard = always);
  void require_all_statements();
  /// A new literal that, when assumed, makes the formula hold.
  Lit selector(NodeId formula);
  /// A literal that is true exactly when the formula holds.
  Lit literal(NodeId formula);
  /// A literal that is true exactly when the node has that value.
  Lit has_value(NodeId node, Int value);
  /// Literals that together say that a variable is from `low` to `high`. The range must be one value, or a
  /// block that is aligned to its size, a power of two.
  std::vector<Lit> within(int variable, int low, int high);
  Lit new_literal();
  void add_clause(std::span<const Lit> clause);
  /// Rules out one solution, whenever `guard` is true.
  void block(const Solution& solution, Lit guard = always);
  /// The size of the CNF so far, for a log.
  std::string size_text() const;

  /// A solution under the assumptions. The evaluator has checked it against all that is required.
  std::optional<Solution> solve(std::span<const Lit> assumptions = {});
  /// After solve found none: assumptions that suffice for that. They need not be minimal.
  const std::vector<Lit>& core() const;
  /// Assumptions that admit no solution together with `fixed`, and none of which can be left out. There must
  /// be no solution under all of them.
  std::vector<Lit> minimal_core(std::vector<Lit> assumptions, std::span<const Lit> fixed = {});

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace cluec
