#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/support/context.h"

namespace cluec {

/// Sets of rules, each of which includes those before it. Expert is whatever the others cannot do. The order
/// is part of their meaning, so they compare with `<`.
enum class Difficulty : std::uint8_t { easy, medium, hard, expert };

/// The level must not be the easiest.
Difficulty level_below(Difficulty level);

std::string_view difficulty_name(Difficulty difficulty);
std::optional<Difficulty> difficulty_named(std::string_view name);

/// Whether the puzzle has liars, flags or other two-way choices. Trying a case, such as "Ann is honest", is
/// then the ordinary way to solve it, so every level allows that, with more clues the higher it is.
bool is_solved_by_cases(const Puzzle& puzzle);

/// Says which rules solve a puzzle from which clues. Each clue is prepared once, so that many sets of them
/// can be tried quickly. More clues or a higher level never solve less.
class Grader {
 public:
  /// Both must outlive the grader, which starts from the declarations and ignores the statements. The puzzle
  /// may gain formulas meanwhile.
  Grader(const Puzzle& puzzle, const Context& context);
  ~Grader();

  /// Prepares a formula that is free of knowledge. Clues are numbered from 0 in the order added.
  int add_clue(NodeId formula);
  std::vector<int> add_clues(std::span<const Statement> statements);

  /// Whether the rules of a level below expert fill in everything from these clues. If the clues are known
  /// to have a solution, this also proves that it is the only one.
  bool solves(Difficulty level, std::span<const int> clues);
  /// Whether the last call of `solves` found what goes with the item in that category.
  bool has_matched(ItemId item, int category) const;
  /// The lowest level that solves the puzzle from these clues, and otherwise expert.
  Difficulty grade(std::span<const int> clues);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

class Reasoner;

/// What Grader::grade does, for a reasoner that already has the clues. It starts the sheet afresh.
Difficulty lowest_level(Reasoner& reasoner, std::span<const int> clues);

/// The lowest level that solves a puzzle, which is free of knowledge and has one solution.
Difficulty grade_puzzle(const Puzzle& puzzle, const Context& context);

}  // namespace cluec
