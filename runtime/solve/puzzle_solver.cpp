#include "runtime/solve/puzzle_solver.h"

#include <algorithm>
#include <stdexcept>

#include "compiler/encode/encoder.h"
#include "compiler/evaluate.h"
#include "runtime/sat/sat_solver.h"

namespace cluec {

struct PuzzleSolver::State {
  State(const Puzzle& puzzle, const Context& context)
      : puzzle(puzzle), sat(context), encoder(puzzle, sized(sat, puzzle)), evaluator(puzzle.formulas) {}

  static SatSolver& sized(SatSolver& sat, const Puzzle& puzzle) {
    sat.reserve((puzzle.item_count() - puzzle.rows()) * puzzle.rows());
    return sat;
  }

  void check(const Solution& solution) {
    evaluator.load(solution);
    const auto holds = [&](const auto& entry) {
      return !sat.value(entry.second) || evaluator.holds(entry.first);
    };
    if (!is_well_formed(puzzle, solution) || !std::ranges::all_of(guarded, holds)) {
      throw std::logic_error("the SAT solver's model does not satisfy the puzzle");
    }
  }

  const Puzzle& puzzle;
  SatSolver sat;
  Encoder encoder;
  Evaluator evaluator;
  std::vector<std::pair<NodeId, Lit>> guarded;  // Each formula must hold if its literal is true.
  std::vector<Lit> core;
};

PuzzleSolver::PuzzleSolver(const Puzzle& puzzle, const Context& context)
    : state_(std::make_unique<State>(puzzle, context)) {
  for (const CandidateTable& table : puzzle.candidate_tables) require(table.formula);
}

PuzzleSolver::~PuzzleSolver() = default;

void PuzzleSolver::require(NodeId formula, Lit guard) {
  state_->encoder.require(formula, guard);
  state_->guarded.emplace_back(formula, guard);
}

void PuzzleSolver::require_all_statements() {
  for (const Statement& statement : state_->puzzle.statements) require(statement.formula);
}

Lit PuzzleSolver::selector(NodeId formula) {
  const Lit guard = new_literal();
  require(formula, guard);
  return guard;
}

Lit PuzzleSolver::literal(NodeId formula) {
  return state_->encoder.literal(formula);
}

Lit PuzzleSolver::has_value(NodeId node, Int value) {
  return state_->encoder.has_value(node, value);
}

std::vector<Lit> PuzzleSolver::within(int variable, int low, int high) {
  return state_->encoder.within(variable, low, high);
}

Lit PuzzleSolver::new_literal() {
  return state_->encoder.gates().new_literal();
}

void PuzzleSolver::add_clause(std::span<const Lit> clause) {
  state_->encoder.gates().add_clause(clause);
}

void PuzzleSolver::block(const Solution& solution, Lit guard) {
  std::vector<Lit> clause = state_->encoder.blocking_clause(solution);
  clause.push_back(~guard);
  add_clause(clause);
}

std::string PuzzleSolver::size_text() const {
  const Gates& gates = state_->encoder.gates();
  return std::to_string(gates.variable_count()) + " variables and " + std::to_string(gates.clause_count()) +
         " clauses";
}

std::optional<Solution> PuzzleSolver::solve(std::span<const Lit> assumptions) {
  SatSolver& sat = state_->sat;
  if (!sat.solve(assumptions)) {
    std::vector<Lit> core;
    std::ranges::copy_if(assumptions, std::back_inserter(core),
                         [&](Lit assumption) { return sat.failed(assumption); });
    state_->core = std::move(core);
    return std::nullopt;
  }
  Solution solution = state_->encoder.decode([&](Lit literal) { return sat.value(literal); });
  state_->check(solution);
  return solution;
}

const std::vector<Lit>& PuzzleSolver::core() const {
  return state_->core;
}

std::vector<Lit> PuzzleSolver::minimal_core(std::vector<Lit> assumptions, std::span<const Lit> fixed) {
  SatSolver& sat = state_->sat;
  // Says whether the trial has no solution, and if so keeps only what the proof used.
  const auto shrinks = [&](std::vector<Lit> trial) {
    std::vector<Lit> all(fixed.begin(), fixed.end());
    all.insert(all.end(), trial.begin(), trial.end());
    if (sat.solve(all)) return false;
    std::erase_if(trial, [&](Lit assumption) { return !sat.failed(assumption); });
    assumptions = std::move(trial);
    return true;
  };
  if (!shrinks(assumptions)) throw std::logic_error("a core was asked of assumptions that have a solution");
  // What is needed is in every later core, so the needed ones stay in front.
  for (std::size_t needed = 0; needed < assumptions.size();) {
    std::vector<Lit> trial = assumptions;
    trial.erase(trial.begin() + needed);
    if (!shrinks(std::move(trial))) ++needed;
  }
  return assumptions;
}

}  // namespace cluec
