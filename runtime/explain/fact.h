#pragma once

#include <compare>
#include <cstdint>
#include <optional>

#include "compiler/puzzle.h"
#include "compiler/value_mask.h"

namespace cluec {

/// A tick or a cross: in the cell where two items meet, or against some values of an unknown.
struct Fact {
  enum class Kind : std::uint8_t { cell, value };

  Kind kind = Kind::cell;
  bool holds = true;  // False for "is not".
  int subject = 0;    // An ItemId, or an index into Puzzle::unknowns.
  int object = 0;     // An ItemId of another category, or the index of a value.
  int count = 1;      // A cross against an unknown covers this many neighbouring values, from `object` on.

  static Fact cell(ItemId a, ItemId b, bool holds) { return {Kind::cell, holds, a, b}; }
  static Fact value(int unknown, int index, bool holds, int count = 1) {
    return {Kind::value, holds, unknown, index, count};
  }

  bool is_cell() const { return kind == Kind::cell; }
  bool mentions(ItemId item) const { return is_cell() && (subject == item || object == item); }
  /// The item of a cell that is not this one.
  ItemId other_than(ItemId item) const { return subject == item ? object : subject; }
  Fact negated() const { return {kind, !holds, subject, object, count}; }
  friend auto operator<=>(const Fact&, const Fact&) = default;
};

/// The form in which steps give a fact: an item of the anchor category comes last, or else the later item.
Fact oriented(const Puzzle& puzzle, Fact fact);

/// That a variable, which is not anchored, has a value.
Fact variable_fact(const Puzzle& puzzle, int variable, int value);

/// The fact as a statement, which can be written as source or as English.
Term fact_term(const Puzzle& puzzle, const Fact& fact);

/// The formula of a fact about one cell or one value.
NodeId fact_formula(Puzzle& puzzle, const Fact& fact);

/// The one tick or cross that a formula amounts to, however it is spelled.
std::optional<Fact> formula_fact(const Puzzle& puzzle, NodeId formula);

bool is_true_in(const Puzzle& puzzle, const Fact& fact, const Solution& solution);

/// The cells in which an item meets a category, or the values of an unknown. Exactly one gets a tick.
struct Line {
  static constexpr int of_unknown = -1;
  /// The values of an unknown that has more are not crossed out one by one.
  static constexpr int max_length = mask_capacity;

  int subject = 0;
  int category = of_unknown;

  int length(const Puzzle& puzzle) const;
  Fact fact(const Puzzle& puzzle, int index, bool holds) const;
  friend auto operator<=>(const Line&, const Line&) = default;
};

/// The line whose ticked cell an atom gives, if it is one that is short enough.
std::optional<Line> atom_line(const Puzzle& puzzle, NodeId atom);

}  // namespace cluec
