#include "runtime/play/hints.h"

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>
#include <set>
#include <span>
#include <utility>

#include "compiler/evaluate.h"
#include "runtime/dialogue/dialogue.h"

namespace cluec {
namespace {

constexpr std::size_t most_grounds = 3;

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

void add_once(std::vector<int>& list, int entry) {
  if (std::ranges::find(list, entry) == list.end()) list.push_back(entry);
}

/// Makes a hint of each step in turn.
class HintMaker {
 public:
  HintMaker(const Puzzle& puzzle, const Board& board)
      : puzzle_(puzzle), index_(puzzle, board), is_decided_(board.ticks.size()) {}

  std::vector<Hint> hints_of(const std::vector<Step>& steps) && {
    for (const Step& step : steps) {
      const int number = static_cast<int>(hints_.size());
      Hint hint{.step = number, .turns = turns_of(puzzle_, step), .cells = decide(step.facts)};
      trace_premises(step, hint);
      // An announcement builds on the one before, though it cites none of its facts.
      if (step.turn && number > 0 && hints_.back().cells.empty()) add_once(hint.leads, number - 1);
      if (step.suppose) hint.argument = argument_of(step);
      for (const Fact& fact : step.facts) finders_.emplace(ordered(fact), number);
      hints_.push_back(std::move(hint));
    }
    return std::move(hints_);
  }

 private:
  /// The cells that the facts are the first to decide.
  std::vector<int> decide(const std::vector<Fact>& facts) {
    auto [cells, crosses] = index_.marks_of(facts);
    cells.insert(cells.end(), crosses.begin(), crosses.end());
    std::erase_if(cells, [&](int cell) { return std::exchange(is_decided_[cell], 1) != 0; });
    return cells;
  }

  void trace_premises(const Step& step, Hint& hint) const {
    std::set<int, std::greater<>> finders;
    for (const Fact& premise : step.premises) {
      const auto finder = finders_.find(ordered(premise));
      if (finder == finders_.end()) continue;
      finders.insert(finder->second);
      if (!index_.shows(premise)) add_once(hint.leads, finder->second);
    }
    if (!hint.turns.empty()) return;
    for (const int finder : finders) {
      const Hint& earlier = hints_[finder];
      for (const int turn : earlier.turns.empty() ? earlier.grounds : earlier.turns)
        add_once(hint.grounds, turn);
    }
    hint.grounds.resize(std::min(hint.grounds.size(), most_grounds));
  }

  std::vector<Hint::Stage> argument_of(const Step& step) const {
    std::vector<Hint::Stage> stages{{.marks = index_.marks_of({*step.suppose})}};
    for (const Step& inner : step.steps)
      stages.push_back({turns_of(puzzle_, inner), index_.marks_of(inner.facts)});
    stages.emplace_back();
    return stages;
  }

  const Puzzle& puzzle_;
  CellIndex index_;
  std::vector<char> is_decided_;
  std::map<Fact, int> finders_;  // The hint that found each fact.
  std::vector<Hint> hints_;
};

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
    const int statement = played.puzzle.script[made].statement;
    const auto struck = std::ranges::stable_partition(standing, [&](int cell) {
      evaluator.load(board.candidates[cell]);
      return evaluator.holds(played.puzzle.statements[statement].formula);
    });
    if (struck.empty()) continue;
    const Turn turn = puzzle.is_dialogue() ? played.origins[statement] : puzzle.script[made];
    hints.push_back({.step = announcement_step(steps, turn),
                     .turns = {script_index(puzzle, turn)},
                     .cells = {struck.begin(), struck.end()}});
    standing.erase(struck.begin(), struck.end());
  }
  return hints;
}

}  // namespace

std::vector<Hint> hints_for(const Puzzle& puzzle, const Board& board, const Explanation& explanation,
                            const Context& context) {
  if (!board.candidates.empty()) return candidate_hints(puzzle, board, explanation.steps, context);
  return useful_hints(HintMaker(puzzle, board).hints_of(explanation.steps), board, explanation.steps);
}

std::vector<Hint::Stage> proof_stages(const Puzzle& puzzle, const Board& board, const AnswerProof& proof) {
  const Puzzle& supposing = *proof.supposing;
  std::vector<Fact> supposed;
  for (const Statement& statement : std::span(supposing.statements).last(proof.supposed_count)) {
    if (const std::optional<Fact> fact = formula_fact(supposing, statement.formula))
      supposed.push_back(*fact);
  }
  const CellIndex index(puzzle, board);
  std::vector<Hint::Stage> stages{{.marks = index.marks_of(supposed)}};
  for (const Step& step : proof.steps) {
    stages.push_back({turns_of(puzzle, step), index.marks_of(step.facts)});
    // What is supposed is a statement of the proof, but no clue on the page.
    std::erase(stages.back().turns, static_cast<int>(puzzle.script.size()));
  }
  return stages;
}

}  // namespace cluec
