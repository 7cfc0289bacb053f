#include "runtime/check/slips.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

#include "compiler/evaluate.h"
#include "compiler/lower.h"
#include "runtime/check/readings.h"

namespace cluec {
namespace {

// Each reading costs a solve, and puzzles written by hand have far fewer.
constexpr std::size_t most_readings = 500;

/// Tries readings, and keeps those whose solutions, up to two, pass a test.
class SlipFinder {
 public:
  using Test = std::function<bool(const std::vector<Solution>&)>;

  SlipFinder(Puzzle& puzzle, Diagnoser& diagnoser, Test mends)
      : puzzle_(puzzle), diagnoser_(diagnoser), mends_(std::move(mends)) {}

  /// A reading that keeps two of the `known` solutions cannot leave one, and is not tried.
  void try_distances(std::span<const int> statements, Slip::Kind kind, std::span<const Solution> known = {}) {
    for (const int statement : statements) {
      if (tried_ >= most_readings) return;
      for (Reading& reading : other_distances(puzzle_, statement, kind)) {
        const Replacement replacement = lowered(reading);
        if (!holds_in_two(replacement.formula, known)) attempt(kind, {&reading, 1}, {&replacement, 1});
      }
    }
  }

  /// All at once, as a writer who misread the word would have it, and failing that each of the suspects.
  void try_directions(std::span<const int> suspects) {
    std::vector<Reading> readings;
    std::vector<Replacement> replacements;
    for (int statement = 0; statement < std::ssize(puzzle_.statements); ++statement) {
      if (std::optional<Reading> reading = other_direction(puzzle_, statement)) {
        replacements.push_back(lowered(*reading));
        readings.push_back(*std::move(reading));
      }
    }
    if (readings.size() > 1 && attempt(Slip::Kind::all_reversed, readings, replacements)) return;
    for (std::size_t i = 0; i < readings.size() && tried_ < most_readings; ++i) {
      if (std::ranges::binary_search(suspects, readings[i].statement))
        attempt(Slip::Kind::reversed, {&readings[i], 1}, {&replacements[i], 1});
    }
  }

  std::vector<Slip> slips;

 private:
  Replacement lowered(const Reading& reading) {
    ++tried_;
    return {reading.statement, lower_statement(puzzle_, reading.term)};
  }

  bool holds_in_two(NodeId formula, std::span<const Solution> solutions) const {
    Evaluator evaluator(puzzle_.formulas);
    int count = 0;
    return std::any_of(solutions.begin(), solutions.end(), [&](const Solution& solution) {
      evaluator.load(solution);
      return evaluator.holds(formula) && ++count == 2;
    });
  }

  bool attempt(Slip::Kind kind, std::span<const Reading> readings,
               std::span<const Replacement> replacements) {
    std::vector<Solution> solutions;
    try {
      solutions = diagnoser_.solutions_with(replacements);
    } catch (const CannotBeMet&) {
      return false;  // Read this way, the dialogue is too large to play.
    }
    if (!mends_(solutions)) return false;
    for (const Reading& reading : readings)
      slips.push_back(
          {kind, reading.statement, reading.text, solutions.size() == 1 ? Status::unique : Status::multiple});
    return true;
  }

  Puzzle& puzzle_;
  Diagnoser& diagnoser_;
  Test mends_;
  std::size_t tried_ = 0;
};

std::vector<int> first_statements(std::size_t count) {
  std::vector<int> statements(count);
  std::iota(statements.begin(), statements.end(), 0);
  return statements;
}

}  // namespace

std::vector<Slip> too_loose(Puzzle& puzzle, const std::vector<Solution>& solutions, Diagnoser& diagnoser) {
  const std::vector<int> all = first_statements(puzzle.statements.size());
  SlipFinder finder(puzzle, diagnoser, [](const std::vector<Solution>& left) { return left.size() == 1; });
  // In a dialogue, a changed clue changes what the later ones mean.
  finder.try_distances(all, Slip::Kind::directly,
                       std::span(solutions).first(puzzle.is_dialogue() ? 0 : solutions.size()));
  finder.try_directions(all);
  return std::move(finder.slips);
}

std::vector<Slip> too_strict(Puzzle& puzzle, const Conflict& conflict, Diagnoser& diagnoser) {
  const std::vector<int> suspects =
      conflict.ran_out ? first_statements(conflict.ran_out->statement + 1) : conflict.statements;
  SlipFinder finder(puzzle, diagnoser, [](const std::vector<Solution>& left) { return !left.empty(); });
  finder.try_distances(suspects, Slip::Kind::somewhere);
  finder.try_directions(suspects);
  return std::move(finder.slips);
}

std::vector<Slip> upside_down(Puzzle& puzzle, Diagnoser& diagnoser) {
  SlipFinder finder(puzzle, diagnoser, [&](const std::vector<Solution>& left) {
    if (left.size() != 1) return false;
    Evaluator evaluator(puzzle.formulas);
    evaluator.load(left[0]);
    return std::ranges::all_of(puzzle.expectations, [&](const Statement& expectation) {
      return !puzzle.formulas[expectation.formula].has_knowledge && evaluator.holds(expectation.formula);
    });
  });
  finder.try_directions(first_statements(puzzle.statements.size()));
  return std::move(finder.slips);
}

}  // namespace cluec
