#include "runtime/sat/sat_solver.h"

#include <algorithm>
#include <cadical.hpp>
#include <cstdlib>
#include <mutex>
#include <new>
#include <string>
#include <utility>
#include <vector>

#include "runtime/sat/opening_clauses.h"

namespace cluec {
namespace {

constexpr int satisfiable = 10;
constexpr int unsatisfiable = 20;
constexpr unsigned steps_between_clock_checks = 64;

/// With either of these set, CaDiCaL writes a file, and ends the process when a second solver is made.
void refuse_tracing() {
  for (const std::string name : {"CADICAL_API_TRACE", "CADICALAPITRACE"}) {
    if (std::getenv(name.c_str()) != nullptr)
      throw CannotBeMet("the SAT solver cannot be used while the environment variable " + name + " is set");
  }
}

/// Other CADICAL_* variables tune its search, which can change which solution it finds first, but no verdict,
/// answer or count. The program clears them as it starts; a library must leave its host's environment alone.
std::unique_ptr<CaDiCaL::Solver> new_cadical() {
  static std::mutex construction;  // The constructor rewrites a static table of options.
  const std::lock_guard lock(construction);
  auto solver = std::make_unique<CaDiCaL::Solver>();
  solver->set("quiet", 1);
  solver->set("profile", 0);   // It would read the clock at every phase.
  solver->set("realtime", 1);  // This clock needs no system call.
  solver->set("factor", 0);    // Version 3 would otherwise make variables of its own.
  // Puzzles take few conflicts. On 12x12 grids these settings save a quarter of the time.
  solver->set("stabilizeonly", 1);
  for (const char* technique : {"lucky", "walk", "chrono", "target"}) solver->set(technique, 0);
  return solver;
}

}  // namespace

struct SatSolver::State final : CaDiCaL::Terminator, CaDiCaL::Learner {
  explicit State(const Context& context) : context(context) {}

  bool terminate() override { return context.expired(); }
  bool learning(int) override {
    ++conflicts;
    return false;
  }
  void learn(int) override {}

  /// Propagation leaves many small puzzles with no variable at all, and starting CaDiCaL would add a fifth to
  /// their time.
  void start() {
    if (cadical) return;
    cadical = new_cadical();
    if (context.can_expire()) cadical->connect_terminator(this);
    cadical->connect_learner(this);
  }

  bool knows(Lit literal) const { return cadical && literal.variable() <= cadical->vars(); }

  /// For every call that may allocate. If it fails, CaDiCaL is left half way through growing its tables, and
  /// its destructor would free a pointer into the middle of one. So that solver is never destroyed.
  template <class Call>
  auto grow(Call call) {
    start();
    try {
      return call(*cadical);
    } catch (const std::bad_alloc&) {
      [[maybe_unused]] const CaDiCaL::Solver* abandoned = cadical.release();
      throw;
    }
  }

  void load_opening() {
    if (!opening) return;
    if (!opening->is_empty()) load(std::move(*opening).simplified());
    opening.reset();
  }

  void load(std::span<const int> literals) {
    int last_variable = 0;
    for (const int literal : literals) last_variable = std::max(last_variable, std::abs(literal));
    grow([&](CaDiCaL::Solver& solver) {
      // Mentioning the last variable sizes every table at once; `reserve` itself is gone in version 3.
      if (last_variable > solver.vars()) {
        solver.freeze(last_variable);
        solver.melt(last_variable);
      }
      for (const int literal : literals) solver.add(literal);
    });
  }

  const Context& context;
  std::unique_ptr<CaDiCaL::Solver> cadical;
  std::optional<OpeningClauses> opening{std::in_place};
  unsigned clauses = 0;
  std::int64_t conflicts = 0;
  bool has_empty_clause = false;
  bool assumed_never = false;
};

SatSolver::SatSolver(const Context& context) : state_(std::make_unique<State>(context)) {
  refuse_tracing();
}

SatSolver::~SatSolver() = default;

void SatSolver::add_clause(std::span<const Lit> clause) {
  if (++state_->clauses % steps_between_clock_checks == 0) state_->context.check_time();
  state_->has_empty_clause |= clause.empty();
  if (state_->has_empty_clause) return;
  if (state_->opening) {
    state_->opening->add(clause);
    if (state_->opening->is_full()) state_->load_opening();
    return;
  }
  state_->grow([&](CaDiCaL::Solver& cadical) {
    for (const Lit literal : clause) cadical.add(literal.dimacs());
    cadical.add(0);
  });
}

void SatSolver::add_simplified(std::span<const int> clauses) {
  state_->load_opening();
  state_->load(clauses);
}

void SatSolver::add_at_most_one(std::span<const Lit> literals) {
  if (!state_->opening || state_->opening->is_full()) return add_pairwise(literals);
  state_->opening->add_at_most_one(literals);
}

void SatSolver::expect_few_conflicts() {
  state_->start();
  state_->cadical->set("reverse", 1);
  // So short a search never earns back what it spends on scores and on polishing learnt clauses.
  for (const char* technique : {"score", "shrink", "eagersubsume", "bumpreason"})
    state_->cadical->set(technique, 0);
}

bool SatSolver::solve(std::span<const Lit> assumptions) {
  return *solve_within(assumptions, -1);
}

std::optional<bool> SatSolver::solve_within(std::span<const Lit> assumptions, int conflicts) {
  state_->context.check_time();
  state_->assumed_never = std::ranges::count(assumptions, never) != 0;
  if (state_->has_empty_clause || state_->assumed_never) return false;
  state_->load_opening();
  if (!state_->cadical && assumptions.empty()) return true;
  const int result = state_->grow([&](CaDiCaL::Solver& cadical) {
    for (const Lit assumption : assumptions) {
      if (assumption != always) cadical.assume(assumption.dimacs());
    }
    if (conflicts >= 0) cadical.limit("conflicts", conflicts);
    return cadical.solve();
  });
  if (result == satisfiable || result == unsatisfiable) return result == satisfiable;
  if (conflicts < 0 || state_->context.expired()) throw OutOfTime();
  return std::nullopt;
}

std::int64_t SatSolver::conflicts() const {
  return state_->conflicts;
}

bool SatSolver::is_proved(Lit literal) const {
  if (literal.variable() == always.variable()) return literal == always;
  return state_->knows(literal) && state_->cadical->fixed(literal.dimacs()) > 0;
}

bool SatSolver::value(Lit literal) const {
  if (literal.variable() == always.variable()) return literal == always;
  // Only this form of the question means the same in every version.
  const bool variable_is_true = state_->knows(literal) && state_->cadical->val(literal.variable()) > 0;
  return variable_is_true == literal.is_positive();
}

bool SatSolver::failed(Lit assumption) const {
  if (state_->has_empty_clause) return false;
  if (state_->assumed_never || assumption == always) return assumption == never;
  return state_->grow([&](CaDiCaL::Solver& cadical) { return cadical.failed(assumption.dimacs()); });
}

}  // namespace cluec
