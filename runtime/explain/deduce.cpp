#include "runtime/explain/deduce.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "compiler/evaluate.h"
#include "runtime/explain/column_puzzle.h"
#include "runtime/explain/core_finder.h"
#include "runtime/explain/goals.h"
#include "runtime/explain/justify.h"
#include "runtime/explain/supposer.h"
#include "runtime/explain/trace.h"

namespace cluec {
namespace {

/// With more open cells than this, supposing each with every clue would take seconds.
constexpr std::size_t many_cells = 1000;

/// What to do where no supposition is short enough.
enum class LastResort { minimal_core, search };

/// What a person supposes first, where there are liars: who is honest, or who the culprit is.
std::vector<Fact> cases_among(std::vector<Fact> cells) {
  std::erase_if(cells, [](const Fact& cell) { return !cell.is_value(); });
  return cells;
}

/// Fills in a sheet, each time with the easiest means that finds anything.
class Deducer {
 public:
  Deducer(const PlayedPuzzle& puzzle, const Context& context, LastResort last_resort)
      : puzzle_(puzzle),
        context_(context),
        last_resort_(last_resort),
        reasoner_(puzzle, context),
        sheet_(reasoner_.sheet()),
        supposer_(reasoner_) {
    start();
  }

  Explanation explain(const ExplainOptions& options) && {
    apply_rules();
    while (!sheet_.has_clash() && !is_solved() && !(options.hint && can_give_hint()) && advance())
      apply_rules();
    Explanation explanation{.status = Status::none, .steps = steps(options.whole)};
    if (!sheet_.has_clash() && !contradiction_) describe_outcome(explanation, options.hint);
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
      if (statement.assumed || is_outright(puzzle_, statement))
        outright.insert(statement.assumed ? outright.begin() : outright.end(), clue);
    }
    reasoner_.start(clues_);
    reasoner_.favour_short_proofs();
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

  /// A full sheet may still break a clue that has no table.
  bool is_solved() const { return sheet_.is_complete() && is_solution(puzzle_, ticked_solution(sheet_)); }

  /// Once there is a tick to work towards.
  bool can_give_hint() { return verdict().status != Status::none && has_found_tick(reasoner_); }

  bool advance() {
    context_.report("trying suppositions");
    const bool is_grid = is_plain_grid(puzzle_);
    level_ = std::max(level_, Difficulty::hard);
    const std::vector<Fact> open = is_grid ? sheet_.open_cells() : std::vector<Fact>();
    // One supposition that reads several clues is often shorter than the many that the level would take.
    if (is_grid && open.size() <= Supposer::few_cells && take(supposer_.refute(open, Reasoner::any_number))) {
      may_have_skipped_a_level_ = true;
      return true;
    }
    if (is_grid && level_ == Difficulty::hard && take(supposer_.refute(open, 1))) return true;
    level_ = Difficulty::expert;
    const bool has_solution = verdict().status != Status::none;
    if (has_solution && open_targets().empty()) return false;
    const std::vector<Fact> cells = false_cells();
    if (is_solved_by_cases(puzzle_) && take(supposer_.refute(cases_among(cells), Reasoner::any_number)))
      return true;
    if (take(supposer_.refute(cells, Reasoner::any_number))) return true;
    if (!is_grid && take(supposer_.refute_by_cases(cells))) return true;
    if (has_solution) return take(last_step());
    contradiction_ = last_step();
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
    if (!targets_) targets_ = shared_facts(puzzle_, sheet_, verdict(), context_);
    std::erase_if(*targets_, [&](const Fact& fact) { return !sheet_.is_open(fact); });
    return *targets_;
  }

  /// The open cells that are worth supposing, since no solution ticks them.
  std::vector<Fact> false_cells() {
    std::vector<Fact> cells = sheet_.open_cells();
    if (verdict().status == Status::unique)
      std::erase_if(cells,
                    [&](const Fact& cell) { return is_true_in(puzzle_, cell, verdict().solutions[0]); });
    if (verdict().status == Status::multiple) {
      cells.clear();
      for (const Fact& target : open_targets()) {
        if (!target.holds) cells.push_back(target.negated());
      }
    }
    if (cells.size() > many_cells)
      std::erase_if(cells, [&](const Fact& cell) { return !is_about_a_variable(puzzle_, cell); });
    if (!is_plain_grid(puzzle_)) cells.resize(std::min(cells.size(), many_cells));
    return cells;
  }

  /// A step to one of the targets, or else to a contradiction.
  Step last_step() {
    const bool has_solution = verdict().status != Status::none;
    if (last_resort_ == LastResort::minimal_core) {
      if (!cores_) cores_.emplace(puzzle_, clues_, context_);
      return has_solution ? cores_->prove_one(sheet_, open_targets()) : cores_->contradiction(sheet_);
    }
    Step step{.rule = Rule::search, .clues = clues_, .contradiction = !has_solution};
    step.uses_candidates = !puzzle_.candidate_tables.empty();
    for (int place = 0; place < sheet_.size(); ++place) {
      if (is_taken(sheet_[place])) step.premises.push_back(oriented(puzzle_, sheet_[place].fact));
    }
    const auto gain = [&](const Fact& fact) {
      return sheet_.is_open(fact) ? reasoner_.try_out(fact).marks : 0;
    };
    if (has_solution) step.facts = {std::ranges::max(open_targets(), {}, gain)};
    return step;
  }

  std::vector<Step> steps(bool whole) const {
    std::vector<Step> steps = trace_steps(
        reasoner_, finished_,
        contradiction_ ? needs_of(sheet_, contradiction_->premises) : needs_of_outcome(sheet_, whole));
    if (contradiction_) steps.push_back(*contradiction_);
    tidy_facts_of_unknowns(puzzle_, steps);
    return steps;
  }

  void describe_outcome(Explanation& explanation, bool hint) {
    const bool has_plain_asks = std::ranges::all_of(puzzle_.asks, is_plain_ask);
    const SolveResult result = is_solved() && has_plain_asks ? result_of(ticked_solution(sheet_)) : verdict();
    explanation.status = result.status;
    explanation.answers = result.answers;
    if (result.status == Status::unique) {
      explanation.solution = result.solutions[0];
      explanation.difficulty = level();
    } else if (!hint || explanation.steps.empty()) {
      explanation.open = open_choices(sheet_);
    }
  }

  /// This may clear the sheet.
  Difficulty level() {
    const bool is_settled = (is_solved() && !may_have_skipped_a_level_) || level_ == Difficulty::expert;
    if (is_settled && (level_ == Difficulty::easy || is_plain_grid(puzzle_)) && !is_solved_by_cases(puzzle_))
      return level_;
    std::vector<int> all(puzzle_.statements.size());
    std::iota(all.begin(), all.end(), 0);
    return lowest_level(reasoner_, all);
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

  const PlayedPuzzle& puzzle_;
  const Context& context_;
  LastResort last_resort_;
  Reasoner reasoner_;
  Worksheet& sheet_;
  Supposer supposer_;
  std::vector<int> clues_;
  std::vector<Step> finished_;
  Difficulty level_ = Difficulty::easy;  // Of the rules used so far, as a plain grid is graded.
  bool may_have_skipped_a_level_ = false;

  // Most puzzles need none of these.
  std::optional<SolveResult> verdict_;
  std::optional<CoreFinder> cores_;
  std::optional<std::vector<Fact>> targets_;
  std::optional<Step> contradiction_;
};

}  // namespace

Explanation deduce(const PlayedPuzzle& puzzle, const Context& context, const ExplainOptions& options) {
  const std::vector<ColumnSum> sums = column_sums(puzzle);
  if (sums.empty()) return Deducer(puzzle, context, LastResort::minimal_core).explain(options);
  // A core would name the whole sum anyway, and take a search of its own for each premise.
  const ColumnPuzzle columns(puzzle, sums, context);
  Explanation explanation = Deducer(columns.puzzle(), context, LastResort::search).explain(options);
  columns.translate(explanation);
  return explanation;
}

}  // namespace cluec
