#pragma once

#include <compare>
#include <cstdint>
#include <optional>

#include "compiler/puzzle.h"
#include "compiler/value_mask.h"

namespace cluec {

/// A tick or a cross.
struct Fact {
  enum class Kind : std::uint8_t {
    cell,   // Two items of different categories, `subject` and `object`, are in one row.
    value,  // The unknown `subject` has the value whose index is `object`.
    used,   // The pool's item `subject` is in some row.
    carry,  // The carry `subject`, as column_sums.h numbers them, is `object`. Only finished steps have
            // these.
  };

  Kind kind = Kind::cell;
  bool holds = true;  // False for "is not".
  int subject = 0;
  int object = 0;
  int count = 1;  // A cross against an unknown covers this many neighbouring values, from `object` on.

  static Fact cell(ItemId a, ItemId b, bool holds) { return {Kind::cell, holds, a, b}; }
  static Fact value(int unknown, int index, bool holds, int count = 1) {
    return {Kind::value, holds, unknown, index, count};
  }
  static Fact used(ItemId item, bool holds) { return {Kind::used, holds, item}; }

  bool is_cell() const { return kind == Kind::cell; }
  bool is_value() const { return kind == Kind::value; }
  bool mentions(ItemId item) const { return is_cell() && (subject == item || object == item); }
  /// The item of a cell that is not this one.
  ItemId other_than(ItemId item) const { return subject == item ? object : subject; }
  /// Whether it leaves nothing more to find on its line.
  bool settles() const { return kind == Kind::used ? !holds : holds; }
  Fact negated() const { return {kind, !holds, subject, object, count}; }
  friend auto operator<=>(const Fact&, const Fact&) = default;
};

/// The form in which steps give a fact: an item of the anchor category comes last, or else the later item.
Fact oriented(const Puzzle& puzzle, Fact fact);

/// Whether the fact is about one variable, as all are but the cells away from the anchor category.
bool is_about_a_variable(const Puzzle& puzzle, const Fact& fact);

/// Whether a cell of the grid is another one on a line of the tick.
bool crosses_out(const Puzzle& puzzle, const Fact& tick, const Fact& cell);

/// That a variable, which is not anchored, has a value.
Fact variable_fact(const Puzzle& puzzle, VariableId variable, int value);

/// The fact as a statement, which can be written as source or as prose.
Term fact_term(const Puzzle& puzzle, const Fact& fact);

/// The formula of a fact about one cell, one value or the use of one item.
NodeId fact_formula(Puzzle& puzzle, const Fact& fact);

/// The one tick or cross that a formula amounts to, however it is spelled.
std::optional<Fact> formula_fact(const Puzzle& puzzle, NodeId formula);

/// The fact must not be about a carry.
bool is_true_in(const Puzzle& puzzle, const Fact& fact, const Solution& solution);

/// The cells in which an item meets a category, or the values of an unknown. Exactly one gets a tick, unless
/// the item is left out.
struct Line {
  static constexpr int of_unknown = -1;
  /// The values of an unknown that has more are not crossed out one by one.
  static constexpr int max_length = mask_capacity;

  int subject = 0;
  int category = of_unknown;

  int length(const Puzzle& puzzle) const;
  bool may_stay_empty(const Puzzle& puzzle) const {
    return category != of_unknown && puzzle.may_be_left_out(subject);
  }
  /// The index just past the last cell stands for being left out.
  Fact fact(const Puzzle& puzzle, int index, bool holds) const;
  friend auto operator<=>(const Line&, const Line&) = default;
};

Line line_of_variable(const Puzzle& puzzle, VariableId variable);

/// The line whose ticked cell an atom gives, if it is one that is short enough.
std::optional<Line> atom_line(const Puzzle& puzzle, NodeId atom);

}  // namespace cluec
