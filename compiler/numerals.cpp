#include "compiler/numerals.h"

#include <string>
#include <utility>

#include "grammar/literal.h"
#include "grammar/text/text.h"
#include "grammar/text/unicode.h"

namespace cluec {
namespace {

/// A number with what follows it. Names are numbered alike if their units are equal.
struct Measure {
  Rational number;
  std::string unit;
};

Rational value_of(const NumberLiteral& literal) {
  Int scale = 1;
  for (int i = 0; i < literal.decimals; ++i) scale *= 10;
  return {literal.digits, scale};
}

/// Takes up to two digits off the front, and gives -1 if there are fewer than `least`.
int take_digits(std::string_view& text, int least) {
  int value = 0;
  int count = 0;
  for (; count < 2 && !text.empty() && is_digit(text[0]); ++count, text.remove_prefix(1)) {
    value = value * 10 + (text[0] - '0');
  }
  return count >= least ? value : -1;
}

/// 0 for `am`, and 1 for `pm`.
std::optional<int> half_of_day(std::string_view text) {
  std::string half = name_key(text);
  std::erase_if(half, [](char c) { return c == ' ' || c == '.'; });
  if (half != "am" && half != "pm") return std::nullopt;
  return half == "pm" ? 1 : 0;
}

std::optional<Measure> read_clock_time(std::string_view text) {
  const int hour = take_digits(text, 1);
  const bool has_colon = text.starts_with(':');
  const bool has_minutes = has_colon || text.starts_with('.');
  if (has_minutes) text.remove_prefix(1);
  const int minute = has_minutes ? take_digits(text, 2) : 0;
  if (hour < 0 || minute < 0 || minute > 59) return std::nullopt;
  if (text.empty() && has_colon && hour <= 24) return Measure{hour * 60 + minute};
  const std::optional<int> half = half_of_day(text);
  if (!half || hour > 12) return std::nullopt;
  return Measure{(hour % 12 + *half * 12) * 60 + minute};
}

std::optional<Measure> read_measure(std::string_view text) {
  const std::optional<NumberLiteral> literal = leading_number(text);
  if (!literal || literal->too_long) return std::nullopt;
  text.remove_prefix(literal->length);
  // What follows in `1/2` or `3-0` is no unit.
  if (text.empty() || is_digit(text[0]) || (text.size() > 1 && is_digit(text[1]) && text[0] < 'A'))
    return std::nullopt;
  std::string unit = name_key(text);
  if (unit.starts_with(' ')) unit.erase(0, 1);
  return Measure{value_of(*literal), std::move(unit)};
}

/// `1 day` and `2 days` share a unit.
std::optional<Measure> read_amount(std::string_view text) {
  std::optional<Measure> measure = read_measure(text);
  if (measure && half_of_day(measure->unit)) return std::nullopt;
  if (measure && measure->unit.size() > 3 && measure->unit.ends_with('s')) measure->unit.pop_back();
  return measure;
}

/// `3rd` or `3rd place`.
std::optional<Measure> read_ordinal(std::string_view text) {
  std::optional<Measure> measure = read_measure(text);
  if (!measure) return std::nullopt;
  const std::string ending = measure->unit.substr(0, measure->unit.find(' '));
  if (ending != "st" && ending != "nd" && ending != "rd" && ending != "th") return std::nullopt;
  measure->unit.erase(0, ending.size());
  return measure;
}

std::vector<Rational> read_all(std::span<const Value> values,
                               std::optional<Measure> (*read)(std::string_view)) {
  std::vector<Rational> numbers;
  std::string unit;
  for (const Value& value : values) {
    const std::optional<Measure> measure = read(value.name);
    if (!measure || (!numbers.empty() && measure->unit != unit)) return {};
    unit = measure->unit;
    numbers.push_back(measure->number);
  }
  return numbers;
}

}  // namespace

std::optional<Rational> spelled_number(std::string_view text) {
  const std::optional<NumberLiteral> literal = leading_number(text);
  if (!literal || literal->too_long || literal->length != text.size()) return std::nullopt;
  return value_of(*literal);
}

bool is_numeral(const Value& value) {
  return value.number && spelled_number(value.name);
}

bool is_ordinal(std::string_view text) {
  return read_ordinal(text).has_value();
}

std::optional<Rational> clock_minutes(std::string_view text) {
  const std::optional<Measure> time = read_clock_time(text);
  return time ? std::optional(time->number) : std::nullopt;
}

char32_t unit_sign(std::string_view numeral) {
  for (std::size_t at = 0; at < numeral.size();) {
    const Character next = character_at(numeral, at);
    if (next.code == '%' || is_currency(next.code)) return next.code;
    at += next.length;
  }
  return 0;
}

std::vector<Rational> infer_numbers(std::span<const Value> values) {
  for (const auto read : {read_clock_time, read_ordinal, read_amount}) {
    std::vector<Rational> numbers = read_all(values, read);
    if (!numbers.empty()) return numbers;
  }
  return {};
}

}  // namespace cluec
