#include "runtime/explain/core_finder.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "compiler/evaluate.h"
#include "runtime/explain/justify.h"

namespace cluec {
namespace {

/// Past this many items a proof costs so much that the first one found is taken.
constexpr int small_grid = 64;
constexpr std::size_t targets_compared = 12;

bool has(const std::vector<Lit>& literals, Lit literal) {
  return std::ranges::find(literals, literal) != literals.end();
}

bool swap_works(const Puzzle& puzzle, Solution solution, ItemId item, ItemId partner) {
  if (puzzle.is_anchored(item)) return false;
  std::swap(solution[item],
            solution[puzzle.item_in_row(solution, puzzle.category_of(item), solution[partner])]);
  return is_solution(puzzle, solution);
}

/// Whether the solution has the tick, or one small change that breaks no clue gives it. Loose puzzles have
/// far too many open cells to ask CaDiCaL about each.
bool is_within_reach(const Puzzle& puzzle, Solution solution, const Fact& tick) {
  if (tick.is_cell()) {
    return swap_works(puzzle, solution, tick.subject, tick.object) ||
           swap_works(puzzle, solution, tick.object, tick.subject);
  }
  solution[puzzle.variable_of_unknown(tick.subject)] = tick.object;
  return is_solution(puzzle, solution);
}

}  // namespace

CoreFinder::CoreFinder(Puzzle puzzle, std::span<const int> clues, const Context& context)
    : puzzle_(std::move(puzzle)),
      solver_(puzzle_, context),
      context_(context),
      clues_(clues.begin(), clues.end()) {
  for (const int clue : clues_) selectors_.push_back(solver_.selector(puzzle_.statements[clue].formula));
}

Lit CoreFinder::literal(const Fact& fact) {
  return solver_.literal(fact_formula(puzzle_, fact));
}

std::optional<Solution> CoreFinder::solution_with(const Fact& fact) {
  std::vector<Lit> assumptions = selectors_;
  for (const Statement& statement : puzzle_.statements) {
    if (statement.assumed) assumptions.push_back(solver_.literal(statement.formula));
  }
  assumptions.push_back(literal(fact));
  return solver_.solve(assumptions);
}

std::vector<Fact> CoreFinder::common_crosses(std::vector<Fact> doubtful, const Solution& solution) {
  const auto clear_with = [&](const Solution& witness) {
    std::erase_if(doubtful, [&](const Fact& cell) {
      context_.check_time();
      return is_within_reach(puzzle_, witness, cell);
    });
  };
  clear_with(solution);
  std::vector<Fact> crosses;
  while (!doubtful.empty()) {
    const Fact cell = doubtful.back();
    doubtful.pop_back();
    if (const std::optional<Solution> other = solution_with(cell)) {
      clear_with(*other);
    } else {
      crosses.push_back(cell.negated());
    }
  }
  return crosses;
}

std::vector<Fact> CoreFinder::common_facts(const Worksheet& sheet, const Solution& solution) {
  std::vector<Fact> ticks;
  std::vector<Fact> doubtful;
  for (const Fact& cell : sheet.open_cells())
    (is_true_in(puzzle_, cell, solution) ? ticks : doubtful).push_back(cell);
  const std::vector<Fact> crosses = common_crosses(std::move(doubtful), solution);
  // A tick is common when all the other cells of its line are crossed.
  std::vector<int> crossed(sheet.line_count());
  for (const Fact& cross : crosses) ++crossed[sheet.line_number(sheet.line_of(cross))];
  std::erase_if(ticks, [&](const Fact& tick) {
    const Line line = sheet.line_of(tick);
    return count_values(sheet.options(line)) > crossed[sheet.line_number(line)] + 1;
  });
  for (int unknown = 0; unknown < std::ssize(puzzle_.unknowns); ++unknown) {
    const Fact tick = Fact::value(unknown, solution[puzzle_.variable_of_unknown(unknown)], true);
    if (sheet.is_wide(unknown) && !solution_with(tick.negated())) ticks.push_back(tick);
  }
  ticks.insert(ticks.end(), crosses.begin(), crosses.end());
  return ticks;
}

std::vector<CoreFinder::Premise> CoreFinder::premises_on(const Worksheet& sheet) {
  std::vector<Premise> premises;
  for (int place = 0; place < sheet.size(); ++place) {
    const Fact fact = oriented(puzzle_, sheet[place].fact);
    if (citation(sheet, fact, sheet.size()) != fact) continue;
    // Cells away from the anchor cost the solver new clauses, and most say nothing new.
    const bool is_cheap = !fact.is_cell() || puzzle_.is_anchored(fact.object);
    const bool is_new =
        sheet[place].cause.rule != Rule::transfer && (fact.holds || puzzle_.item_count() <= small_grid);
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
  std::erase_if(core, [&](Lit literal) { return !has(selectors_, literal); });
  return core;
}

Step CoreFinder::minimal_step(std::span<const Premise> premises, const std::vector<Lit>& core, Lit denial) {
  std::vector<Lit> known;
  for (const Premise& premise : premises) known.push_back(premise.literal);
  std::vector<Lit> fixed = known;
  fixed.push_back(denial);
  fixed = solver_.minimal_core(core, fixed);
  Step step{.rule = Rule::combination, .uses_candidates = !puzzle_.candidate_tables.empty()};
  for (std::size_t i = 0; i < clues_.size(); ++i) {
    if (has(fixed, selectors_[i])) step.clues.push_back(clues_[i]);
  }
  std::ranges::sort(step.clues);
  fixed.push_back(denial);
  known = solver_.minimal_core(known, fixed);
  for (const Premise& premise : premises) {
    if (std::erase(known, premise.literal) > 0) step.premises.push_back(premise.fact);
  }
  return step;
}

Step CoreFinder::prove_one(const Worksheet& sheet, std::span<const Fact> targets) {
  const std::vector<Premise> premises = premises_on(sheet);
  const std::size_t tries = puzzle_.item_count() <= small_grid ? targets_compared : 1;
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
