#include "runtime/solve/puzzle_solver.h"

#include <algorithm>
#include <climits>
#include <stdexcept>
#include <unordered_map>

#include "compiler/encode/encoder.h"
#include "compiler/evaluate.h"
#include "runtime/sat/sat_solver.h"
#include "runtime/solve/lemmas.h"
#include "runtime/solve/presolve.h"

namespace cluec {

struct PuzzleSolver::State {
  State(const Puzzle& puzzle, std::span<const Foreknowledge> known, const Context& context)
      : puzzle(puzzle),
        context(context),
        sat(context),
        encoder(puzzle, sat, known),
        evaluator(puzzle.formulas) {}

  /// What a literal that was handed out says: that the node has this value, or none above it.
  struct Meaning {
    NodeId node;
    Int value;
    bool is_bound = false;
  };

  Lit with_meaning(Lit literal, Meaning meaning) {
    meanings.try_emplace(literal.dimacs(), meaning);
    return literal;
  }

  /// The formulas that are switched on, and what the other assumptions say.
  Premises premises_under(std::span<const Lit> assumptions) const {
    std::vector<Lit> assumed(assumptions.begin(), assumptions.end());
    std::ranges::sort(assumed);
    Premises premises;
    for (const auto& [formula, guard] : guarded) {
      const bool is_certain = sat.is_proved(guard);
      if (!is_certain && !std::ranges::binary_search(assumed, guard)) continue;
      premises.formulas.push_back(formula);
      if (!is_certain) premises.guards.push_back(guard);
    }
    for (const Lit assumption : assumptions) {
      const bool is_denied = !meanings.contains(assumption.dimacs());
      const auto found = meanings.find((is_denied ? ~assumption : assumption).dimacs());
      if (found == meanings.end()) continue;
      if (!premises.extended) premises.extended = puzzle;
      Formulas& formulas = premises.extended->formulas;
      const auto& [node, value, is_bound] = found->second;
      const NodeId limit = formulas.constant(value);
      const bool is_equation = !is_bound || value == formulas[node].low;
      const NodeId claim = is_equation ? formulas.equal(node, limit) : formulas.at_most(node, limit);
      premises.formulas.push_back(is_denied ? formulas.negation(claim) : claim);
      premises.guards.push_back(assumption);
    }
    return premises;
  }

  /// Gives a search that is taking long what other methods can find. Says whether that led to a model.
  bool assist(std::span<const Lit> assumptions, bool is_repeated) {
    const Premises premises = premises_under(assumptions);
    const Puzzle& whole = premises.extended ? *premises.extended : puzzle;
    const Lemmas lemmas = add_lemmas(whole, premises, patience, encoder, context);
    const bool found_model = std::ranges::any_of(lemmas.guesses, [&](std::vector<Lit> guess) {
      guess.insert(guess.begin(), assumptions.begin(), assumptions.end());
      return sat.solve_within(guess, first_patience) == true;
    });
    if (!found_model && (is_repeated || !lemmas.are_any))
      patience = std::min<std::int64_t>(2 * patience, INT_MAX);
    return found_model;
  }

  std::optional<bool> search(std::span<const Lit> assumptions, std::int64_t conflicts) {
    // Counting would find the same again, so there are further rounds only for the sake of listing.
    for (int round = 0; conflicts > patience && (round == 0 || encoder.has_binary_numbers()); ++round) {
      if (const auto verdict = sat.solve_within(assumptions, static_cast<int>(patience))) return verdict;
      conflicts -= patience;
      if (assist(assumptions, round > 0)) return true;
    }
    context.check_time();
    return conflicts > INT_MAX ? sat.solve(assumptions)
                               : sat.solve_within(assumptions, static_cast<int>(conflicts));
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
  const Context& context;
  SatSolver sat;
  Encoder encoder;
  Evaluator evaluator;
  std::vector<std::pair<NodeId, Lit>> guarded;  // Each formula must hold if its literal is true.
  std::vector<Lit> core;
  std::unordered_map<int, Meaning> meanings;  // By literal.
  static constexpr int first_patience = 200;
  /// How many conflicts a search may take before it is assisted. It doubles when that is in vain.
  std::int64_t patience = first_patience;
};

PuzzleSolver::PuzzleSolver(const Puzzle& puzzle, const Context& context)
    : state_(std::make_unique<State>(puzzle, std::span<const Foreknowledge>(), context)) {
  for (const CandidateTable& table : puzzle.candidate_tables) require(table.formula);
}

PuzzleSolver::PuzzleSolver(const Puzzle& puzzle, std::span<const NodeId> formulas, const Context& context) {
  const std::optional<Presolved> presolved = presolve(puzzle, formulas, context);
  state_ = std::make_unique<State>(
      puzzle, presolved ? std::span(presolved->known) : std::span<const Foreknowledge>(), context);
  for (const NodeId formula : formulas) state_->guarded.emplace_back(formula, always);
  if (!presolved) {
    add_clause({});
    return;
  }
  for (const DistinctSet& set : presolved->left.sets) state_->encoder.require(set);
  for (const NodeId part : presolved->left.rest) state_->encoder.require(part);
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
  return state_->with_meaning(state_->encoder.literal(formula), {formula, 1});
}

Lit PuzzleSolver::has_value(NodeId node, Int value) {
  return state_->with_meaning(state_->encoder.has_value(node, value), {node, value});
}

Lit PuzzleSolver::is_at_most(NodeId node, Int bound) {
  return state_->with_meaning(state_->encoder.is_at_most(node, bound), {node, bound, true});
}

std::vector<Lit> PuzzleSolver::within(VariableId variable, int low, int high) {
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

std::int64_t PuzzleSolver::conflicts() const {
  return state_->sat.conflicts();
}

std::optional<Solution> PuzzleSolver::solve(std::span<const Lit> assumptions) {
  return solve_within(assumptions, INT64_MAX).solution;
}

PuzzleSolver::Attempt PuzzleSolver::solve_within(std::span<const Lit> assumptions, std::int64_t conflicts) {
  SatSolver& sat = state_->sat;
  const std::optional<bool> has_solution = state_->search(assumptions, conflicts);
  if (!has_solution) return {.gave_up = true};
  if (!*has_solution) {
    std::vector<Lit> core;
    std::ranges::copy_if(assumptions, std::back_inserter(core),
                         [&](Lit assumption) { return sat.failed(assumption); });
    state_->core = std::move(core);
    return {};
  }
  Solution solution = state_->encoder.decode([&](Lit literal) { return sat.value(literal); });
  state_->check(solution);
  return {.solution = std::move(solution)};
}

const std::vector<Lit>& PuzzleSolver::core() const {
  return state_->core;
}

}  // namespace cluec
