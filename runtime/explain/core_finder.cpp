#include "runtime/explain/core_finder.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "runtime/explain/justify.h"
#include "runtime/explain/short_lists.h"
#include "runtime/solve/minimal_subset.h"

namespace cluec {
namespace {

/// Past this many variables a proof costs so much that the first one found is taken.
constexpr int small_puzzle = 64;
constexpr std::size_t targets_compared = 12;

}  // namespace

CoreFinder::CoreFinder(PlayedPuzzle puzzle, std::span<const int> clues, const Context& context)
    : puzzle_(std::move(puzzle)), solver_(puzzle_, context), clues_(clues.begin(), clues.end()) {
  for (const int clue : clues_) selectors_.push_back(solver_.selector(puzzle_.statements[clue].formula));
}

Lit CoreFinder::literal(const Fact& fact) {
  return solver_.literal(fact_formula(puzzle_, fact));
}

std::vector<CoreFinder::Premise> CoreFinder::premises_on(const Worksheet& sheet) {
  std::vector<Premise> premises;
  for (int place = 0; place < sheet.size(); ++place) {
    const Fact fact = oriented(puzzle_, sheet[place].fact);
    if (citation(sheet, fact, sheet.size()) != fact || sheet[place].cause.rule == Rule::all_different)
      continue;
    // Cells away from the anchor cost the solver new clauses, and most say nothing new.
    const bool is_cheap = is_about_a_variable(puzzle_, fact);
    const bool is_new =
        sheet[place].cause.rule != Rule::transfer && (fact.holds || puzzle_.variable_count() <= small_puzzle);
    if (is_cheap || is_new || is_taken(sheet[place])) premises.push_back({fact, literal(fact)});
  }
  return premises;
}

std::vector<Lit> CoreFinder::refuting(std::span<const Premise> premises, Lit denial) {
  std::vector<Lit> assumptions{denial};
  for (const Premise& premise : premises) assumptions.push_back(premise.literal);
  assumptions.insert(assumptions.end(), selectors_.begin(), selectors_.end());
  if (solver_.solve(assumptions)) throw std::logic_error("a fact to be explained does not follow");
  std::vector<Lit> core = solver_.core();
  std::erase_if(core, [&](Lit literal) { return !is_listed_in(selectors_, literal); });
  return core;
}

Step CoreFinder::minimal_step(std::span<const Premise> premises, const std::vector<Lit>& core, Lit denial) {
  std::vector<Lit> known;
  for (const Premise& premise : premises) known.push_back(premise.literal);
  std::vector<Lit> fixed = known;
  fixed.push_back(denial);
  fixed = minimal_subset(solver_, core, {.fixed = fixed});
  Step step{.rule = Rule::combination, .uses_candidates = !puzzle_.candidate_tables.empty()};
  for (std::size_t i = 0; i < clues_.size(); ++i) {
    if (is_listed_in(fixed, selectors_[i])) step.clues.push_back(clues_[i]);
  }
  std::ranges::sort(step.clues);
  fixed.push_back(denial);
  known = minimal_subset(solver_, known, {.fixed = fixed});
  for (const Premise& premise : premises) {
    if (std::erase(known, premise.literal) > 0) step.premises.push_back(premise.fact);
  }
  return step;
}

Step CoreFinder::prove_one(const Worksheet& sheet, std::span<const Fact> targets) {
  const std::vector<Premise> premises = premises_on(sheet);
  const std::size_t tries = puzzle_.variable_count() <= small_puzzle ? targets_compared : 1;
  std::optional<Step> best;
  const auto effort = [](const Step& step) { return 2 * step.clues.size() + step.premises.size(); };
  for (const Fact& target : targets.first(std::min(targets.size(), tries))) {
    const Lit denial = ~literal(target);
    Step step = minimal_step(premises, refuting(premises, denial), denial);
    step.facts = {oriented(puzzle_, target)};
    if (!best || effort(step) < effort(*best)) best = std::move(step);
    if (best->clues.size() <= 1) break;
  }
  return std::move(*best);
}

Step CoreFinder::contradiction(const Worksheet& sheet) {
  const std::vector<Premise> premises = premises_on(sheet);
  Step step = minimal_step(premises, refuting(premises, always), always);
  step.contradiction = true;
  return step;
}

}  // namespace cluec
