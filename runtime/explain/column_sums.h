#pragma once

#include <optional>
#include <span>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/explain/fact.h"

// Equations between numbers that are spelled in digits, as in SEND + MORE = MONEY, set out as a written sum.
namespace cluec {

/// What stands in one column, on one side of the sum.
struct Digits {
  std::vector<int> unknowns;  // One that stands there twice is listed twice.
  int constant = 0;
};

/// What is above the line, with the carry that comes in, makes what is below it and ten times the carry out.
struct Column {
  Digits above;
  Digits below;
};

struct ColumnSum {
  int statement = 0;
  NodeId equation = 0;          // The statement's formula, or one of its conjuncts.
  std::vector<Column> columns;  // The units first.
  int first_carry = 0;          // Carries are numbered through all sums. The last column has none.
};

/// The equations over at least three digits whose columns are small enough to work through.
std::vector<ColumnSum> column_sums(const Puzzle& puzzle);

/// One column of one of those sums.
struct ColumnPlace {
  int sum = 0;
  int column = 0;

  friend bool operator==(const ColumnPlace&, const ColumnPlace&) = default;
};

/// The column that a carry comes out of.
ColumnPlace source_of_carry(std::span<const ColumnSum> sums, int carry);

/// The digit that an unknown's first value is, if its values are a run of at least nine digits.
std::optional<int> first_digit(const Puzzle& puzzle, int unknown);

/// The unknowns of a column, each once.
std::vector<int> letters_of(const Column& column);

/// The language has no word for a carry, so this is the equation of the columns up to it.
Term carry_term(const Puzzle& puzzle, const Fact& carry);

}  // namespace cluec
