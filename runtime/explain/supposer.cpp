#include "runtime/explain/supposer.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "runtime/explain/short_lists.h"
#include "runtime/explain/trace.h"

namespace cluec {
namespace {

constexpr std::size_t leads_compared = 10;
/// Past these, a minimal core is the plainer account.
constexpr std::size_t longest_chain = 40;
constexpr int most_steps_in_cases = 60;
constexpr int deepest_case = 3;

/// A cell of an open line that has as few options as any.
std::optional<Fact> narrowest_cell(const Worksheet& sheet, std::span<const Fact> cells) {
  if (cells.empty()) return std::nullopt;
  return std::ranges::min(cells, {}, [&](const Fact& cell) {
    return cell.kind == Fact::Kind::used ? 2 : count_values(sheet.options(sheet.line_of(cell)));
  });
}

}  // namespace

std::optional<Step> Supposer::refute(std::span<const Fact> cells, int most_clues) {
  std::erase_if(leads_, [&](const Lead& lead) { return !reasoner_.sheet().is_open(lead.cell); });
  has_few_cells_ = cells.size() <= few_cells;
  if (has_few_cells_) leads_.clear();
  if (std::optional<Step> step = best_of_leads()) return step;
  leads_.clear();
  find_leads(cells, most_clues);
  return best_of_leads();
}

std::optional<Step> Supposer::best_of_leads() {
  std::optional<Step> best;
  double least = 0;
  for (const Lead& lead : std::span(leads_).first(std::min(leads_.size(), leads_compared))) {
    Step step = shortest_refutation(lead);
    if (!lead.clues && step.steps.size() > longest_chain) continue;
    const double cost = cost_of(step.steps.size() + step.clues.size(), lead.cell);
    if (best && cost >= least) continue;
    least = cost;
    best = std::move(step);
  }
  return best;
}

/// Among few cells, one supposition may finish the puzzle, so the marks that it gains count for much.
/// Among many, a short refutation matters most.
double Supposer::cost_of(std::size_t effort, const Fact& cell) {
  constexpr std::size_t effort_of_supposing = 3;
  constexpr double weight_of_gain = 0.6;  // The best of a few tried on hard grids.
  const double gain = reasoner_.try_out(cell.negated()).marks;
  if (!has_few_cells_) return static_cast<double>(effort) / std::sqrt(std::sqrt(gain));
  return static_cast<double>(effort + effort_of_supposing) / std::pow(gain, weight_of_gain);
}

void Supposer::find_leads(std::span<const Fact> cells, int most_clues) {
  for (const Fact& cell : cells) {
    reasoner_.context().check_time();
    Lead lead{cell};
    if (most_clues != Reasoner::any_number) {
      lead.clues = reasoner_.clues_against(cell, most_clues);
      if (!lead.clues) continue;
    }
    const Reasoner::Trial trial = reasoner_.try_out(cell, lead.clues);
    if (!trial.clashes) continue;
    lead.cost = cost_of(trial.marks, cell);
    leads_.push_back(std::move(lead));
  }
  std::ranges::stable_sort(leads_, {}, &Lead::cost);
}

/// Reading every clue finds the clash soonest, but keeping to a few often makes a straighter chain.
Step Supposer::shortest_refutation(const Lead& lead) {
  Step step = refutation(lead.cell, lead.clues);
  if (lead.clues) return step;
  const int few = is_plain_grid(reasoner_.sheet().puzzle()) ? 1 : 2;
  const std::optional<std::vector<int>> clues = reasoner_.clues_against(lead.cell, few);
  if (!clues) return step;
  Step other = refutation(lead.cell, clues);
  return other.steps.size() <= step.steps.size() ? other : step;
}

Step Supposer::refutation(const Fact& cell, const Reasoner::Clues& clues) {
  const int before = reasoner_.sheet().size();
  reasoner_.suppose(cell, clues);
  return close_supposition(before, {});
}

std::optional<Step> Supposer::refute_by_cases(std::span<const Fact> offered) {
  std::vector<Fact> cells(offered.begin(), offered.end());
  std::optional<Step> best;
  for (std::size_t tries = 0; tries < leads_compared && !cells.empty(); ++tries) {
    const Fact cell = *narrowest_cell(reasoner_.sheet(), cells);
    std::erase(cells, cell);
    int steps_left = best ? size_with_nested(*best) - 1 : most_steps_in_cases;
    if (std::optional<Step> step = refutation_by_cases(cell, deepest_case, steps_left))
      best = std::move(step);
  }
  return best;
}

std::optional<Step> Supposer::refutation_by_cases(const Fact& cell, int depth, int& steps_left) {
  reasoner_.context().check_time();
  Worksheet& sheet = reasoner_.sheet();
  const int before = sheet.size();
  const int allowed = steps_left;
  std::vector<Step> finished;
  for (reasoner_.suppose(cell); !sheet.has_clash(); reasoner_.apply_easy_rules()) {
    const std::optional<Fact> next = depth > 1 ? narrowest_cell(sheet, sheet.open_cells()) : std::nullopt;
    std::optional<Step> inner = next ? refutation_by_cases(*next, depth - 1, steps_left) : std::nullopt;
    if (!inner) {
      reasoner_.undo_to(before);
      return std::nullopt;
    }
    sheet.add(next->negated(), {Rule::supposition, static_cast<int>(finished.size())});
    finished.push_back(std::move(*inner));
  }
  Step step = close_supposition(before, finished);
  steps_left = allowed - size_with_nested(step);
  return steps_left >= 0 ? std::optional(std::move(step)) : std::nullopt;
}

/// Makes a step of the supposition that was marked at that size and has reached a clash, and undoes it.
Step Supposer::close_supposition(int size, std::span<const Step> finished) {
  const Worksheet& sheet = reasoner_.sheet();
  std::vector<Need> needs(sheet.size() - size);
  needs.back() = Need::answer;
  Step step{.rule = Rule::supposition, .suppose = oriented(sheet.puzzle(), sheet[size].fact)};
  step.facts = {step.suppose->negated()};
  step.steps = trace_steps(reasoner_, finished, std::move(needs));
  reasoner_.undo_to(size);
  for (const Step& inner : step.steps) {
    step.uses_candidates |= inner.uses_candidates;
    step.clues.insert(step.clues.end(), inner.clues.begin(), inner.clues.end());
    std::ranges::copy_if(inner.premises, std::back_inserter(step.premises),
                         [&](const Fact& premise) { return !sheet.is_open(premise); });
  }
  sort_and_drop_repeats(step.clues);
  sort_and_drop_repeats(step.premises);
  return step;
}

}  // namespace cluec
