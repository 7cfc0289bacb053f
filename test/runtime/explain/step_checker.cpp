#include "step_checker.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "compiler/lower.h"
#include "runtime/report/explanation/step_record.h"

namespace cluec {

std::string step_text(const Puzzle& puzzle, const Step& step) {
  return step_records(puzzle, {step})[0].text;
}

StepChecker::StepChecker(Puzzle puzzle) : puzzle_(std::move(puzzle)), solver_(puzzle_, context_) {
  for (const Statement& statement : puzzle_.statements) {
    const std::optional<Fact> fact = formula_fact(puzzle_, statement.formula);
    if (fact && statement.assumed) known_.insert(oriented(puzzle_, *fact));
  }
}

// By way of the statement that users see, not the explainer's own reading of the fact.
Lit StepChecker::literal(const Fact& fact) {
  return solver_.literal(lower_statement(puzzle_, fact_term(puzzle_, fact)));
}

bool StepChecker::follows(const Step& step) {
  std::vector<Lit> given;
  given.reserve(step.clues.size() + step.premises.size() + 1);
  for (const int clue : step.clues) given.push_back(solver_.literal(puzzle_.statements[clue].formula));
  for (const Fact& premise : step.premises) given.push_back(literal(premise));
  if (step.contradiction) return !solver_.solve(given);
  given.emplace_back();
  return std::ranges::none_of(step.facts, [&](const Fact& fact) {
    given.back() = ~literal(fact);
    return solver_.solve(given).has_value();
  });
}

void StepChecker::check(const std::vector<Step>& steps, std::set<Fact>& known) {
  for (const Step& step : steps) {
    const auto text = [&] { return step_text(puzzle_, step); };
    EXPECT_TRUE(follows(step)) << text();
    EXPECT_NE(step.facts.empty(), !step.contradiction) << text();
    for (const Fact& premise : step.premises) EXPECT_TRUE(known.contains(premise)) << text();
    if (step.suppose) {
      std::set<Fact> supposed(step.premises.begin(), step.premises.end());
      supposed.insert(*step.suppose);
      check(step.steps, supposed);
      EXPECT_TRUE(step.steps.back().contradiction) << text();
    }
    for (const Fact& fact : step.facts) EXPECT_TRUE(known.insert(fact).second) << text();
  }
}

int StepChecker::solutions_left() {
  std::vector<Lit> facts{solver_.new_literal()};
  for (const Fact& fact : known_) facts.push_back(literal(fact));
  const std::optional<Solution> first = solver_.solve(facts);
  if (!first) return 0;
  solver_.block(*first, facts[0]);
  return solver_.solve(facts) ? 2 : 1;
}

bool StepChecker::has_spare_premise(const Step& step) {
  for (std::size_t i = 0; i < step.premises.size(); ++i) {
    Step shorter = step;
    shorter.premises.erase(shorter.premises.begin() + i);
    if (follows(shorter)) return true;
  }
  return false;
}

}  // namespace cluec
