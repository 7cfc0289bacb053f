#include "runtime/explain/difficulty.h"

#include <array>

#include "runtime/explain/reasoner.h"

namespace cluec {
namespace {

constexpr std::array<std::string_view, 4> names{"easy", "medium", "hard", "expert"};

/// Crosses out each cell that one clue refutes. Supposing a cross would find no more, since it is implied by
/// supposing a tick elsewhere in its line.
void apply_hard_rules(Reasoner& reasoner) {
  Worksheet& sheet = reasoner.sheet();
  reasoner.apply_medium_rules();
  for (int size = Worksheet::none; size != sheet.size();) {
    size = sheet.size();
    for (const Fact& cell : sheet.open_cells()) {
      if (sheet.has_clash()) return;
      if (!sheet.is_open(cell) || !reasoner.clue_against(cell)) continue;
      sheet.add(cell.negated(), {Rule::supposition});
      reasoner.apply_medium_rules();
    }
  }
}

bool completes(Reasoner& reasoner, Difficulty level) {
  if (level == Difficulty::easy) {
    reasoner.apply_easy_rules();
  } else if (level == Difficulty::medium) {
    reasoner.apply_medium_rules();
  } else {
    apply_hard_rules(reasoner);
  }
  return reasoner.sheet().is_complete();
}

}  // namespace

std::string_view difficulty_name(Difficulty difficulty) {
  return names[static_cast<std::size_t>(difficulty)];
}

std::optional<Difficulty> difficulty_named(std::string_view name) {
  for (std::size_t level = 0; level < names.size(); ++level) {
    if (names[level] == name) return static_cast<Difficulty>(level);
  }
  return std::nullopt;
}

struct Grader::State {
  Reasoner reasoner;
};

Grader::Grader(const Puzzle& puzzle, const Context& context)
    : state_(std::make_unique<State>(State{Reasoner(puzzle, context)})) {}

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
  return completes(state_->reasoner, level);
}

bool Grader::has_matched(ItemId item, int category) const {
  return state_->reasoner.sheet().match({item, category}) != Worksheet::none;
}

Difficulty Grader::grade(std::span<const int> clues) {
  state_->reasoner.start(clues);
  for (const Difficulty level : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
    if (completes(state_->reasoner, level)) return level;
  }
  return Difficulty::expert;
}

Difficulty grade_puzzle(const Puzzle& puzzle, const Context& context) {
  Grader grader(puzzle, context);
  return grader.grade(grader.add_clues(puzzle.statements));
}

}  // namespace cluec
