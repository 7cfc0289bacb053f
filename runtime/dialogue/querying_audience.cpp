#include <algorithm>
#include <array>
#include <map>

#include "compiler/evaluate.h"
#include "grammar/text/formatted.h"
#include "runtime/dialogue/audience.h"
#include "runtime/solve/puzzle_solver.h"
#include "runtime/solve/search_job.h"

namespace cluec {
namespace {

// Where the declarations allow more views than the first figure, we stop looking after the second.
constexpr Int max_views = 50'000;
constexpr std::size_t max_views_when_unbounded = 2'000;
constexpr std::size_t max_counting_steps = 1'000'000;
// These bound the whole dialogue, since views that are few may still be hard or be asked about very often.
constexpr std::int64_t max_conflicts = 300'000;
constexpr std::int64_t max_questions = 2'000'000;

class QueryingAudience final : public Audience {
 public:
  explicit QueryingAudience(const Opening& opening)
      : opening_(opening),
        formulas_(opening.puzzle.formulas),
        solver_(opening.puzzle, opening.context),
        evaluator_(formulas_),
        now_(solver_.new_literal()) {
    for (const NodeId constraint : opening.constraints) solver_.require(constraint);
  }

  bool announce(NodeId statement) override {
    const NodeId lowered = announcements_.emplace_back(lower(statement));
    const bool changed = ask(std::array{now_, ~solver_.literal(lowered)}).has_value();
    solver_.require(lowered, now_);
    return changed;
  }

  bool has_candidates() override { return ask({&now_, 1}).has_value(); }
  std::vector<NodeId> lowered_announcements(bool) override { return announcements_; }

  NodeId lower(NodeId formula) override {
    std::erase_if(tables_, [&](const auto& entry) { return formulas_[entry.first].op == Op::knows; });
    return lower_in_this_moment(formula);
  }

  std::optional<SolutionCount> remaining(bool needed) override {
    if (!needed) return std::nullopt;
    std::vector<NodeId> statements = opening_.constraints;
    statements.insert(statements.end(), announcements_.begin(), announcements_.end());
    return assignment_count(search_job(opening_.puzzle, std::move(statements), opening_.context),
                            {.max_steps = max_counting_steps});
  }

 private:
  std::optional<Solution> ask(std::span<const Lit> assumptions) {
    const std::int64_t conflicts_left = max_conflicts - solver_.conflicts();
    if (conflicts_left > 0 && ++questions_ <= max_questions) {
      PuzzleSolver::Attempt attempt = solver_.solve_within(assumptions, conflicts_left);
      if (!attempt.gave_up) return std::move(attempt.solution);
    }
    throw CannotBeMet("asking CaDiCaL about each view takes too much work");
  }

  NodeId lower_in_this_moment(NodeId formula) {
    return replace_knowledge(formulas_, formula, [&](NodeId knowledge) {
      if (const auto known = tables_.find(knowledge); known != tables_.end()) return known->second;
      const NodeId found = table(knowledge);
      return tables_[knowledge] = found;
    });
  }

  /// Literals that say that the view is as in the solution.
  std::vector<Lit> looks_like(const View& view, const Solution& solution) {
    evaluator_.load(solution);
    std::vector<Lit> literals;
    for (const NodeId seen : view) literals.push_back(solver_.has_value(seen, evaluator_.value(seen)));
    return literals;
  }

  std::size_t view_budget(const View& view) const {
    Int possible = 1;
    for (const NodeId seen : view) {
      possible *= std::min(formulas_[seen].high - formulas_[seen].low, max_views) + 1;
      if (possible > max_views) return max_views_when_unbounded;
    }
    return static_cast<std::size_t>(possible);
  }

  /// A candidate for each thing that the agent may see.
  std::vector<Solution> witnesses(const View& view, int agent, Lit moment) {
    const Lit is_new = solver_.new_literal();
    std::vector<Solution> found;
    while (std::optional<Solution> witness = ask(std::array{moment, is_new})) {
      if (found.size() == view_budget(view)) refuse(agent, found.size());
      std::vector<Lit> clause{~is_new};
      for (const Lit literal : looks_like(view, *witness)) clause.push_back(~literal);
      solver_.add_clause(clause);
      found.push_back(std::move(*witness));
    }
    solver_.add_clause(std::array{~is_new});
    return found;
  }

  [[noreturn]] void refuse(int agent, std::size_t views) const {
    throw CannotBeMet(formatted("{} has over {} different views", opening_.puzzle.agents[agent], views));
  }

  bool knows(const View& view, std::optional<NodeId> subject, const Solution& witness, Lit moment) {
    std::vector<Lit> assumptions = looks_like(view, witness);
    const Lit differs =
        subject ? ~solver_.has_value(*subject, evaluator_.value(*subject)) : solver_.new_literal();
    if (!subject) solver_.block(witness, differs);
    assumptions.insert(assumptions.end(), {moment, differs});
    const bool has_rival = ask(assumptions).has_value();
    if (!subject) solver_.add_clause(std::array{~differs});
    return !has_rival;
  }

  NodeId table(NodeId knowledge) {
    const Node node = formulas_[knowledge];
    const View& view = opening_.views.of(node);
    const Lit moment = node.op == Op::knew ? always : now_;
    std::optional<NodeId> subject;
    if (node.operand_count != 0) subject = lower_in_this_moment(formulas_.operands(knowledge)[0]);
    if (subject && std::ranges::count(view, *subject) != 0) return formulas_.truth(true);

    std::array<std::vector<Int>, 2> cells;  // Of the views in which the agent does not know, and does.
    for (const Solution& witness : witnesses(view, node.data, moment)) {
      const bool known = knows(view, subject, witness, moment);
      if (view.empty()) return formulas_.truth(known);
      for (const NodeId seen : view) cells[known].push_back(evaluator_.value(seen));
    }
    const bool rarer = cells[1].size() <= cells[0].size();
    if (cells[rarer].empty()) return formulas_.truth(!rarer);
    const NodeId listed = formulas_.member(view, TupleSet(view.size(), cells[rarer]));
    return rarer ? listed : formulas_.negation(listed);
  }

  Opening opening_;
  Formulas& formulas_;
  PuzzleSolver solver_;
  Evaluator evaluator_;
  Lit now_;  // Assumed, it makes the announcements hold. Without it, the solver is at the opening.
  std::map<NodeId, NodeId> tables_;
  std::vector<NodeId> announcements_;
  std::int64_t questions_ = 0;
};

}  // namespace

std::unique_ptr<Audience> querying_audience(const Opening& opening) {
  return std::make_unique<QueryingAudience>(opening);
}

}  // namespace cluec
