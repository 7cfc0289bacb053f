#include "runtime/explain/supposer.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "runtime/explain/trace.h"

namespace cluec {
namespace {

constexpr std::size_t leads_compared = 10;
/// With more open cells than this, trying them all with every clue would take seconds.
constexpr std::size_t many_cells = 1000;
/// Past this, a minimal core is the plainer account.
constexpr std::size_t longest_chain = 24;

/// A short refutation matters most, but of two that are alike, the one that leads further is better.
double cost_of(double effort, int gain) {
  return effort / std::sqrt(std::sqrt(gain));
}

template <class T>
void sort_and_drop_repeats(std::vector<T>& list) {
  std::ranges::sort(list);
  list.erase(std::ranges::unique(list).begin(), list.end());
}

}  // namespace

std::optional<Step> Supposer::refute_with_one_clue() {
  return best_step(true);
}

std::optional<Step> Supposer::refute_with_any_clues() {
  return best_step(false);
}

std::optional<Step> Supposer::best_step(bool one_clue) {
  std::erase_if(leads_, [&](const Lead& lead) { return !reasoner_.sheet().is_open(lead.cell); });
  if (std::optional<Step> step = best_of_leads(one_clue)) return step;
  leads_.clear();
  find_leads(one_clue);
  return best_of_leads(one_clue);
}

std::optional<Step> Supposer::best_of_leads(bool one_clue) {
  std::optional<Step> best;
  double least = 0;
  for (const Lead& lead : std::span(leads_).first(std::min(leads_.size(), leads_compared))) {
    Step step =
        refutation(lead.cell, one_clue ? lead.clue : reasoner_.clue_against(lead.cell).value_or(lead.clue));
    if (!one_clue && step.steps.size() > longest_chain) continue;
    const double cost =
        cost_of(static_cast<double>(step.steps.size() + step.clues.size()), marks_gained(lead.cell));
    if (best && cost >= least) continue;
    least = cost;
    best = std::move(step);
  }
  return best;
}

void Supposer::find_leads(bool one_clue) {
  const Puzzle& puzzle = reasoner_.sheet().puzzle();
  std::vector<Fact> cells = reasoner_.sheet().open_cells();
  if (!one_clue && cells.size() > many_cells) {
    std::erase_if(cells, [&](const Fact& cell) {
      return cell.is_cell() && !puzzle.is_anchored(oriented(puzzle, cell).object);
    });
  }
  for (const Fact& cell : cells) {
    reasoner_.context().check_time();
    const std::optional<int> clue = one_clue ? reasoner_.clue_against(cell) : Reasoner::every_clue;
    const std::optional<int> marks = clue ? marks_to_refute(cell, *clue) : std::nullopt;
    if (marks) leads_.push_back({cell, *clue, cost_of(*marks, marks_gained(cell))});
  }
  std::ranges::stable_sort(leads_, {}, &Lead::cost);
}

std::optional<int> Supposer::marks_to_refute(const Fact& cell, int clue) {
  const int before = reasoner_.sheet().size();
  const bool refuted = reasoner_.suppose(cell, clue);
  const int marks = reasoner_.sheet().size() - before;
  reasoner_.undo_to(before);
  return refuted ? std::optional(marks) : std::nullopt;
}

int Supposer::marks_gained(const Fact& cell) {
  const int before = reasoner_.sheet().size();
  reasoner_.suppose(cell.negated(), Reasoner::every_clue);
  const int marks = reasoner_.sheet().size() - before;
  reasoner_.undo_to(before);
  return marks;
}

Step Supposer::refutation(const Fact& cell, int clue) {
  const Worksheet& sheet = reasoner_.sheet();
  const int before = sheet.size();
  reasoner_.suppose(cell, clue);
  std::vector<Need> needs(sheet.size() - before);
  needs.back() = Need::answer;
  Step step{.rule = Rule::supposition, .suppose = oriented(sheet.puzzle(), cell)};
  step.facts = {step.suppose->negated()};
  step.steps = trace_steps(reasoner_, {}, std::move(needs));
  reasoner_.undo_to(before);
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
