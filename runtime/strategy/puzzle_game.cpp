#include <algorithm>
#include <map>

#include "compiler/relation_table.h"
#include "compiler/write_source.h"
#include "grammar/text/formatted.h"
#include "runtime/solve/solve.h"
#include "runtime/strategy/game.h"

namespace cluec {
namespace {

constexpr std::size_t most_cards = 1'000'000;
constexpr std::size_t most_cells = 20'000'000;

/// In ascending order, so that the game does not depend on the search.
std::vector<Solution> list_solutions(const PlayedPuzzle& puzzle, const Context& context) {
  const std::size_t most = std::min(most_cards, most_cells / std::max(puzzle.variable_count(), 1));
  std::vector<Solution> solutions;
  for_each_solution(puzzle, context, [&](const Solution& solution) {
    solutions.push_back(solution);
    return solutions.size() <= most;
  });
  if (solutions.empty()) throw CannotBeMet("the puzzle has no solution, so there is no card to guess");
  if (solutions.size() > most) {
    throw LimitExceeded(
        formatted("the puzzle has more than {} solutions, the limit for a game of its size", most));
  }
  std::sort(solutions.begin(), solutions.end());
  return solutions;
}

const Unknown* unknown_at(const Puzzle& puzzle, VariableId variable) {
  const Variable& held = puzzle.variables[variable];
  return held.is_item() ? nullptr : &puzzle.unknowns[held.index];
}

std::string question_text(const Puzzle& puzzle, VariableId variable, int value) {
  if (const Unknown* unknown = unknown_at(puzzle, variable))
    return unknown->is_flag ? unknown->name : unknown->name + " is " + unknown->values->at(value).name;
  const Term item = item_term(puzzle.variables[variable].index);
  if (value == puzzle.left_out()) return term_source(puzzle, item) + " is left out";
  const Term row = item_term(puzzle.item_id(puzzle.anchor(), value));
  return term_source(puzzle, relation_term(Relation::same, {item, row}));
}

/// Adds the questions about a variable, and tells whether the solutions differ in it.
bool add_questions(const Puzzle& puzzle, const std::vector<Solution>& solutions, int variable, Game& game) {
  std::map<int, int> question_of;
  for (const Solution& solution : solutions) question_of.try_emplace(solution[variable]);
  if (question_of.size() < 2) return false;
  if (const Unknown* unknown = unknown_at(puzzle, variable); unknown && unknown->is_flag)
    question_of.erase(0);
  for (auto& [value, question] : question_of) {
    question = static_cast<int>(game.questions.size());
    game.questions.push_back(question_text(puzzle, variable, value));
  }
  for (std::size_t card = 0; card < solutions.size(); ++card) {
    const auto found = question_of.find(solutions[card][variable]);
    if (found != question_of.end()) game.cards[card].yes.push_back(found->second);
  }
  return true;
}

/// The members of a family are too many to be told by their places, so each is named, or a flag if it holds.
std::string value_name(const Unknown& unknown, int value) {
  if (unknown.is_flag) return value != 0 ? unknown.name : unknown.family ? "" : "not " + unknown.name;
  return (unknown.family ? unknown.name + " = " : "") + unknown.values->at(value).name;
}

/// Such as "1: Ann, tea; 2: Bob, milk" or "July, 16", from the variables that are `named`.
std::string card_name(const Puzzle& puzzle, const Solution& solution, const std::vector<VariableId>& named) {
  std::vector<std::string> rows(puzzle.rows());
  std::vector<std::string> values;
  for (const VariableId variable : named) {
    const int value = solution[variable];
    if (const Unknown* unknown = unknown_at(puzzle, variable)) {
      values.push_back(value_name(*unknown, value));
    } else if (value != puzzle.left_out()) {
      rows[value] += rows[value].empty() ? puzzle.categories[puzzle.anchor()].items[value].name + ": " : ", ";
      rows[value] += puzzle.item(puzzle.variables[variable].index).name;
    }
  }
  std::erase(values, "");
  rows.push_back(joined(values, ", "));
  std::erase(rows, "");
  if (rows.empty()) return named.empty() ? "the only solution" : "none of them";
  return joined(rows, "; ");
}

}  // namespace

Game game_from_puzzle(const PlayedPuzzle& puzzle, const Context& context) {
  const std::vector<Solution> solutions = list_solutions(puzzle, context);
  Game game;
  game.cards.resize(solutions.size());
  std::vector<VariableId> named;  // Each lone unknown, and whatever else differs between the cards.
  for (VariableId variable = 0; variable < puzzle.variable_count(); ++variable) {
    const Unknown* unknown = unknown_at(puzzle, variable);
    if (add_questions(puzzle, solutions, variable, game) || (unknown && !unknown->family))
      named.push_back(variable);
  }
  for (std::size_t card = 0; card < solutions.size(); ++card)
    game.cards[card].names.push_back(card_name(puzzle, solutions[card], named));
  return game;
}

}  // namespace cluec
