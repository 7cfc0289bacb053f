#include "runtime/explain/difficulty.h"

#include <algorithm>
#include <array>

#include "grammar/text/text.h"
#include "runtime/explain/column_puzzle.h"
#include "runtime/explain/reasoner.h"

namespace cluec {
namespace {

constexpr std::array levels{Difficulty::easy, Difficulty::medium, Difficulty::hard, Difficulty::expert};

/// How many clues a level may use to refute a supposition.
struct Allowance {
  std::optional<int> about_anything;
  std::optional<int> about_a_case;
};

Allowance allowance_at(Difficulty level, bool has_cases) {
  const auto if_cases = [&](int clues) { return has_cases ? std::optional(clues) : std::nullopt; };
  switch (level) {
    case Difficulty::easy: return {.about_a_case = if_cases(2)};
    case Difficulty::medium: return {.about_a_case = if_cases(3)};
    case Difficulty::hard:
    case Difficulty::expert: break;
  }
  return {.about_anything = 1, .about_a_case = if_cases(Reasoner::any_number)};
}

/// Crosses out each cell that the level can refute. Supposing a cross would find no more, since it is implied
/// by supposing a tick elsewhere in its line.
bool completes(Reasoner& reasoner, Difficulty level, bool has_cases) {
  Worksheet& sheet = reasoner.sheet();
  const Allowance allowance = allowance_at(level, has_cases);
  const auto apply_rules = [&] {
    level == Difficulty::easy ? reasoner.apply_easy_rules() : reasoner.apply_medium_rules();
  };
  apply_rules();
  for (int size = Worksheet::none; size != sheet.size() && (has_cases || allowance.about_anything);) {
    size = sheet.size();
    for (const Fact& cell : sheet.open_cells()) {
      if (sheet.has_clash()) return false;
      const bool is_case = has_cases && (cell.is_value() || sheet.puzzle().unknowns.empty());
      const std::optional<int> clues = is_case ? allowance.about_a_case : allowance.about_anything;
      if (!clues || !sheet.is_open(cell) || !reasoner.clues_against(cell, *clues)) continue;
      sheet.add(cell.negated(), {Rule::supposition});
      apply_rules();
    }
  }
  return sheet.is_complete();
}

}  // namespace

Difficulty level_below(Difficulty level) {
  return *(std::ranges::find(levels, level) - 1);
}

std::string_view difficulty_name(Difficulty difficulty) {
  switch (difficulty) {
    case Difficulty::easy: return "easy";
    case Difficulty::medium: return "medium";
    case Difficulty::hard: return "hard";
    case Difficulty::expert: break;
  }
  return "expert";
}

std::optional<Difficulty> difficulty_named(std::string_view name) {
  const auto found = std::ranges::find(levels, name, difficulty_name);
  return found == levels.end() ? std::nullopt : std::optional(*found);
}

bool is_solved_by_cases(const Puzzle& puzzle) {
  const auto is_honest = [](const Definition& definition) {
    return definition.parameters.size() == 1 && name_key(definition.name) == "honest";
  };
  const auto is_two_way = [](const Unknown& unknown) { return unknown.values->size() == 2; };
  return std::ranges::any_of(puzzle.unknowns, is_two_way) ||
         std::ranges::any_of(puzzle.definitions, is_honest);
}

struct Grader::State {
  Reasoner reasoner;
  bool has_cases;
};

Grader::Grader(const Puzzle& puzzle, const Context& context)
    : state_(std::make_unique<State>(State{Reasoner(puzzle, context), is_solved_by_cases(puzzle)})) {}

Grader::~Grader() = default;

int Grader::add_clue(NodeId formula) {
  return state_->reasoner.add_clue(formula);
}

std::vector<int> Grader::add_clues(std::span<const Statement> statements) {
  std::vector<int> clues;
  clues.reserve(statements.size());
  for (const Statement& statement : statements) clues.push_back(add_clue(statement.formula));
  return clues;
}

bool Grader::solves(Difficulty level, std::span<const int> clues) {
  state_->reasoner.start(clues);
  return completes(state_->reasoner, level, state_->has_cases);
}

bool Grader::has_matched(ItemId item, int category) const {
  return state_->reasoner.sheet().match({item, category}) != Worksheet::none;
}

Difficulty Grader::grade(std::span<const int> clues) {
  return lowest_level(state_->reasoner, clues);
}

Difficulty lowest_level(Reasoner& reasoner, std::span<const int> clues) {
  const bool has_cases = is_solved_by_cases(reasoner.sheet().puzzle());
  reasoner.start(clues);
  return *std::ranges::find_if(levels, [&](Difficulty level) {
    return level == Difficulty::expert || completes(reasoner, level, has_cases);
  });
}

Difficulty grade_puzzle(const Puzzle& puzzle, const Context& context) {
  const std::vector<ColumnSum> sums = column_sums(puzzle);
  if (!sums.empty()) return grade_puzzle(ColumnPuzzle(PlayedPuzzle(puzzle), sums, context).puzzle(), context);
  Grader grader(puzzle, context);
  return grader.grade(grader.add_clues(puzzle.statements));
}

}  // namespace cluec
