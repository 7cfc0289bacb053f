#pragma once

#include <string>
#include <string_view>

#include "compiler/puzzle.h"
#include "runtime/report/prose/speech.h"

namespace cluec::prose {

/// How a category's items write their numbers.
struct Measure {
  enum class Kind {
    none,     // Some item has no number.
    hidden,   // The names do not show the numbers: "May = 5".
    plain,    // "12".
    unit,     // "$12", "12 points".
    ordinal,  // "3rd".
    clock,    // "9:30am", in minutes.
  };

  Kind kind = Kind::none;
  std::string_view prefix;  // These lie in the category's items.
  std::string_view suffix;
  bool consecutive = false;  // Each number is one more than the last.
  bool twelve_hour = false;  // Its times have "am" and "pm".

  /// A number as an item would show it: "$4.50", "9:30".
  std::string point(const Speech& speech, const Rational& number) const;
  /// The gap between two items: "$4.50", "30 minutes". Plain numbers count in `plain_unit`, such as "year",
  /// if it is given.
  std::string gap(const Speech& speech, const Rational& number, std::string_view plain_unit) const;
};

Measure measure_of(const Category& category);

/// Whether a reader can tell the value's number from its name. True if it has none.
bool shows_number(const Value& value);

}  // namespace cluec::prose
