#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/number.h"

namespace cluec::reading {

/// What the names of a list's items say about their order.
struct Measure {
  enum class Kind { none, amount, ordinal, clock, date, month, weekday, series };

  Kind kind = Kind::none;
  std::vector<Rational> numbers;   // One for each name: minutes for a time, and days for a date.
  std::vector<std::string> units;  // The stems that stand around every number, such as "$" or "point".
  std::string_view dimension;      // If the names alone show it.

  /// Whether a clue can name an item by its number alone.
  bool is_numeric() const { return kind == Kind::amount || kind == Kind::ordinal || kind == Kind::clock; }
};

/// With `by_month`, dates in different months are numbered by their months.
Measure measure_of(std::span<const std::string> names, bool by_month = false);

}  // namespace cluec::reading
