#include "runtime/read/choose.h"

#include <algorithm>
#include <map>
#include <set>

#include "compiler/compile.h"
#include "compiler/evaluate.h"
#include "grammar/text/formatted.h"
#include "runtime/solve/puzzle_solver.h"

namespace cluec::reading {
namespace {

/// Combinations whose costs differ by no more than this are equally likely.
constexpr int tie_margin = 1;
/// A combination that is less likely than this is more likely a misreading that happens to work out.
constexpr int greatest_cost = 9;
/// A whole grid is likelier than one that only settles the questions.
constexpr int cost_of_open_cells = 4;
constexpr int max_solver_calls = 4000;

/// All readings and questions in one puzzle. Those that do not compile, or can never hold, are taken out of
/// the plan.
class Candidates {
 public:
  explicit Candidates(Plan& plan) {
    for (int attempt = 0; attempt < 100 && !compile_all(plan); ++attempt) continue;
  }

  std::optional<Puzzle> puzzle;

  NodeId formula_of(const std::string& statement) const {
    return puzzle->statements[statements_.at(statement)].formula;
  }

 private:
  bool compile_all(Plan& plan) {
    std::string text = plan.declarations;
    std::vector<std::string> lines(std::ranges::count(text, '\n') + 1);
    statements_.clear();
    const auto add = [&](const std::string& statement, bool is_value) {
      if (statement.empty() || (!is_value && !statements_.emplace(statement, statements_.size()).second))
        return;
      text += (is_value ? "ask " : "1. ") + statement + '\n';
      lines.push_back(statement);
    };
    for (const Clue& clue : plan.clues) {
      for (const Reading& reading : clue.readings) add(reading.statement, false);
    }
    for (const Question& question : plan.questions) {
      add(question.subject, question.mode == Question::Mode::value);
      add(question.condition, false);
    }
    Checked<Puzzle> compiled = compile(std::make_shared<const Source>("readings", text));
    puzzle = std::move(compiled.value);
    std::map<std::string, std::string> refused;
    for (const Diagnostic& diagnostic : compiled.diagnostics) {
      const std::size_t line = diagnostic.location().line;
      if (diagnostic.severity == Severity::error && line < lines.size() && !lines[line].empty())
        refused[lines[line]] = diagnostic.message;
    }
    for (const auto& [statement, index] : statements_) {
      if (!puzzle) break;
      const Node& node = puzzle->formulas[puzzle->statements[index].formula];
      if (node.is_constant() && node.low == 0) impossible_.insert(statement);
    }
    remove(plan, refused);
    return puzzle || refused.empty();
  }

  void remove(Plan& plan, const std::map<std::string, std::string>& refused) const {
    for (Clue& clue : plan.clues) {
      if (!clue.is_read()) continue;
      const std::string likeliest = clue.statement();
      std::erase_if(clue.readings, [&](const Reading& reading) {
        return refused.contains(reading.statement) || impossible_.contains(reading.statement);
      });
      if (!clue.is_read())
        clue.obstacle =
            formatted("it seems to say `{}`, {}", likeliest,
                      refused.contains(likeliest) ? "but " + refused.at(likeliest) : "which cannot be");
    }
    for (Question& question : plan.questions) {
      const auto refusal =
          refused.find(refused.contains(question.subject) ? question.subject : question.condition);
      if (refusal == refused.end()) continue;
      question.obstacle = refusal->second;
      question.condition.clear();
      question.subject.clear();
    }
  }

  std::map<std::string, std::size_t> statements_;
  std::set<std::string> impossible_;
};

/// A reading for each open clue, and what comes of them.
struct Combination {
  std::vector<int> readings;
  int cost = 0;
  Verdict verdict = Verdict::none;
  std::vector<Int> answers;
  Solution solution;

  bool disagrees_with(const Combination& other) const {
    const bool are_whole = verdict == Verdict::unique && other.verdict == Verdict::unique;
    return answers != other.answers || (are_whole && solution != other.solution);
  }
};

/// Tries the combinations depth first, likelier readings first, with each reading behind a selector.
class Chooser {
 public:
  Chooser(Plan& plan, const Candidates& candidates, const Context& context)
      : plan_(plan),
        candidates_(candidates),
        solver_(*candidates.puzzle, context),
        is_complete_(plan.is_complete()) {
    for (Clue& clue : plan.clues) {
      if (clue.readings.size() == 1 && !clue.statement().empty())
        solver_.require(candidates.formula_of(clue.statement()));
      if (clue.readings.size() > 1) open_.push_back(&clue);
    }
    current_.readings.resize(open_.size());
  }

  Verdict run() {
    descend(0);
    if (calls_ > max_solver_calls)
      return adopt(fallback_, is_complete_ ? Verdict::undecided : Verdict::incomplete,
                   "it fits the other clues");
    if (found_.empty())
      return adopt(fallback_,
                   !is_complete_ ? Verdict::incomplete
                   : fallback_   ? fallback_->verdict
                                 : Verdict::none,
                   "it fits the other clues");
    const Combination& best = *std::ranges::min_element(found_, {}, &Combination::cost);
    bool is_tied = false;
    std::set<std::size_t> disputed;
    for (const Combination& rival : found_) {
      if (rival.cost > best.cost + tie_margin || !best.disagrees_with(rival)) continue;
      is_tied = true;
      for (std::size_t i = 0; i < open_.size(); ++i) {
        if (rival.readings[i] != best.readings[i]) disputed.insert(i);
      }
    }
    adopt(best, best.verdict,
          is_tied                           ? "it fits the other clues"
          : best.verdict == Verdict::unique ? "it leaves exactly one solution"
                                            : "it settles the question");
    for (const std::size_t i : disputed) decline(*open_[i]);
    return is_tied ? Verdict::incomplete : best.verdict;
  }

 private:
  Lit selector_of(const std::string& statement) {
    const auto [known, is_new] = selectors_.try_emplace(statement, always);
    if (is_new && !statement.empty()) known->second = solver_.selector(candidates_.formula_of(statement));
    return known->second;
  }

  std::optional<Solution> solve_with(std::optional<Lit> extra = std::nullopt) {
    ++calls_;
    if (extra) assumptions_.push_back(*extra);
    std::optional<Solution> solution = solver_.solve(assumptions_);
    if (extra) assumptions_.pop_back();
    return solution;
  }

  /// What the reading adds to the cost, unless it goes against a guess already made.
  std::optional<int> extra_cost(const Reading& reading) const {
    int cost = 0;
    for (const Guess& guess : reading.guesses) {
      const auto made = answers_.find(guess.topic);
      if (made != answers_.end() && made->second != guess.answer) return std::nullopt;
      if (made == answers_.end()) cost += guess.cost;
    }
    return cost;
  }

  void descend(std::size_t depth) {
    if (depth == open_.size()) return judge();
    const std::vector<Reading>& readings = open_[depth]->readings;
    const auto is_viable = [&](const Reading& reading) { return extra_cost(reading).has_value(); };
    const bool branches = std::ranges::count_if(readings, is_viable) > 1;
    for (int r = 0; r < std::ssize(readings) && calls_ <= max_solver_calls; ++r) {
      const std::optional<int> cost = extra_cost(readings[r]);
      if (!cost || current_.cost + *cost > bound_) continue;
      std::vector<std::string_view> new_topics;
      for (const Guess& guess : readings[r].guesses) {
        if (answers_.emplace(guess.topic, guess.answer).second) new_topics.emplace_back(guess.topic);
      }
      assumptions_.push_back(selector_of(readings[r].statement));
      current_.readings[depth] = r;
      current_.cost += *cost;
      if (!branches || solve_with()) descend(depth + 1);
      current_.cost -= *cost;
      assumptions_.pop_back();
      for (const std::string_view topic : new_topics) answers_.erase(topic);
    }
  }

  void judge() {
    const std::optional<Solution> solution = solve_with();
    if (!solution) return;
    Combination combination = current_;
    combination.solution = *solution;
    combination.verdict = is_complete_ ? verdict_on(combination) : Verdict::incomplete;
    if (!fallback_ || combination.cost < fallback_->cost) fallback_ = combination;
    // While a clue is unread, a single solution proves nothing.
    if (!is_complete_) bound_ = std::min(bound_, combination.cost - 1);
    if (combination.verdict != Verdict::unique && combination.verdict != Verdict::settled) return;
    if (combination.verdict == Verdict::settled && !plan_.has_options())
      combination.cost += cost_of_open_cells;
    bound_ = std::min(bound_, combination.cost + tie_margin);
    found_.push_back(std::move(combination));
  }

  bool is_answer(const Question& option) {
    assumptions_.push_back(selector_of(option.condition));
    const Lit holds = solver_.literal(candidates_.formula_of(option.subject));
    const bool is_true = solve_with(holds) && (option.mode == Question::Mode::could || !solve_with(~holds));
    assumptions_.pop_back();
    return is_true;
  }

  /// Also notes the combination's answers.
  Verdict verdict_on(Combination& combination) {
    const Puzzle& puzzle = *candidates_.puzzle;
    const Lit differs = solver_.new_literal();
    solver_.block(combination.solution, differs);
    const bool is_unique = !solve_with(differs);
    Evaluator evaluator(puzzle.formulas);
    evaluator.load(combination.solution);
    bool is_settled = !puzzle.asks.empty();
    for (const Ask& ask : puzzle.asks) {
      combination.answers.push_back(evaluator.value(ask.node));
      is_settled =
          is_settled && (is_unique || !solve_with(~solver_.has_value(ask.node, combination.answers.back())));
    }
    if (!plan_.has_options()) {
      is_settled &= puzzle.asks.size() == plan_.questions.size();
      return is_unique ? Verdict::unique : is_settled ? Verdict::settled : Verdict::multiple;
    }
    for (int option = 0; option < std::ssize(plan_.questions); ++option) {
      if (is_answer(plan_.questions[option])) combination.answers.push_back(option);
    }
    return combination.answers.size() != 1 ? Verdict::no_option
           : is_unique                     ? Verdict::unique
                                           : Verdict::settled;
  }

  Verdict adopt(const std::optional<Combination>& combination, Verdict verdict, std::string_view reason) {
    for (std::size_t i = 0; combination && i < open_.size(); ++i) {
      Clue& clue = *open_[i];
      clue.chosen = combination->readings[i];
      const auto is_rival = [&](const Reading& other) {
        return other.statement != clue.statement() && other.cost() <= clue.readings[clue.chosen].cost();
      };
      if (std::ranges::any_of(clue.readings, is_rival)) clue.reason = reason;
    }
    return verdict;
  }

  static void decline(Clue& clue) {
    std::vector<std::string> statements;
    for (const Reading& reading : clue.readings) {
      if (statements.size() < 3 && !reading.statement.empty())
        statements.push_back('`' + reading.statement + '`');
    }
    clue.obstacle = "it may mean " + joined(statements, " or ") + ", which give different solutions";
    clue.readings.clear();
  }

  Plan& plan_;
  const Candidates& candidates_;
  PuzzleSolver solver_;
  bool is_complete_;
  std::vector<Clue*> open_;  // The clues that have several readings.
  std::map<std::string, Lit> selectors_;

  Combination current_;
  std::vector<Lit> assumptions_;
  std::map<std::string_view, int> answers_;  // To the topics guessed at so far.
  int bound_ = greatest_cost;
  int calls_ = 0;

  std::vector<Combination> found_;       // Those that leave one answer.
  std::optional<Combination> fallback_;  // The likeliest that has any solution.
};

}  // namespace

Verdict choose_readings(Plan& plan, const Context& context) {
  if (plan.declarations.empty()) return Verdict::incomplete;
  const Candidates candidates(plan);
  return candidates.puzzle ? Chooser(plan, candidates, context).run() : Verdict::incomplete;
}

}  // namespace cluec::reading
