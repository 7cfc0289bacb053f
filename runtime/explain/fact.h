#pragma once

#include <compare>
#include <cstdint>

#include "compiler/puzzle.h"

namespace cluec {

/// A tick or a cross: in the cell where two items meet, or against some values of an unknown.
struct Fact {
  enum class Kind : std::uint8_t { cell, value };

  Kind kind = Kind::cell;
  bool holds = true;  // False for "is not".
  int subject = 0;    // An ItemId, or an index into Puzzle::unknowns.
  int object = 0;     // An ItemId of another category, or the index of a value.
  int count = 1;      // A value fact is about this many neighbouring values, from `object` on.

  static Fact cell(ItemId a, ItemId b, bool holds) { return {Kind::cell, holds, a, b}; }
  static Fact value(int unknown, int index, bool holds, int count = 1) {
    return {Kind::value, holds, unknown, index, count};
  }

  Fact negated() const { return {kind, !holds, subject, object, count}; }
  friend auto operator<=>(const Fact&, const Fact&) = default;
};

/// The fact as a statement, which term_source and clause_english can write.
Term fact_term(const Puzzle& puzzle, const Fact& fact);

bool is_true_in(const Puzzle& puzzle, const Fact& fact, const Solution& solution);

}  // namespace cluec
