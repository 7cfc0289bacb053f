#include "runtime/explain/trace.h"

#include <algorithm>
#include <utility>

#include "runtime/explain/justify.h"
#include "runtime/explain/short_lists.h"

namespace cluec {
namespace {

constexpr std::size_t max_premises = 6;

std::vector<Fact> united(std::vector<Fact> facts, const std::vector<Fact>& more) {
  for (const Fact& fact : more) add_once(facts, fact);
  return facts;
}

bool leans_on(const Step& step, const Step& earlier) {
  return std::ranges::any_of(step.premises,
                             [&](const Fact& fact) { return is_listed_in(earlier.facts, fact); });
}

/// Whether the two read as one step, in which no premise is spare.
bool can_merge(const Step& a, const Step& b) {
  if (a.rule != b.rule || is_built_whole(a.rule) || b.contradiction || a.needed != b.needed) return false;
  if (leans_on(b, a)) return false;
  if (a.clues != b.clues || a.about != b.about || a.options != b.options || a.peers != b.peers) return false;
  if (a.premises.empty() || b.premises.empty()) return a.premises == b.premises;
  const std::size_t together = united(a.premises, b.premises).size();
  if (a.rule != Rule::transfer) return together == std::max(a.premises.size(), b.premises.size());
  return a.premises[0] == b.premises[0] && a.facts[0].holds == b.facts[0].holds && together <= max_premises;
}

void append_step(std::vector<Step>& steps, Step step) {
  // One deduction can make marks that the answer needs and marks that it does not, in any order.
  for (auto twin = steps.rbegin(); twin != steps.rend() && twin->premises == step.premises; ++twin) {
    if (can_merge(*twin, step)) return twin->facts.push_back(step.facts[0]);
    if (twin->rule != step.rule || twin->clues != step.clues) break;
  }
  if (steps.empty() || !can_merge(steps.back(), step)) return steps.push_back(std::move(step));
  steps.back().premises = united(std::move(steps.back().premises), step.premises);
  steps.back().facts.push_back(step.facts[0]);
}

/// Arithmetic rules values out one by one, each for its own few reasons. One reading of the clue gives all.
void join_readings(std::vector<Step>& steps) {
  const auto is_reading = [](const Step& step) {
    return step.rule == Rule::clue && !step.clues.empty() && !step.contradiction &&
           std::ranges::all_of(step.facts, [](const Fact& fact) { return fact.is_value() && !fact.holds; });
  };
  std::vector<Step> joined;
  for (Step& step : steps) {
    join_readings(step.steps);
    auto twin = joined.rbegin();
    const auto is_same_clue = [&] {
      return twin != joined.rend() && is_reading(step) && is_reading(*twin) &&
             twin->clues[0] == step.clues[0] && !leans_on(step, *twin);
    };
    while (is_same_clue() && twin->needed != step.needed) ++twin;
    if (!is_same_clue()) {
      joined.push_back(std::move(step));
      continue;
    }
    twin->premises = united(std::move(twin->premises), step.premises);
    twin->facts.insert(twin->facts.end(), step.facts.begin(), step.facts.end());
    for (const int clue : step.clues) add_once(twin->clues, clue);
  }
  steps = std::move(joined);
}

bool is_range(const ValueList& values) {
  return values.runs().size() == 1 && !values.runs()[0].single && values.runs()[0].step > 0;
}

/// Two crosses in a row read better as they are.
std::vector<Fact> merged_facts(const Puzzle& puzzle, const std::vector<Fact>& facts) {
  constexpr int least_stretch = 3;
  std::vector<Fact> result;
  for (std::size_t i = 0; i < facts.size(); i += result.back().count) {
    Fact fact = facts[i];
    if (fact.is_value() && !fact.holds && is_range(*puzzle.unknowns[fact.subject].values)) {
      int count = 1;
      while (i + count < facts.size() &&
             facts[i + count] == Fact::value(fact.subject, fact.object + count, false))
        ++count;
      if (count >= least_stretch) fact.count = count;
    }
    result.push_back(fact);
  }
  return result;
}

Fact stretch_with(const std::vector<Fact>& stretches, const Fact& fact) {
  const auto found = std::ranges::find_if(stretches, [&](const Fact& stretch) {
    return fact.is_value() && !fact.holds && fact.subject == stretch.subject &&
           fact.object >= stretch.object && fact.object < stretch.object + stretch.count;
  });
  return found == stretches.end() ? fact : *found;
}

void join_stretches(const Puzzle& puzzle, std::vector<Step>& steps, std::vector<Fact> stretches) {
  for (Step& step : steps) {
    for (Fact& premise : step.premises) premise = stretch_with(stretches, premise);
    step.premises = united({}, step.premises);
    if (!step.steps.empty()) join_stretches(puzzle, step.steps, stretches);
    step.facts = merged_facts(puzzle, step.facts);
    std::ranges::copy_if(step.facts, std::back_inserter(stretches),
                         [](const Fact& fact) { return fact.count > 1; });
  }
}

/// A cross against one of two values, as of a flag, is the tick for the other, so no step leads from one to
/// the other.
void tick_two_way_choices(const Puzzle& puzzle, std::vector<Step>& steps) {
  const auto is_two_way = [&](const Fact& fact) {
    return fact.is_value() && puzzle.unknowns[fact.subject].values->size() == 2;
  };
  std::erase_if(steps, [&](const Step& step) {
    return step.rule == Rule::last_option && !step.contradiction && step.clues.empty() &&
           is_two_way(step.facts[0]);
  });
  for (Step& step : steps) {
    if (step.rule == Rule::last_option && step.contradiction && is_two_way(step.options[0]))
      step.rule = Rule::cross_out;
    for_each_fact(step, [&](Fact& fact) {
      if (is_two_way(fact) && !fact.holds) fact = Fact::value(fact.subject, 1 - fact.object, true);
    });
    step.premises = united({}, step.premises);
    step.facts = united({}, step.facts);
    tick_two_way_choices(puzzle, step.steps);
  }
}

}  // namespace

std::vector<Step> trace_steps(const Reasoner& reasoner, std::span<const Step> finished,
                              std::vector<Need> needs) {
  const Worksheet& sheet = reasoner.sheet();
  const int first = sheet.size() - static_cast<int>(needs.size());
  std::vector<Step> backwards;
  for (int place = sheet.size() - 1; place >= first; --place) {
    const Need need = needs[place - first];
    const bool is_clash = sheet.has_clash() && place == sheet.size() - 1;
    if (need == Need::none || (is_taken(sheet[place]) && !is_clash)) continue;
    Step& step = backwards.emplace_back(justify(reasoner, finished, place));
    step.needed = need == Need::answer;
    for (const Fact& premise : step.premises) {
      const int index = sheet.place(premise) - first;
      if (index >= 0) needs[index] = std::max(needs[index], need);
    }
  }
  std::vector<Step> steps;
  for (; !backwards.empty(); backwards.pop_back()) append_step(steps, std::move(backwards.back()));
  return steps;
}

void tidy_facts_of_unknowns(const Puzzle& puzzle, std::vector<Step>& steps) {
  if (puzzle.unknowns.empty()) return;
  tick_two_way_choices(puzzle, steps);
  join_readings(steps);
  join_stretches(puzzle, steps, {});
}

}  // namespace cluec
