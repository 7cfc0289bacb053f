#include "runtime/explain/deduce.h"

#include <algorithm>
#include <utility>

#include "compiler/evaluate.h"
#include "runtime/explain/core_finder.h"
#include "runtime/explain/goals.h"
#include "runtime/explain/supposer.h"
#include "runtime/explain/trace.h"

namespace cluec {
namespace {

/// Fills in a sheet, each time with the easiest means that finds anything.
class Deducer {
 public:
  Deducer(const Puzzle& puzzle, const Context& context)
      : puzzle_(puzzle),
        context_(context),
        reasoner_(puzzle, context),
        sheet_(reasoner_.sheet()),
        supposer_(reasoner_) {
    start();
  }

  Explanation explain(bool hint) && {
    apply_rules();
    while (!sheet_.has_clash() && !is_solved() && !(hint && can_give_hint()) && advance()) apply_rules();
    Explanation explanation{.steps = steps()};
    if (sheet_.has_clash() || contradiction_) {
      explanation.status = Status::none;
    } else {
      describe_outcome(explanation, hint);
    }
    return explanation;
  }

 private:
  /// Assumed facts go straight on the sheet, and then what clues say outright.
  void start() {
    std::vector<Fact> assumed;
    std::vector<int> outright;
    for (const Statement& statement : puzzle_.statements) {
      const int clue = reasoner_.add_clue(statement.formula);
      const std::optional<Fact> fact = formula_fact(puzzle_, statement.formula);
      if (fact && statement.assumed) {
        assumed.push_back(*fact);
        continue;
      }
      clues_.push_back(clue);
      if (fact || statement.assumed)
        outright.insert(statement.assumed ? outright.begin() : outright.end(), clue);
    }
    reasoner_.favour_anchor();
    reasoner_.start(clues_);
    for (const Fact& fact : assumed) sheet_.add(fact, {Rule::supposition});
    for (const int clue : outright) reasoner_.read_clue(clue);
  }

  void apply_rules() {
    reasoner_.apply_easy_rules();
    if (!sheet_.is_complete()) level_ = std::max(level_, Difficulty::medium);
    reasoner_.apply_medium_rules();
  }

  const SolveResult& verdict() {
    if (!verdict_) verdict_ = solve(puzzle_, context_);
    return *verdict_;
  }

  CoreFinder& cores() {
    if (!cores_) cores_.emplace(puzzle_, clues_, context_);
    return *cores_;
  }

  /// A full sheet may still break a clue that has no table.
  bool is_solved() const { return sheet_.is_complete() && is_solution(puzzle_, ticked_solution(sheet_)); }

  /// Once there is a tick to work towards.
  bool can_give_hint() { return verdict().status != Status::none && has_found_tick(reasoner_); }

  bool advance() {
    level_ = std::max(level_, Difficulty::hard);
    if (level_ == Difficulty::hard && take(supposer_.refute_with_one_clue())) return true;
    level_ = Difficulty::expert;
    if (verdict().status != Status::none && open_targets().empty()) return false;
    if (take(supposer_.refute_with_any_clues())) return true;
    if (verdict().status != Status::none) return take(cores().prove_one(sheet_, open_targets()));
    contradiction_ = cores().contradiction(sheet_);
    return false;
  }

  bool take(std::optional<Step> step) {
    if (!step) return false;
    sheet_.add(step->facts[0], {step->rule, static_cast<int>(finished_.size())});
    finished_.push_back(std::move(*step));
    return true;
  }

  /// What is true in every solution and not yet marked.
  const std::vector<Fact>& open_targets() {
    if (!targets_) {
      const Solution& solution = verdict().solutions[0];
      targets_ = verdict().status == Status::unique ? solution_facts(solution)
                                                    : cores().common_facts(sheet_, solution);
    }
    std::erase_if(*targets_, [&](const Fact& fact) { return !sheet_.is_open(fact); });
    return *targets_;
  }

  std::vector<Fact> solution_facts(const Solution& solution) const {
    std::vector<Fact> facts;
    for (int variable = 0; variable < puzzle_.variable_count(); ++variable) {
      if (!puzzle_.is_anchored(variable))
        facts.push_back(variable_fact(puzzle_, variable, solution[variable]));
    }
    return facts;
  }

  std::vector<Step> steps() const {
    std::vector<Step> steps =
        trace_steps(reasoner_, finished_,
                    contradiction_ ? needs_of(sheet_, contradiction_->premises) : needs_of_outcome(sheet_));
    if (contradiction_) steps.push_back(*contradiction_);
    tidy_facts_of_unknowns(puzzle_, steps);
    return steps;
  }

  void describe_outcome(Explanation& explanation, bool hint) {
    const SolveResult result = is_solved() ? result_of(ticked_solution(sheet_)) : verdict();
    explanation.status = result.status;
    explanation.answers = result.answers;
    if (result.status == Status::unique) {
      explanation.solution = result.solutions[0];
      explanation.difficulty =
          is_solved() || level_ == Difficulty::expert ? level_ : grade_puzzle(puzzle_, context_);
    } else if (!hint || explanation.steps.empty()) {
      explanation.open = open_choices(sheet_);
    }
  }

  /// The steps have proved that there is no other, so CaDiCaL is not asked.
  SolveResult result_of(const Solution& solution) const {
    SolveResult result{.status = Status::unique, .solutions = {solution}};
    Evaluator evaluator(puzzle_.formulas);
    evaluator.load(solution);
    for (const Quantity& ask : puzzle_.asks)
      result.answers.push_back({ask.text, {ask.describe(evaluator.value(ask.node))}});
    return result;
  }

  const Puzzle& puzzle_;
  const Context& context_;
  Reasoner reasoner_;
  Worksheet& sheet_;
  Supposer supposer_;
  std::vector<int> clues_;
  std::vector<Step> finished_;
  Difficulty level_ = Difficulty::easy;

  // Most puzzles need none of these.
  std::optional<SolveResult> verdict_;
  std::optional<CoreFinder> cores_;
  std::optional<std::vector<Fact>> targets_;
  std::optional<Step> contradiction_;
};

}  // namespace

Explanation deduce(const Puzzle& puzzle, const Context& context, bool hint) {
  return Deducer(puzzle, context).explain(hint);
}

}  // namespace cluec
