#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "compiler/cnf.h"
#include "runtime/support/context.h"

namespace cluec {

/// An incremental SAT solver: the only door to CaDiCaL.
class SatSolver final : public ClauseSink {
 public:
  /// The context must outlive the solver. Any call may throw OutOfTime. After std::bad_alloc, the solver
  /// can only be destroyed.
  explicit SatSolver(const Context& context);
  ~SatSolver() override;

  void add_clause(std::span<const Lit> clause) override;
  void add_at_most_one(std::span<const Lit> literals) override;
  /// Loads clauses that need no simplifying, each ended by a 0 as in DIMACS.
  void add_simplified(std::span<const int> clauses);

  /// Before any clause: tunes the search for a dozen conflicts, and to try the lowest variables first.
  void expect_few_conflicts();

  /// Whether the clauses have a model in which the assumptions hold.
  bool solve(std::span<const Lit> assumptions = {});
  /// The same, giving up after that many conflicts.
  std::optional<bool> solve_within(std::span<const Lit> assumptions, int conflicts);
  /// How many conflicts it has learnt from in all: a measure of effort that is the same on every machine.
  std::int64_t conflicts() const;
  /// Whether it has found that the literal holds under any assumptions.
  bool is_proved(Lit literal) const;

  /// After a model is found, and before anything is added: the literal's value in it.
  bool value(Lit literal) const;
  /// After no model is found, and before anything is added: whether the proof used this assumption.
  bool failed(Lit assumption) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace cluec
