#include "runtime/explain/announcements.h"

#include <algorithm>
#include <set>
#include <utility>

#include "compiler/evaluate.h"
#include "runtime/explain/deduce.h"
#include "runtime/explain/objections.h"

namespace cluec {
namespace {

/// Each set of reasons costs a replay, and a reader has the pattern long before this.
constexpr int most_reasoned = 60;

/// Walks through the announcements, and follows the candidates one by one once they are few enough.
class Narrator {
 public:
  Narrator(const Puzzle& puzzle, const PlayedDialogue& played, const Context& context)
      : puzzle_(puzzle), played_(played), context_(context), opening_(turn_of(played.announcements[0], 0)) {}

  std::vector<Step> steps() {
    const PlayedPuzzle prologue(puzzle_before(puzzle_, opening_));
    std::vector<Step> steps;
    if (prologue.category_count() > 1) steps = deduce(prologue, context_).steps;
    if (!steps.empty() && steps.back().contradiction) return steps;
    for (const Step& step : steps) known_.insert(step.facts.begin(), step.facts.end());
    // If the first announcement leaves too many to count, there were too many before it.
    std::optional<SolutionCount> before;
    if (played_.announcements[0].remaining) before = solution_count(prologue, context_);
    std::size_t turn = opening_;
    for (const Announcement& announcement : played_.announcements) {
      turn = turn_of(announcement, turn);
      steps.push_back(step_for(announcement, turn++, std::exchange(before, announcement.remaining)));
      if (steps.back().contradiction) break;
    }
    return steps;
  }

  /// For each variable that the candidates do not agree on, the values that they have.
  std::vector<OpenChoice> open_choices() const {
    std::vector<OpenChoice> choices;
    for (int variable = 0; candidates_ && variable < puzzle_.variable_count(); ++variable) {
      const std::set<int> values = values_of(variable);
      if (values.size() > 1) choices.push_back({variable, {values.begin(), values.end()}});
    }
    return choices;
  }

 private:
  std::size_t turn_of(const Announcement& announcement, std::size_t from) const {
    while (puzzle_.script[from].statement != announcement.turn.statement ||
           puzzle_.script[from].repetition != announcement.turn.repetition) {
      ++from;
    }
    return from;
  }

  Step step_for(const Announcement& announcement, std::size_t turn, std::optional<SolutionCount> before) {
    context_.check_time();
    Step step{.rule = Rule::announcement,
              .clues = {announcement.turn.statement},
              .contradiction = announcement.remaining == SolutionCount(0),
              .turn = announcement.turn,
              .remaining = announcement.remaining,
              .elimination = {.before = std::move(before)}};
    const bool removes_any = !changes_nothing(step);
    const bool is_worth_trying = removes_any && too_wide_ != announcement.turn.statement;
    if (is_worth_trying && reasoned_++ < most_reasoned &&
        !find_objections(puzzle_, turn, opening_, context_, step.elimination))
      too_wide_ = announcement.turn.statement;
    const bool was_following = candidates_.has_value();
    follow(announcement);
    if (!candidates_ || candidates_->empty() || (was_following && !removes_any)) return step;
    if (candidates_->size() <= Elimination::most_listed / 2) step.elimination.left = *candidates_;
    for (Objection& objection : step.elimination.objections) note_views_left(objection);
    step.facts = new_facts();
    return step;
  }

  void follow(const Announcement& announcement) {
    const std::size_t first = std::exchange(lowered_, announcement.lowered_count);
    if (!candidates_) {
      const std::size_t most_followed = is_slow_to_list(puzzle_) ? 100 : 10'000;
      if (!announcement.remaining || *announcement.remaining >= most_followed) return;
      candidates_ =
          first_solutions(PlayedPuzzle(puzzle_before(played_.puzzle, lowered_)), most_followed, context_);
      return;
    }
    Evaluator evaluator(played_.puzzle.formulas);
    for (const Turn& turn : std::span(played_.puzzle.script).subspan(first, lowered_ - first)) {
      std::erase_if(*candidates_, [&](const Solution& candidate) {
        evaluator.load(candidate);
        return !evaluator.holds(played_.puzzle.statements[turn.statement].formula);
      });
    }
  }

  void note_views_left(Objection& objection) const {
    const auto is_knowledge = [&](const Quantity& seen) { return puzzle_.formulas[seen.node].has_knowledge; };
    if (!objection.more_views || !objection.true_counts.empty() ||
        std::ranges::any_of(objection.observed, is_knowledge))
      return;
    Evaluator evaluator(puzzle_.formulas);
    std::set<std::vector<Int>> views;
    for (const Solution& candidate : *candidates_) {
      evaluator.load(candidate);
      std::vector<Int> view;
      view.reserve(objection.observed.size());
      for (const Quantity& seen : objection.observed) view.push_back(evaluator.value(seen.node));
      views.insert(std::move(view));
    }
    if (views.size() <= Elimination::most_listed) objection.views_left.assign(views.begin(), views.end());
  }

  std::set<int> values_of(int variable) const {
    std::set<int> values;
    for (const Solution& candidate : *candidates_) values.insert(candidate[variable]);
    return values;
  }

  /// The ticks that all candidates now share, and the crosses on short lines that have no tick.
  std::vector<Fact> new_facts() {
    constexpr int short_line = 20;
    std::vector<Fact> facts;
    std::vector<VariableId> placed;
    const auto add = [&](const Fact& fact) {
      if (known_.insert(fact).second) facts.push_back(fact);
    };
    for (int variable = 0; variable < puzzle_.variable_count(); ++variable) {
      if (puzzle_.is_anchored(variable)) continue;
      const std::set<int> values = values_of(variable);
      if (values.size() == 1) {
        add(variable_fact(puzzle_, variable, *values.begin()));
        if (puzzle_.variables[variable].is_item() && *values.begin() != puzzle_.left_out())
          placed.push_back(variable);
      }
      for (int value = 0; values.size() > 1 && puzzle_.value_count(variable) <= short_line &&
                          value < puzzle_.value_count(variable);
           ++value) {
        if (!values.contains(value)) add(variable_fact(puzzle_, variable, value).negated());
      }
    }
    for (const VariableId a : placed) {
      for (const VariableId b : placed) {
        if (a < b && candidates_->front()[a] == candidates_->front()[b])
          add(Fact::cell(puzzle_.variables[a].index, puzzle_.variables[b].index, true));
      }
    }
    return facts;
  }

  const Puzzle& puzzle_;
  const PlayedDialogue& played_;
  const Context& context_;
  std::size_t opening_;
  std::size_t lowered_ = 0;  // How much of the played puzzle has been heard.
  int reasoned_ = 0;
  std::optional<int> too_wide_;  // The last statement that had too many parts for reasons.
  std::optional<std::vector<Solution>> candidates_;
  std::set<Fact> known_;
};

/// How deeply a term nests knowledge: 1 for "I know", and 2 for "I know that Bernard doesn't know".
int knowledge_nesting(const Puzzle& puzzle, const Term& term) {
  int inner = term.hides_knowledge ? knowledge_nesting(puzzle, puzzle.definitions[term.index].body) : 0;
  for (const Term& operand : term.operands) inner = std::max(inner, knowledge_nesting(puzzle, operand));
  return inner + (knowledge_in(term) == &term ? 1 : 0);
}

Difficulty level_of_depth(int depth) {
  if (depth <= 1) return Difficulty::easy;
  if (depth <= 3) return Difficulty::medium;
  return depth == 4 ? Difficulty::hard : Difficulty::expert;
}

}  // namespace

int dialogue_depth(const Puzzle& puzzle, std::span<const Step> steps) {
  int depth = 0;
  for (const Step& step : steps) {
    if (step.turn && !changes_nothing(step))
      depth += knowledge_nesting(puzzle, *puzzle.statements[step.turn->statement].term);
  }
  return depth;
}

Explanation explain_dialogue(const Puzzle& puzzle, const PlayedDialogue& played, const Context& context) {
  Narrator narrator(puzzle, played, context);
  const SolveResult result = solve(played.puzzle, context);
  Explanation explanation{.status = result.status, .steps = narrator.steps(), .answers = result.answers};
  if (result.status == Status::unique) {
    explanation.difficulty = level_of_depth(dialogue_depth(puzzle, explanation.steps));
    explanation.solution = result.solutions[0];
  }
  explanation.open = narrator.open_choices();
  return explanation;
}

}  // namespace cluec
