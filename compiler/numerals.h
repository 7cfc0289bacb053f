#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "compiler/value_list.h"

// The numbers that names spell or imply.
namespace cluec {

/// The number, if the whole text is one, such as `-3` or `$4.50`.
std::optional<Rational> spelled_number(std::string_view text);

/// Whether the value's name is just its number, as with `3` or `$4.50` but not `3rd` or `May = 5`.
bool is_numeral(const Value& value);

/// Whether the text is an ordinal, such as `3rd` or `3rd place`.
bool is_ordinal(std::string_view text);

/// Minutes since midnight, if the text is a time such as `9:30am`, `9.30am` or `14:05`.
std::optional<Rational> clock_minutes(std::string_view text);

/// The `$` of `$4.50` or the `%` of `15%`; 0 if there is none.
char32_t unit_sign(std::string_view numeral);

/// The numbers that the names imply, if all are ordinals, or clock times (in minutes), or numbers with one
/// shared unit. Otherwise none.
std::vector<Rational> infer_numbers(std::span<const Value> values);

}  // namespace cluec
