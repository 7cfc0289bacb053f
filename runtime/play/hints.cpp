#include "runtime/play/hints.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "compiler/evaluate.h"
#include "runtime/dialogue/dialogue.h"

namespace cluec {
namespace {

/// The place in the script of a statement's first making from that repetition on.
int script_index(const Puzzle& puzzle, const Turn& turn) {
  const auto is_it = [&](const Turn& made) {
    return made.statement == turn.statement && made.repetition >= turn.repetition;
  };
  return static_cast<int>(std::ranges::find_if(puzzle.script, is_it) - puzzle.script.begin());
}

std::vector<int> turns_of(const Puzzle& puzzle, const Step& step) {
  if (step.turn) return {script_index(puzzle, *step.turn)};
  std::vector<int> turns;
  turns.reserve(step.clues.size());
  for (const int statement : step.clues) turns.push_back(script_index(puzzle, {statement}));
  return turns;
}

/// A cell is the same whichever of its items comes first.
Fact ordered(Fact fact) {
  if (fact.kind == Fact::Kind::cell && fact.subject > fact.object) std::swap(fact.subject, fact.object);
  return fact;
}

/// The cells of a board that no hint has decided yet.
class OpenCells {
 public:
  explicit OpenCells(const Board& board) {
    for (const Fact& tick : board.ticks) cells_.emplace(ordered(tick), static_cast<int>(cells_.size()));
  }

  /// Moves those that the fact decides to `decided`.
  void take(const Fact& fact, std::vector<int>& decided) {
    if (fact.kind == Fact::Kind::cell) {
      const Fact tick = ordered(Fact::cell(fact.subject, fact.object, true));
      take_from(tick, tick.object + 1, decided);
    } else if (fact.holds && fact.count > 1) {
      take_from(Fact::value(fact.subject, 0, true), fact.object, decided);
      take_from(Fact::value(fact.subject, fact.object + fact.count, true), INT32_MAX, decided);
    } else {
      take_from(Fact::value(fact.subject, fact.object, true), fact.object + fact.count, decided);
    }
  }

 private:
  /// Takes a subject's cells from `first` up to the object `end`.
  void take_from(const Fact& first, int end, std::vector<int>& decided) {
    Fact past = first;
    past.object = end;
    const auto stop = cells_.lower_bound(past);
    for (auto cell = cells_.lower_bound(first); cell != stop; cell = cells_.erase(cell)) {
      decided.push_back(cell->second);
    }
  }

  std::map<Fact, int> cells_;
};

/// One hint for each step.
std::vector<Hint> step_hints(const Puzzle& puzzle, const Board& board, const std::vector<Step>& steps) {
  OpenCells open(board);
  std::map<Fact, int> unshown;  // The facts of hints without cells.
  std::vector<Hint> hints;
  for (const Step& step : steps) {
    const int index = static_cast<int>(hints.size());
    Hint hint{.step = index, .turns = turns_of(puzzle, step)};
    for (const Fact& fact : step.facts) open.take(fact, hint.cells);
    for (const Fact& premise : step.premises) {
      if (const auto lead = unshown.find(ordered(premise)); lead != unshown.end())
        hint.leads.push_back(lead->second);
    }
    // An announcement builds on the one before, though it cites none of its facts.
    if (step.turn && index > 0 && hints.back().cells.empty()) hint.leads.push_back(index - 1);
    if (hint.cells.empty()) {
      for (const Fact& fact : step.facts) unshown.emplace(ordered(fact), index);
    }
    hints.push_back(std::move(hint));
  }
  return hints;
}

/// Leaves out the hints without cells that lead neither to a cell nor to a field.
std::vector<Hint> useful_hints(std::vector<Hint> hints, const Board& board, const std::vector<Step>& steps) {
  std::vector<bool> useful(hints.size());
  for (int index = static_cast<int>(hints.size()) - 1; index >= 0; --index) {
    const bool leads_to_field = !board.fields.empty() && steps[index].needed;
    if (leads_to_field || !hints[index].cells.empty()) useful[index] = true;
    if (!useful[index]) continue;
    for (const int lead : hints[index].leads) useful[lead] = true;
  }
  std::vector<int> new_index(hints.size());
  std::vector<Hint> kept;
  for (std::size_t index = 0; index < hints.size(); ++index) {
    if (!useful[index]) continue;
    new_index[index] = static_cast<int>(kept.size());
    for (int& lead : hints[index].leads) lead = new_index[lead];
    kept.push_back(std::move(hints[index]));
  }
  return kept;
}

/// The turn of the original puzzle that a statement of the played one stands for.
Turn original_turn(const Puzzle& puzzle, const PlayedDialogue& played, std::size_t made) {
  const int line = played.puzzle.statements[played.puzzle.script[made].statement].line;
  for (const Announcement& announcement : played.announcements) {
    const bool same_line = puzzle.statements[announcement.turn.statement].line == line;
    if (same_line && announcement.lowered_count > made) return announcement.turn;
  }
  return {static_cast<int>(std::ranges::find(puzzle.statements, line, &Statement::line) -
                           puzzle.statements.begin())};
}

std::optional<int> announcement_step(const std::vector<Step>& steps, const Turn& turn) {
  const auto found = std::ranges::find_if(steps, [&](const Step& step) {
    return step.turn && step.turn->statement == turn.statement && step.turn->repetition == turn.repetition;
  });
  return found == steps.end() ? std::nullopt : std::optional<int>(found - steps.begin());
}

/// A hint for each statement that rules out candidates, which the facts of steps cannot name.
std::vector<Hint> candidate_hints(const Puzzle& puzzle, const Board& board, const std::vector<Step>& steps,
                                  const Context& context) {
  const PlayedDialogue played = play_dialogue(puzzle, context, {.exact_statements = true});
  Evaluator evaluator(played.puzzle.formulas);
  std::vector<int> standing(board.candidates.size());
  std::iota(standing.begin(), standing.end(), 0);
  std::vector<Hint> hints;
  for (std::size_t made = 0; made < played.puzzle.script.size(); ++made) {
    context.check_time();
    const auto struck = std::ranges::stable_partition(standing, [&](int cell) {
      evaluator.load(board.candidates[cell]);
      return evaluator.holds(played.puzzle.statements[played.puzzle.script[made].statement].formula);
    });
    if (struck.empty()) continue;
    const Turn turn = original_turn(puzzle, played, made);
    hints.push_back(
        {announcement_step(steps, turn), {script_index(puzzle, turn)}, {struck.begin(), struck.end()}});
    standing.erase(struck.begin(), struck.end());
  }
  return hints;
}

}  // namespace

std::vector<Hint> hints_for(const Puzzle& puzzle, const Board& board, const Explanation& explanation,
                            const Context& context) {
  if (!board.candidates.empty()) return candidate_hints(puzzle, board, explanation.steps, context);
  return useful_hints(step_hints(puzzle, board, explanation.steps), board, explanation.steps);
}

}  // namespace cluec
