#include "runtime/check/slips.h"

#include <algorithm>
#include <utility>

#include "compiler/evaluate.h"
#include "compiler/lower.h"
#include "compiler/relation_table.h"
#include "compiler/write_source.h"

namespace cluec {
namespace {

// Each reading costs a solve, and puzzles written by hand have far fewer.
constexpr std::size_t most_readings_of_one = 16;
constexpr std::size_t most_readings = 500;

enum class Direction { tighten, loosen };

/// A statement with one relation changed.
struct Reading {
  int statement = 0;
  Term term;
  NodeId formula = 0;
};

std::optional<Relation> other_reading(const Puzzle& puzzle, const Term& term, Direction direction) {
  if (term.kind != Term::Kind::relation) return std::nullopt;
  for (const auto& [loose, strict] : {std::pair{Relation::left_of, Relation::just_left_of},
                                      std::pair{Relation::right_of, Relation::just_right_of}}) {
    if (direction == Direction::tighten && term.relation == loose) return strict;
    if (direction == Direction::loosen && term.relation == strict &&
        puzzle.categories[term.category].layout != Category::Layout::circle) {
      return loose;
    }
  }
  return std::nullopt;
}

/// Adds a copy of `whole` for each relation within `part` that has another reading.
void collect_variants(const Puzzle& puzzle, const Term& whole, Term& part, Direction direction,
                      std::vector<Term>& variants) {
  if (variants.size() == most_readings_of_one) return;
  if (const std::optional<Relation> other = other_reading(puzzle, part, direction)) {
    const Relation written = std::exchange(part.relation, *other);
    variants.push_back(whole);
    part.relation = written;
  }
  for (Term& operand : part.operands) collect_variants(puzzle, whole, operand, direction, variants);
}

void add_readings(Puzzle& puzzle, int statement, Direction direction, std::vector<Reading>& readings) {
  if (!puzzle.statements[statement].term || readings.size() >= most_readings) return;
  Term term = *puzzle.statements[statement].term;
  std::vector<Term> variants;
  collect_variants(puzzle, term, term, direction, variants);
  for (Term& variant : variants) {
    const NodeId formula = lower_statement(puzzle, variant);
    readings.push_back({statement, std::move(variant), formula});
  }
}

bool holds_in_two(const Puzzle& puzzle, NodeId formula, const std::vector<Solution>& solutions) {
  Evaluator evaluator(puzzle.formulas);
  int count = 0;
  return std::any_of(solutions.begin(), solutions.end(), [&](const Solution& solution) {
    evaluator.load(solution);
    return evaluator.holds(formula) && ++count == 2;
  });
}

/// Has no result if the dialogue has become too large to play.
std::optional<Status> status_of(const Reading& reading, Diagnoser& diagnoser) {
  try {
    return diagnoser.status_with(reading.statement, reading.formula);
  } catch (const CannotBeMet&) {
    return std::nullopt;
  }
}

}  // namespace

std::vector<Slip> too_loose(Puzzle& puzzle, const std::vector<Solution>& solutions, Diagnoser& diagnoser) {
  std::vector<Reading> readings;
  for (int statement = 0; statement < std::ssize(puzzle.statements); ++statement) {
    add_readings(puzzle, statement, Direction::tighten, readings);
  }
  const bool solutions_carry_over = !puzzle.is_dialogue();
  std::vector<Slip> slips;
  for (const Reading& reading : readings) {
    if (solutions_carry_over && holds_in_two(puzzle, reading.formula, solutions)) continue;
    if (status_of(reading, diagnoser) != Status::unique) continue;
    slips.push_back({reading.statement, term_source(puzzle, reading.term), Status::unique});
  }
  return slips;
}

std::vector<Slip> too_strict(Puzzle& puzzle, const Conflict& conflict, Diagnoser& diagnoser) {
  std::vector<Reading> readings;
  if (conflict.ran_out) {
    for (int statement = 0; statement <= conflict.ran_out->statement; ++statement) {
      add_readings(puzzle, statement, Direction::loosen, readings);
    }
  } else {
    for (const int statement : conflict.statements)
      add_readings(puzzle, statement, Direction::loosen, readings);
  }
  std::vector<Slip> slips;
  for (const Reading& reading : readings) {
    const Status status = status_of(reading, diagnoser).value_or(Status::none);
    if (status != Status::none)
      slips.push_back({reading.statement, term_source(puzzle, reading.term), status});
  }
  return slips;
}

}  // namespace cluec
