#include "runtime/explain/objections.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "compiler/evaluate.h"
#include "compiler/instances.h"
#include "compiler/lower.h"
#include "runtime/dialogue/dialogue.h"
#include "runtime/solve/puzzle_solver.h"
#include "runtime/solve/solve.h"

namespace cluec {
namespace {

using Kind = Term::Kind;
using View = std::vector<Int>;

constexpr std::size_t most_views = 8;
/// With more parts to a line, or to what an agent sees, the reasons would be slow to find and too long to
/// read.
constexpr std::size_t most_parts = 12;

std::size_t most_examined(const Puzzle& puzzle) {
  return is_slow_to_list(puzzle) ? Elimination::most_listed + 1 : 5000;
}

/// Splits a statement into parts that must all hold. What is said about anything but the speaker's own
/// knowledge is a claim to know it.
void collect_claims(Puzzle& puzzle, const Term& term, std::optional<int> speaker, std::vector<Term>& claims) {
  const bool hides_parts = term.mentions_knowledge() && claims.size() <= most_parts;
  if (term.kind == Kind::conjunction) {
    for (const Term& part : term.operands) collect_claims(puzzle, part, speaker, claims);
  } else if (term.kind == Kind::every && hides_parts) {
    for (const Instance& round : instances_of(puzzle, term)) {
      collect_claims(
          puzzle, round.filter ? compound_term(Kind::implication, {*round.filter, round.body}) : round.body,
          speaker, claims);
    }
  } else if (term.kind == Kind::defined_statement && hides_parts) {
    collect_claims(puzzle, unfolded(puzzle, term), speaker, claims);
  } else if (term.kind == Kind::says && !speaker) {
    collect_claims(puzzle, term.operands[0], term.index, claims);
  } else if (const Term* knowledge = knowledge_in(term);
             !speaker || (knowledge && knowledge->index == *speaker)) {
    claims.push_back(term);
  } else {
    claims.push_back({.kind = Kind::knows_that, .operands = {term}, .index = *speaker});
  }
}

void put_in_present(Term& term) {
  term.past = false;
  for (Term& operand : term.operands) put_in_present(operand);
}

std::vector<Quantity> observed_before(const Puzzle& puzzle, int agent, std::size_t turn) {
  std::vector<Quantity> observed;
  std::set<NodeId> nodes;
  for (const Turn& made : std::span(puzzle.script).first(turn)) {
    const Statement& statement = puzzle.statements[made.statement];
    if (statement.observer != agent) continue;
    std::ranges::copy_if(statement.observed, std::back_inserter(observed),
                         [&](const Quantity& quantity) { return nodes.insert(quantity.node).second; });
  }
  return observed;
}

/// The number of ways to choose some of a few things.
std::size_t choices_of(std::size_t things, std::size_t chosen) {
  return chosen == 0 ? 1 : choices_of(things - 1, chosen - 1) * things / chosen;
}

/// If the views are of several truths, and just how many of those hold decides which views are in: those
/// numbers.
std::vector<int> true_counts_of(std::span<const Quantity> observed, const std::set<View>& views) {
  const auto is_truth = [](const Quantity& seen) { return seen.kind == Quantity::Kind::truth; };
  if (observed.size() < 2 || !std::ranges::all_of(observed, is_truth)) return {};
  std::map<int, std::size_t> sizes;
  for (const View& view : views) ++sizes[static_cast<int>(std::ranges::count(view, 1))];
  std::vector<int> counts;
  for (const auto& [count, size] : sizes) {
    if (size != choices_of(observed.size(), count)) return {};
    counts.push_back(count);
  }
  return counts;
}

/// Gathers what is wrong with one claim. Its truth, and what its agent sees, are asked of the dialogue so
/// far.
class Probe {
 public:
  Probe(Term claim, Puzzle& so_far, std::size_t opening) : truth_(so_far.asks.size()) {
    if (opening == so_far.script.size()) put_in_present(claim);
    so_far.asks.push_back(make_quantity(so_far, claim));
    if (const Term* knowledge = knowledge_in(claim)) {
      objection_.observed =
          observed_before(so_far, knowledge->index, knowledge->past ? opening : so_far.script.size());
      so_far.asks.insert(so_far.asks.end(), objection_.observed.begin(), objection_.observed.end());
    }
    if (claim.kind == Kind::knows_that && !claim.past) {
      known_ = so_far.asks.size();
      so_far.asks.push_back(make_quantity(so_far, claim.operands[0]));
    }
    objection_.claim = std::move(claim);
  }

  NodeId formula(const Puzzle& played) const { return played.asks[truth_].node; }

  /// Notes the view, if the claim is false of the loaded candidate.
  void examine(const Puzzle& played, Evaluator& evaluator, const Solution& candidate) {
    if (evaluator.holds(formula(played))) return;
    View view;
    for (std::size_t i = 1; i <= objection_.observed.size(); ++i)
      view.push_back(evaluator.value(played.asks[truth_ + i].node));
    if (known_ && !evaluator.holds(played.asks[*known_].node)) counterexamples_.emplace(view, candidate);
    views_.insert(std::move(view));
  }

  bool sees_too_much() const { return objection_.observed.size() > most_parts; }
  bool has_many_views() const { return views_.size() > most_views; }

  /// Holds where the claim is false with a view that has not been noted.
  NodeId unnoted(Puzzle& played) const {
    Formulas& formulas = played.formulas;
    std::vector<NodeId> parts{formulas.negation(formula(played))};
    for (const View& view : views_) {
      std::vector<NodeId> same;
      for (std::size_t i = 0; i < view.size(); ++i)
        same.push_back(formulas.equal(played.asks[truth_ + 1 + i].node, formulas.constant(view[i])));
      parts.push_back(formulas.negation(formulas.conjunction(same)));
    }
    return formulas.conjunction(parts);
  }

  Objection objection(bool saw_all) && {
    objection_.more_views = !saw_all || has_many_views();
    if (saw_all) objection_.true_counts = true_counts_of(objection_.observed, views_);
    for (const View& view : views_) {
      if (objection_.views.size() == most_views) break;
      objection_.views.push_back(view);
      if (counterexamples_.contains(view)) objection_.counterexamples.push_back(counterexamples_[view]);
    }
    return std::move(objection_);
  }

 private:
  Objection objection_;
  std::size_t truth_;  // Places among the questions. What the agent sees comes straight after this one.
  std::optional<std::size_t> known_;
  std::set<View> views_;
  std::map<View, Solution> counterexamples_;
};

/// Lists some of the candidates that go for a reason not yet noted, and has the probes examine them.
std::vector<Solution> examine_removed(PlayedPuzzle played, std::vector<Probe>& probes,
                                      const Context& context) {
  std::vector<NodeId> reasons;
  reasons.reserve(probes.size());
  for (const Probe& probe : probes) reasons.push_back(probe.unnoted(played));
  append_statement(played, {.formula = played.formulas.disjunction(reasons)});
  std::vector<Solution> removed = first_solutions(played, most_examined(played), context);
  Evaluator evaluator(played.formulas);
  for (const Solution& candidate : removed) {
    evaluator.load(candidate);
    for (Probe& probe : probes) probe.examine(played, evaluator, candidate);
  }
  return removed;
}

}  // namespace

Puzzle puzzle_before(const Puzzle& puzzle, std::size_t turn) {
  Puzzle before = puzzle;
  before.script.resize(turn);
  // Statements are first made in order, so those made so far come first.
  before.statements.resize(turn == 0 ? 0
                                     : std::ranges::max(before.script, {}, &Turn::statement).statement + 1);
  before.asks.clear();
  before.expectations.clear();
  return before;
}

bool is_slow_to_list(const Puzzle& puzzle) {
  constexpr std::size_t many_unknowns = 14;
  return puzzle.unknowns.size() >= many_unknowns && puzzle.candidate_tables.empty();
}

std::vector<Solution> first_solutions(const PlayedPuzzle& puzzle, std::size_t limit, const Context& context) {
  std::vector<Solution> solutions;
  const auto keep = [&](const Solution& solution) {
    solutions.push_back(solution);
    return solutions.size() < limit;
  };
  if (is_slow_to_list(puzzle)) {
    PuzzleSolver solver(puzzle, constraints_of(puzzle), context);
    for (auto found = solver.solve(); found && keep(*found); found = solver.solve()) solver.block(*found);
  } else {
    for_each_solution(puzzle, context, keep);
  }
  std::ranges::sort(solutions);
  return solutions;
}

bool find_objections(const Puzzle& puzzle, std::size_t turn, std::size_t opening, const Context& context,
                     Elimination& elimination) {
  Puzzle so_far = puzzle_before(puzzle, turn);
  std::vector<Term> claims;
  collect_claims(so_far, *puzzle.statements[puzzle.script[turn].statement].term, std::nullopt, claims);
  if (claims.size() > most_parts) return false;
  std::vector<Probe> probes;
  probes.reserve(claims.size());
  for (Term& claim : claims) probes.emplace_back(std::move(claim), so_far, opening);
  if (std::ranges::any_of(probes, &Probe::sees_too_much)) return false;
  const PlayedPuzzle played = play_dialogue(std::move(so_far), context).puzzle;

  const std::vector<Solution> removed = examine_removed(played, probes, context);
  if (removed.size() <= Elimination::most_listed) elimination.removed = removed;
  bool saw_all = removed.size() < most_examined(played);
  while (!saw_all && std::ranges::none_of(probes, &Probe::has_many_views)) {
    saw_all = examine_removed(played, probes, context).size() < most_examined(played);
  }
  for (Probe& probe : probes) elimination.objections.push_back(std::move(probe).objection(saw_all));
  std::erase_if(elimination.objections, [](const Objection& objection) { return objection.views.empty(); });
  return true;
}

}  // namespace cluec
