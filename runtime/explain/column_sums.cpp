#include "runtime/explain/column_sums.h"

#include <algorithm>
#include <map>
#include <utility>

#include "compiler/puzzle_terms.h"
#include "grammar/limits.h"
#include "runtime/explain/short_lists.h"

namespace cluec {
namespace {

constexpr int base = 10;
constexpr std::size_t least_letters = 3;
constexpr std::size_t most_letters_in_a_column = 6;

/// One side of an equation: a number, plus a multiple of each digit.
struct Side {
  std::map<int, Int> weights;
  Int constant = 0;
};

/// Says whether the node is such a sum.
bool add_to_side(const Puzzle& puzzle, NodeId id, Int weight, Side& side) {
  const Formulas& formulas = puzzle.formulas;
  const Node& node = formulas[id];
  if (node.is_constant()) {
    side.constant += weight * node.low;
    return true;
  }
  if (node.op == Op::sum) {
    side.constant += weight * formulas.numbers(id)[0];
    for (int i = 0; i < node.operand_count; ++i) {
      if (!add_to_side(puzzle, formulas.operands(id)[i], weight * formulas.numbers(id)[i + 1], side))
        return false;
    }
    return true;
  }
  if (node.op != Op::variable || puzzle.variables[node.data].is_item()) return false;
  const int unknown = puzzle.variables[node.data].index;
  const std::optional<int> first = first_digit(puzzle, unknown);
  side.weights[unknown] += weight;
  side.constant -= weight * first.value_or(0);  // The variable holds the digit's place in its list.
  return first.has_value();
}

/// Spreads a side over the columns. A weight such as 91 is read as 100 - 10 + 1, since the letter more likely
/// stands once on the other side than nine times on this one.
void set_out(const Side& side, Digits Column::*own, Digits Column::*other, std::vector<Column>& columns) {
  constexpr int most_repeats = 7;
  const auto column_at = [&](std::size_t place) -> Column& {
    columns.resize(std::max(columns.size(), place + 1));
    return columns[place];
  };
  for (const auto& [unknown, weight] : side.weights) {
    Int rest = weight < 0 ? -weight : weight;
    for (std::size_t place = 0; rest != 0; ++place) {
      const auto digit = static_cast<int>(rest % base);
      const int times = digit > most_repeats ? digit - base : digit;
      std::vector<int>& unknowns = (column_at(place).*((times > 0) == (weight > 0) ? own : other)).unknowns;
      unknowns.insert(unknowns.end(), std::abs(times), unknown);
      rest = (rest - times) / base;
    }
  }
  Int rest = side.constant < 0 ? -side.constant : side.constant;
  for (std::size_t place = 0; rest != 0; ++place, rest /= base)
    (column_at(place).*(side.constant > 0 ? own : other)).constant += static_cast<int>(rest % base);
}

/// Nothing if the formula is no such equation.
std::vector<Column> columns_of(const Puzzle& puzzle, NodeId equation) {
  if (puzzle.formulas[equation].op != Op::equal || puzzle.formulas[equation].atoms.count < 3) return {};
  const std::span<const NodeId> sides = puzzle.formulas.operands(equation);
  Side left;
  Side right;
  if (!add_to_side(puzzle, sides[0], 1, left) || !add_to_side(puzzle, sides[1], 1, right)) return {};
  std::vector<Column> columns;
  set_out(left, &Column::above, &Column::below, columns);
  set_out(right, &Column::below, &Column::above, columns);
  std::ptrdiff_t surplus_above = 0;
  std::vector<int> letters;
  for (const Column& column : columns) {
    const std::vector<int> own = letters_of(column);
    if (own.size() > most_letters_in_a_column) return {};
    letters.insert(letters.end(), own.begin(), own.end());
    surplus_above += std::ssize(column.above.unknowns) - std::ssize(column.below.unknowns);
  }
  sort_and_drop_repeats(letters);
  if (columns.size() < 2 || std::ssize(columns) >= max_number_digits || letters.size() < least_letters)
    return {};
  for (Column& column : columns) {
    if (surplus_above < 0) std::swap(column.above, column.below);
  }
  return columns;
}

/// The digits of the lowest columns, each times its column's power of ten, plus a number.
Term weighted_digits(const Puzzle& puzzle, std::span<const Column> columns, Digits Column::*side,
                     Int number) {
  std::vector<Term> addends;
  Int power = 1;
  for (const Column& column : columns) {
    for (const int unknown : (column.*side).unknowns) {
      Term digit = member_term(puzzle, unknown);
      if (power > 1) digit = compound_term(Term::Kind::product, {number_term(power), std::move(digit)});
      addends.push_back(std::move(digit));
    }
    number += power * (column.*side).constant;
    power *= base;
  }
  if (number != 0 || addends.empty()) addends.push_back(number_term(number));
  return addends.size() == 1 ? addends[0] : compound_term(Term::Kind::sum, std::move(addends));
}

}  // namespace

std::optional<int> first_digit(const Puzzle& puzzle, int unknown) {
  const ValueList& values = *puzzle.unknowns[unknown].values;
  if (values.size() < base - 1 || values.size() > base) return std::nullopt;
  const int first = values.at(0).number == Rational(0) ? 0 : 1;
  for (int index = 0; index < values.size(); ++index) {
    if (values.at(index).number != Rational(first + index) || first + index >= base) return std::nullopt;
  }
  return first;
}

std::vector<int> letters_of(const Column& column) {
  std::vector<int> letters = column.above.unknowns;
  letters.insert(letters.end(), column.below.unknowns.begin(), column.below.unknowns.end());
  sort_and_drop_repeats(letters);
  return letters;
}

std::vector<ColumnSum> column_sums(const Puzzle& puzzle) {
  std::vector<ColumnSum> sums;
  if (puzzle.unknowns.size() < least_letters) return sums;
  int carries = 0;
  for (int statement = 0; statement < std::ssize(puzzle.statements); ++statement) {
    if (puzzle.statements[statement].assumed) continue;
    for (const NodeId part : conjuncts(puzzle.formulas, puzzle.statements[statement].formula)) {
      std::vector<Column> columns = columns_of(puzzle, part);
      if (columns.empty()) continue;
      sums.push_back({statement, part, std::move(columns), carries});
      carries += static_cast<int>(sums.back().columns.size()) - 1;
    }
  }
  return sums;
}

ColumnPlace source_of_carry(std::span<const ColumnSum> sums, int carry) {
  const auto sum = std::ranges::upper_bound(sums, carry, {}, &ColumnSum::first_carry) - 1;
  return {static_cast<int>(sum - sums.begin()), carry - sum->first_carry};
}

Term carry_term(const Puzzle& puzzle, const Fact& carry) {
  const std::vector<ColumnSum> sums = column_sums(puzzle);
  const ColumnPlace source = source_of_carry(sums, carry.subject);
  const std::span<const Column> columns = std::span(sums[source.sum].columns).first(source.column + 1);
  Int carried = carry.object;
  for (std::size_t i = 0; i < columns.size(); ++i) carried *= base;
  return comparison_term(weighted_digits(puzzle, columns, &Column::above, std::max<Int>(-carried, 0)),
                         carry.holds ? Comparison::equal : Comparison::not_equal,
                         weighted_digits(puzzle, columns, &Column::below, std::max<Int>(carried, 0)));
}

}  // namespace cluec
