#include "runtime/explain/hint.h"

#include <algorithm>
#include <set>
#include <utility>

#include "compiler/evaluate.h"
#include "runtime/explain/short_lists.h"

namespace cluec {
namespace {

/// Tells which steps are news to a solver who has made the puzzle's assumptions.
class Novelty {
 public:
  explicit Novelty(const Puzzle& puzzle) : puzzle_(puzzle) {
    for (const Statement& statement : puzzle.statements) {
      if (!statement.assumed || puzzle.formulas[statement.formula].has_knowledge) continue;
      assumptions_.push_back(statement.formula);
      if (const std::optional<Fact> fact = formula_fact(puzzle, statement.formula))
        facts_.push_back(oriented(puzzle, *fact));
    }
  }

  /// Whether the assumptions place every item and give every unknown its value.
  bool is_all_found() const {
    std::set<std::pair<bool, int>> placed;
    for (const Fact& fact : facts_) {
      if (fact.settles() && is_about_a_variable(puzzle_, fact)) placed.emplace(fact.is_value(), fact.subject);
    }
    return std::ssize(placed) == puzzle_.variable_count() - puzzle_.rows();
  }

  bool operator()(const Step& step) const {
    const auto is_assumed = [&](int clue) { return puzzle_.statements[clue].assumed; };
    if (!step.clues.empty() && step.premises.empty() && std::ranges::all_of(step.clues, is_assumed))
      return false;
    if (changes_nothing(step)) return false;
    if (step.contradiction) return true;
    if (!step.elimination.removed.empty()) return removes_a_believed_candidate(step);
    return step.facts.empty() ||
           !std::ranges::all_of(step.facts, [&](const Fact& fact) { return is_known(fact); });
  }

 private:
  bool is_known(const Fact& fact) const { return is_listed_in(facts_, fact); }

  bool removes_a_believed_candidate(const Step& step) const {
    Evaluator evaluator(puzzle_.formulas);
    return std::ranges::any_of(step.elimination.removed, [&](const Solution& candidate) {
      evaluator.load(candidate);
      return std::ranges::all_of(assumptions_, [&](NodeId formula) { return evaluator.holds(formula); });
    });
  }

  const Puzzle& puzzle_;
  std::vector<NodeId> assumptions_;
  std::vector<Fact> facts_;
};

void note_given(Step& step, const std::map<Fact, int>& outright) {
  for (const Fact& premise : step.premises) {
    if (const auto clue = outright.find(premise); clue != outright.end()) step.given.insert(*clue);
  }
  for (Step& inner : step.steps) note_given(inner, outright);
}

}  // namespace

std::vector<Step> next_step(const Puzzle& puzzle, Explanation& explanation) {
  if (!explanation.mistakes.empty()) {
    const Mistake& mistake = explanation.mistakes[0];
    Step step{.rule = Rule::combination, .clues = mistake.clues, .contradiction = true};
    step.clues.insert(step.clues.end(), mistake.assumptions.begin(), mistake.assumptions.end());
    return {step};
  }
  const Novelty is_news(puzzle);
  if (explanation.status == Status::unique && is_news.is_all_found()) return {};
  std::map<Fact, int> outright;
  std::set<Fact> unfound;
  Step* best = nullptr;
  // A tick is worth more than a cross, and anything more than copying a clue.
  const auto worth = [&](const Step& step) {
    return is_outright(puzzle, step)                                      ? 0
           : step.turn || std::ranges::any_of(step.facts, &Fact::settles) ? 2
                                                                          : 1;
  };
  for (Step& step : explanation.steps) {
    if (!is_news(step)) continue;
    const bool is_ready =
        std::ranges::none_of(step.premises, [&](const Fact& fact) { return unfound.contains(fact); });
    if (is_ready && (best == nullptr || worth(step) > worth(*best))) best = &step;
    for (const Fact& fact : step.facts) {
      if (is_outright(puzzle, step)) {
        outright.emplace(fact, step.clues[0]);
      } else {
        unfound.insert(fact);
      }
    }
  }
  if (best == nullptr) return {};
  best->needed = true;
  note_given(*best, outright);
  return {std::move(*best)};
}

}  // namespace cluec
