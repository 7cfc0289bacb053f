#include "runtime/dialogue/dialogue.h"

#include <algorithm>
#include <set>
#include <utility>

#include "grammar/text/formatted.h"
#include "runtime/dialogue/audience.h"
#include "runtime/dialogue/candidate_list.h"
#include "runtime/solve/puzzle_solver.h"

namespace cluec {
namespace {

using Method = DialogueOptions::Method;

constexpr double candidates_quicker_listed = 16'384;
constexpr double max_diagram_effort = 400e6;

/// The methods, the most promising first. Diagrams grow large on grids and tables, and are slow to start.
std::vector<Method> methods_for(const Puzzle& puzzle) {
  if (puzzle.structure.empty() && puzzle.candidate_tables.empty() &&
      most_candidates(puzzle) > candidates_quicker_listed) {
    return {Method::diagram, Method::list, Method::sat};
  }
  return {Method::list, Method::sat, Method::diagram};
}

/// Diagrams are not worth more effort than listing would take.
std::int64_t diagram_effort(const Puzzle& puzzle, const DialogueOptions& options) {
  const double of_listing = 2 * most_candidates(puzzle);
  return static_cast<std::int64_t>(
      options.method == Method::diagram ? max_diagram_effort : std::min(of_listing, max_diagram_effort));
}

/// The statements as they were written, and the order in which they are made.
struct Script {
  std::vector<Statement> statements;
  std::vector<Turn> turns;
};

class Player {
 public:
  Player(Puzzle& puzzle, const Script& script, const Context& context, const DialogueOptions& options)
      : puzzle_(puzzle),
        context_(context),
        options_(options),
        statements_(script.statements),
        script_(script.turns),
        views_{std::vector<View>(puzzle.agents.size())},
        made_in_state_(statements_.size(), -1) {}

  /// The result lacks the puzzle, which is changed in place.
  PlayedDialogue play(Method method) {
    PlayedDialogue played;
    puzzle_.statements.clear();
    puzzle_.script.clear();
    const auto opening = std::ranges::find_if(
        script_, [&](const Turn& turn) { return puzzle_.needs_playing(statements_[turn.statement]); });
    const std::span<const Turn> prologue(script_.begin(), opening);
    for (const Turn& turn : prologue) make_in_prologue(turn);
    gather_audience(method);
    bool has_candidates = audience_->has_candidates();
    if (!has_candidates) played.ran_out = contradiction_in(prologue);

    for (const Turn& turn : std::span(opening, script_.end())) {
      context_.check_time();
      const bool changed = make(turn);
      if (statements_[turn.statement].observer) continue;
      if (changed || played.announcements.empty())
        remaining_ = audience_->remaining(options_.count_remaining);
      played.announcements.push_back({turn, remaining_, puzzle_.statements.size()});
      if (!changed || !has_candidates) continue;
      has_candidates = audience_->has_candidates();
      if (!has_candidates) played.ran_out = turn;
    }
    lower_everything();
    played.origins = std::move(origins_);
    puzzle_.is_played = true;
    return played;
  }

 private:
  /// Making a statement again, when nothing has happened since it last began, does nothing.
  bool is_worth_making(const Turn& turn) {
    return std::exchange(made_in_state_[turn.statement], state_) != state_;
  }

  void append(const Turn& turn) {
    append_statement(puzzle_, statements_[turn.statement]);
    origins_.push_back(turn);
  }

  void make_in_prologue(const Turn& turn) {
    if (!is_worth_making(turn)) return;
    append(turn);
    if (puzzle_.statements.back().observer) observe(puzzle_.statements.back());
  }

  // These say whether they added to anyone's view.
  bool observe(const Statement& sees) {
    introduced_.insert(*sees.observer);
    return show(*sees.observer, sees.observed);
  }

  bool reveal(const Statement& statement) {
    bool changed = false;
    if (statement.revealed.empty()) return changed;
    for (const int agent : introduced_) changed |= show(agent, statement.revealed);
    return changed;
  }

  bool show(int agent, const std::vector<Quantity>& values) {
    View& view = views_.now[agent];
    const std::size_t before = view.size();
    for (const Quantity& seen : values) {
      if (!puzzle_.formulas[seen.node].is_constant()) view.push_back(seen.node);
    }
    std::ranges::sort(view);
    view.erase(std::ranges::unique(view).begin(), view.end());
    return view.size() > before;
  }

  void gather_audience(Method method) {
    views_.at_opening = views_.now;
    opening_constraints_ = constraints_of(puzzle_);
    ++state_;
    const Opening opening{puzzle_, opening_constraints_, views_, context_};
    if (method == Method::list) {
      audience_ = listing_audience(opening);
      if (context_.log)
        context_.log(
            formatted("listed {} candidates at the opening", audience_->remaining(false)->decimal()));
    } else if (method == Method::sat) {
      audience_ = querying_audience(opening);
      if (context_.log) context_.log("CaDiCaL is asked about each view");
    } else {
      audience_ = diagram_audience(opening, diagram_effort(puzzle_, options_));
      if (context_.log) context_.log("the candidates are kept as a decision diagram");
    }
  }

  /// Says whether anything changed.
  bool make(const Turn& turn) {
    if (!is_worth_making(turn)) return false;
    append(turn);
    Statement& statement = puzzle_.statements.back();
    for (Quantity& seen : statement.observed) seen.node = audience_->lower(seen.node);
    if (!statement.observer) announced_.push_back(puzzle_.statements.size() - 1);
    for (Quantity& answer : statement.revealed) answer.node = audience_->lower(answer.node);
    bool changed = statement.observer ? observe(statement) : audience_->announce(statement.formula);
    changed |= reveal(statement);
    if (changed) ++state_;
    return changed;
  }

  std::optional<Turn> contradiction_in(std::span<const Turn> prologue) const {
    PuzzleSolver solver(puzzle_, context_);
    for (const Turn& turn : prologue) {
      if (turn.repetition > 1) continue;
      solver.require(statements_[turn.statement].formula);
      if (!solver.solve()) return turn;
    }
    return std::nullopt;
  }

  void lower_everything() {
    for (Ask& ask : puzzle_.asks) {
      ask.node = audience_->lower(ask.node);
      if (ask.condition) ask.condition->node = audience_->lower(ask.condition->node);
    }
    for (Statement& expectation : puzzle_.expectations)
      expectation.formula = audience_->lower(expectation.formula);
    const std::vector<NodeId> lowered = audience_->lowered_announcements(options_.exact_statements);
    for (std::size_t i = 0; i < lowered.size(); ++i) puzzle_.statements[announced_[i]].formula = lowered[i];
  }

  Puzzle& puzzle_;  // Gains the statements as they are made.
  const Context& context_;
  const DialogueOptions& options_;
  const std::vector<Statement>& statements_;
  const std::vector<Turn>& script_;
  std::vector<Turn> origins_;

  Views views_;
  std::set<int> introduced_;
  std::vector<NodeId> opening_constraints_;
  std::unique_ptr<Audience> audience_;
  std::optional<SolutionCount> remaining_;
  std::vector<std::size_t> announced_;  // Among the lowered statements.
  int state_ = 0;                       // Counts the changes to the candidates and the views.
  std::vector<int> made_in_state_;
};

PlayedDialogue play_by_any_method(Puzzle& puzzle, const Context& context, const DialogueOptions& options) {
  context.report("playing the dialogue");
  const Script script{std::move(puzzle.statements), std::move(puzzle.script)};
  std::vector<std::string> reasons;
  for (const Method method :
       options.method == Method::automatic ? methods_for(puzzle) : std::vector{options.method}) {
    try {
      return Player(puzzle, script, context, options).play(method);
    } catch (const CannotBeMet& refusal) {
      reasons.emplace_back(refusal.what());
      if (context.log) context.log(reasons.back());
    }
  }
  throw CannotBeMet(
      formatted("this dialogue is too large: {}; narrow the ranges, or put more clues before the first "
                "statement about knowing",
                joined(reasons, "; ")));
}

}  // namespace

PlayedDialogue play_dialogue(Puzzle puzzle, const Context& context, const DialogueOptions& options) {
  PlayedDialogue played;
  if (puzzle.is_dialogue()) played = play_by_any_method(puzzle, context, options);
  played.puzzle = PlayedPuzzle(std::move(puzzle));
  return played;
}

}  // namespace cluec
