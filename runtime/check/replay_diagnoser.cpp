#include <algorithm>
#include <functional>

#include "runtime/check/diagnoser.h"
#include "runtime/check/statement_lists.h"
#include "runtime/dialogue/dialogue.h"
#include "runtime/solve/puzzle_solver.h"

namespace cluec {
namespace {

class ReplayDiagnoser final : public Diagnoser {
 public:
  ReplayDiagnoser(const Puzzle& puzzle, std::optional<Turn> ran_out, const Context& context)
      : puzzle_(puzzle), ran_out_(ran_out), context_(context), clues_(clue_statements(puzzle)) {}

  SpareClues spare_clues(const Solution& solution) override {
    const Test keeps_solution = [&](const std::vector<int>& dropped) {
      return two_solutions(without_statements(puzzle_, dropped)) == std::vector<Solution>{solution};
    };
    SpareClues spare;
    for (const int statement : clues_) {
      const std::optional<bool> redundant = attempt(keeps_solution, {statement});
      if (!redundant) spare.unjudged.push_back(statement);
      if (redundant == true) spare.redundant.push_back(statement);
    }
    if (!spare.redundant.empty()) spare.removable = drop_while(keeps_solution, {spare.redundant.back()});
    return spare;
  }

  Conflict conflict() override {
    return ran_out_ ? Conflict{.statements = {ran_out_->statement}, .ran_out = ran_out_} : Conflict{};
  }

  std::vector<int> ruling_out(int expectation) override {
    const std::vector<int> dropped =
        drop_while([&](const auto& tried) { return !allows(expectation, tried); }, {});
    return all_but(clues_, dropped);
  }

  std::vector<Solution> solutions_with(std::span<const Replacement> replacements) override {
    Puzzle variant = puzzle_;
    for (const auto& [statement, formula] : replacements) variant.statements[statement].formula = formula;
    return two_solutions(std::move(variant));
  }

 private:
  /// Something that may still be so when some statements are dropped.
  using Test = std::function<bool(const std::vector<int>& dropped)>;

  /// Has no result if the dialogue has become too large to play.
  static std::optional<bool> attempt(const Test& test, const std::vector<int>& dropped) {
    try {
      return test(dropped);
    } catch (const CannotBeMet&) {
      return std::nullopt;
    }
  }

  /// Drops more statements, the last first, until none can go. Dropping one may free another that was needed
  /// before, so it goes round until it has tried them all in vain.
  std::vector<int> drop_while(const Test& test, std::vector<int> dropped) const {
    std::vector<bool> gone(puzzle_.statements.size());
    for (const int statement : dropped) gone[statement] = true;
    for (std::size_t turn = 0, in_vain = 0; in_vain < clues_.size(); ++turn, ++in_vain) {
      const int statement = clues_[clues_.size() - 1 - turn % clues_.size()];
      if (gone[statement]) continue;
      dropped.push_back(statement);
      gone[statement] = attempt(test, dropped) == true;
      if (gone[statement]) {
        in_vain = 0;
      } else {
        dropped.pop_back();
      }
    }
    std::sort(dropped.begin(), dropped.end());
    return dropped;
  }

  /// Two of its solutions, or all of them if there are fewer.
  std::vector<Solution> two_solutions(Puzzle variant) const {
    context_.check_time();
    variant.asks.clear();
    variant.expectations.clear();
    return solve(play_dialogue(std::move(variant), context_).puzzle, context_).solutions;
  }

  bool allows(int expectation, const std::vector<int>& dropped) const {
    context_.check_time();
    const PlayedPuzzle played = play_dialogue(without_statements(puzzle_, dropped), context_).puzzle;
    PuzzleSolver solver(played, constraints_of(played), context_);
    solver.require(played.expectations[expectation].formula);
    return solver.solve().has_value();
  }

  const Puzzle& puzzle_;
  std::optional<Turn> ran_out_;
  const Context& context_;
  std::vector<int> clues_;
};

}  // namespace

std::unique_ptr<Diagnoser> replay_diagnoser(const Puzzle& puzzle, std::optional<Turn> ran_out,
                                            const Context& context) {
  return std::make_unique<ReplayDiagnoser>(puzzle, ran_out, context);
}

}  // namespace cluec
