#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "grammar/parse.h"

namespace cluec {

/// A number as written, which is digits / 10^decimals.
struct NumberLiteral {
  std::int64_t digits = 0;
  int decimals = 0;
  std::size_t length = 0;  // The bytes that it takes, with its signs.
  bool grouped = false;    // It has commas between its thousands.
  bool too_long = false;   // It has more than max_number_digits, so `digits` is of no use.
};

/// The number that the text starts with, such as `-3`, `$4.50`, `15%` or `1,200`.
std::optional<NumberLiteral> leading_number(std::string_view text);

/// What a name stands for: without its quotes and escapes, or else with single spaces between its words.
std::string literal_text(std::string_view written);

/// The text in quotes, with escapes.
std::string quote(std::string_view text);

/// The name or number as it can be written anywhere in a file: in quotes only if it needs them.
std::string name_source(std::string_view name, RelationSpellings relations);

}  // namespace cluec
