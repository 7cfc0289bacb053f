#include "runtime/sat/sat_solver.h"

#include <unistd.h>

#include <algorithm>
#include <cadical.hpp>
#include <mutex>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "runtime/sat/opening_clauses.h"

namespace cluec {
namespace {

constexpr int satisfiable = 10;
constexpr int unsatisfiable = 20;
constexpr unsigned steps_between_clock_checks = 64;

bool steers_cadical(const char* variable) {
  return std::string_view(variable).starts_with("CADICAL");
}

/// CaDiCaL's constructor rewrites a static table of options from the environment, where a stray variable
/// could make it print or abort.
std::unique_ptr<CaDiCaL::Solver> new_cadical() {
  static std::mutex construction;
  const std::lock_guard lock(construction);
  std::vector<char*> harmless;
  char** const original = environ;
  char** end = original;
  while (end && *end) ++end;
  if (std::any_of(original, end, steers_cadical)) {
    std::remove_copy_if(original, end, std::back_inserter(harmless), steers_cadical);
    harmless.push_back(nullptr);
    environ = harmless.data();
  }
  auto solver = std::make_unique<CaDiCaL::Solver>();
  if (!harmless.empty()) environ = original;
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

struct SatSolver::State final : CaDiCaL::Terminator {
  explicit State(const Context& context) : context(context), cadical(new_cadical()) {}

  bool terminate() override { return context.expired(); }

  void load_opening() {
    if (!opening) return;
    for (const int literal : std::move(*opening).simplified()) cadical->add(literal);
    opening.reset();
  }

  const Context& context;
  std::unique_ptr<CaDiCaL::Solver> cadical;
  std::optional<OpeningClauses> opening{std::in_place};
  unsigned clauses = 0;
  bool assumed_never = false;
};

SatSolver::SatSolver(const Context& context) : state_(std::make_unique<State>(context)) {
  if (context.deadline) state_->cadical->connect_terminator(state_.get());
}

SatSolver::~SatSolver() = default;

void SatSolver::reserve(int variables) {
  // Mentioning the last variable sizes every table at once; `reserve` itself is gone in version 3.
  if (variables <= state_->cadical->vars()) return;
  state_->cadical->freeze(variables);
  state_->cadical->melt(variables);
}

void SatSolver::add_clause(std::span<const Lit> clause) {
  if (++state_->clauses % steps_between_clock_checks == 0) state_->context.check_time();
  if (state_->opening) {
    state_->opening->add(clause);
    if (state_->opening->is_full()) state_->load_opening();
    return;
  }
  CaDiCaL::Solver& cadical = *state_->cadical;
  for (const Lit literal : clause) cadical.add(literal.dimacs());
  cadical.add(0);
}

void SatSolver::add_at_most_one(std::span<const Lit> literals) {
  if (!state_->opening || state_->opening->is_full()) return ClauseSink::add_at_most_one(literals);
  state_->opening->add_at_most_one(literals);
}

bool SatSolver::solve(std::span<const Lit> assumptions) {
  return *solve_within(assumptions, -1);
}

std::optional<bool> SatSolver::solve_within(std::span<const Lit> assumptions, int conflicts) {
  state_->context.check_time();
  state_->load_opening();
  state_->assumed_never = std::ranges::count(assumptions, never) != 0;
  if (state_->assumed_never) return false;
  for (const Lit assumption : assumptions) {
    if (assumption != always) state_->cadical->assume(assumption.dimacs());
  }
  if (conflicts >= 0) state_->cadical->limit("conflicts", conflicts);
  const int result = state_->cadical->solve();
  if (result == satisfiable || result == unsatisfiable) return result == satisfiable;
  if (conflicts < 0 || state_->context.expired()) throw OutOfTime();
  return std::nullopt;
}

bool SatSolver::value(Lit literal) const {
  if (literal.variable() == always.variable()) return literal == always;
  // Only this form of the question means the same in every version.
  const bool variable_is_true =
      literal.variable() <= state_->cadical->vars() && state_->cadical->val(literal.variable()) > 0;
  return variable_is_true == literal.is_positive();
}

bool SatSolver::failed(Lit assumption) const {
  if (state_->assumed_never || assumption == always) return assumption == never;
  return state_->cadical->failed(assumption.dimacs());
}

}  // namespace cluec
