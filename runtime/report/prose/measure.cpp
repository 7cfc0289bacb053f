#include "runtime/report/prose/measure.h"

#include <algorithm>

#include "compiler/numerals.h"
#include "grammar/text/formatted.h"

namespace cluec::prose {
namespace {

constexpr int minutes_an_hour = 60;

/// A name, cut around its first number.
struct Parts {
  std::string_view prefix;
  std::string_view digits;
  std::string_view suffix;
};

Parts parts_of(std::string_view name) {
  const std::size_t begin = std::min(name.find_first_of("0123456789"), name.size());
  const std::size_t end = std::min(name.find_first_not_of("0123456789.,", begin), name.size());
  return {name.substr(0, begin), name.substr(begin, end - begin), name.substr(end)};
}

/// A writer may count on past midnight, as in `1am = 1500`.
bool is_clock_time(const Value& value) {
  const std::optional<Rational> minutes = clock_minutes(value.name);
  return minutes && ((*value.number - *minutes) / (12 * minutes_an_hour)).denominator() == 1;
}

bool spells(const Parts& parts, const Rational& number) {
  const bool has_sign = parts.prefix.find('-') != std::string_view::npos && number.numerator() < 0;
  std::string digits = (has_sign ? "-" : "") + std::string(parts.digits);
  std::erase(digits, ',');
  if (digits.find('.') != std::string::npos) digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.ends_with('.')) digits.pop_back();
  return digits == to_string(number);
}

Measure::Kind kind_of(const Value& value) {
  if (!value.number) return Measure::Kind::none;
  const Parts parts = parts_of(value.name);
  if (is_clock_time(value)) return Measure::Kind::clock;
  if (!spells(parts, *value.number)) return Measure::Kind::hidden;
  if (words::is_among(words::first_word(parts.suffix), "st nd rd th")) return Measure::Kind::ordinal;
  const bool is_bare = parts.suffix.empty() && (parts.prefix.empty() || parts.prefix == "-");
  return is_bare ? Measure::Kind::plain : Measure::Kind::unit;
}

std::string in_units(const Speech& speech, const Rational& number, std::string_view unit) {
  return speech.say("unit." + std::string(unit), {{"n", to_string(number)}}).plain;
}

bool is_minutes(const Rational& number) {
  return number.denominator() == 1 && number.numerator() >= 0;
}

}  // namespace

std::string Measure::point(const Speech& speech, const Rational& number) const {
  std::string digits = to_string(number);
  if (kind == Kind::clock && is_minutes(number)) {
    const Int hours = number.numerator() / minutes_an_hour;
    const int minutes = static_cast<int>(number.numerator() % minutes_an_hour);
    if (!twelve_hour || hours >= 24) return formatted("{}:{:02}", to_string(hours), minutes);
    return formatted("{}:{:02}{}", to_string((hours + 11) % 12 + 1), minutes, hours < 12 ? "am" : "pm");
  }
  if (kind != Kind::unit) return digits;
  const bool lacks_pennies = !prefix.empty() && digits.size() > 2 && digits[digits.size() - 2] == '.';
  std::string unit(suffix);
  if (number == Rational(1)) unit = speech.book().rewrite("one_unit", unit).value_or(unit);
  return std::string(prefix) + digits + (lacks_pennies ? "0" : "") + unit;
}

std::string Measure::gap(const Speech& speech, const Rational& number, std::string_view plain_unit) const {
  if (kind == Kind::clock) {
    const bool whole_hours = is_minutes(number) && number.numerator() % minutes_an_hour == 0;
    return whole_hours ? in_units(speech, number / minutes_an_hour, "hour")
                       : in_units(speech, number, "minute");
  }
  if (suffix == "%") return in_units(speech, number, "percent");
  const bool is_label = prefix.ends_with(' ');  // As in "May 4".
  if (kind == Kind::unit && !is_label) {
    const std::string text = point(speech, number);
    return speech.book().rewrite("unit_of_gap", text).value_or(text);
  }
  const bool counts_units = !plain_unit.empty() && (kind != Kind::hidden || consecutive);
  return counts_units ? in_units(speech, number, plain_unit) : to_string(number);
}

Measure measure_of(const Category& category) {
  const std::vector<Value>& items = category.items;
  if (items.empty() ||
      !std::ranges::all_of(items, [](const Value& item) { return item.number.has_value(); })) {
    return {};
  }
  Measure measure;
  measure.kind = kind_of(items.back());
  if (kind_of(items.front()) != measure.kind) measure.kind = Measure::Kind::hidden;
  if (measure.kind == Measure::Kind::unit) {
    const Parts parts = parts_of(items.back().name);
    measure.prefix = parts.prefix;
    measure.suffix = parts.suffix;
  }
  measure.twelve_hour = items.back().name.find_first_of("mM") != std::string::npos;
  const auto breaks_run = [](const Value& a, const Value& b) {
    return a.number->denominator() != 1 || b.number->denominator() != 1 ||
           b.number->numerator() - a.number->numerator() != 1;
  };
  measure.consecutive = std::ranges::adjacent_find(items, breaks_run) == items.end();
  return measure;
}

bool shows_number(const Value& value) {
  return kind_of(value) != Measure::Kind::hidden;
}

}  // namespace cluec::prose
