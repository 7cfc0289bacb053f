#include "runtime/explain/explain.h"

#include <algorithm>
#include <set>
#include <utility>

#include "compiler/evaluate.h"
#include "runtime/dialogue/dialogue.h"
#include "runtime/explain/announcements.h"
#include "runtime/explain/deduce.h"
#include "runtime/explain/mistakes.h"

namespace cluec {
namespace {

/// Names statements of a played dialogue by their places in the puzzle as written.
void renumber(std::vector<int>& statements, const Puzzle& played, const Puzzle& puzzle) {
  for (int& statement : statements) {
    const auto written =
        std::ranges::find(puzzle.statements, played.statements[statement].line, &Statement::line);
    statement = static_cast<int>(written - puzzle.statements.begin());
  }
}

void renumber(std::vector<Step>& steps, const Puzzle& played, const Puzzle& puzzle) {
  for (Step& step : steps) {
    renumber(step.clues, played, puzzle);
    renumber(step.steps, played, puzzle);
  }
}

Explanation explain_played(const Puzzle& puzzle, const Context& context, bool hint) {
  const PlayedDialogue played =
      play_dialogue(puzzle, context, {.exact_statements = true, .count_remaining = true});
  const bool has_talk = !played.announcements.empty();
  Explanation explanation =
      has_talk ? explain_dialogue(puzzle, played, context) : deduce(played.puzzle, context, hint);
  if (!has_talk) renumber(explanation.steps, played.puzzle, puzzle);
  if (explanation.status == Status::none)
    explanation.mistakes = find_mistakes(played.puzzle, has_talk, context);
  for (Mistake& mistake : explanation.mistakes) {
    renumber(mistake.assumptions, played.puzzle, puzzle);
    renumber(mistake.clues, played.puzzle, puzzle);
  }
  return explanation;
}

Explanation explain_plain(const Puzzle& puzzle, const Context& context, bool hint) {
  Explanation explanation = deduce(puzzle, context, hint);
  if (explanation.status == Status::none) explanation.mistakes = find_mistakes(puzzle, false, context);
  return explanation;
}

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
    std::set<std::pair<Fact::Kind, int>> placed;
    for (const Fact& fact : facts_) {
      if (fact.holds && (!fact.is_cell() || puzzle_.is_anchored(fact.object)))
        placed.emplace(fact.kind, fact.subject);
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
  bool is_known(const Fact& fact) const { return std::ranges::find(facts_, fact) != facts_.end(); }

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

/// A wrong assumption is itself the next thing to know.
std::vector<Step> next_step(const Puzzle& puzzle, Explanation& explanation) {
  if (!explanation.mistakes.empty()) {
    Step step{.rule = Rule::combination, .clues = explanation.mistakes[0].clues, .contradiction = true};
    step.clues.insert(step.clues.end(), explanation.mistakes[0].assumptions.begin(),
                      explanation.mistakes[0].assumptions.end());
    return {step};
  }
  const Novelty is_news(puzzle);
  if (explanation.status == Status::unique && is_news.is_all_found()) return {};
  const auto next = std::ranges::find_if(explanation.steps, is_news);
  if (next == explanation.steps.end()) return {};
  next->needed = true;
  return {std::move(*next)};
}

}  // namespace

Explanation explain(const Puzzle& puzzle, const Context& context, const ExplainOptions& options) {
  Explanation explanation = puzzle.is_dialogue() ? explain_played(puzzle, context, options.hint)
                                                 : explain_plain(puzzle, context, options.hint);
  if (options.hint) explanation.steps = next_step(puzzle, explanation);
  return explanation;
}

}  // namespace cluec
