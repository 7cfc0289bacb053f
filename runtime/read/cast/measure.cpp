#include "runtime/read/cast/measure.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <optional>

#include "runtime/read/lexis/lexicon.h"
#include "runtime/read/lexis/word_lists.h"

namespace cluec::reading {
namespace {

using Names = std::vector<std::vector<Token>>;
using Numbers = std::vector<Rational>;

constexpr int months_a_year = 12;

bool are_distinct(Numbers numbers) {
  std::ranges::sort(numbers);
  return std::ranges::adjacent_find(numbers) == numbers.end();
}

/// Counts on past the end of a cycle, as for "11pm, 1am" or "December, January". A list that is not in cyclic
/// order, such as an alphabetical one, is left alone.
void unwind(Numbers& numbers, const Rational& period) {
  const auto turn = std::ranges::is_sorted_until(numbers);
  if (turn == numbers.end() || !std::is_sorted(turn, numbers.end()) || numbers.back() > numbers.front())
    return;
  const Rational step_over_the_end = *turn + period - *(turn - 1);
  if (step_over_the_end > numbers.front() - numbers.back()) return;
  for (auto number = turn; number != numbers.end(); ++number) *number = *number + period;
}

std::optional<Measure> series_measure(const Names& names) {
  for (const Series& series : lexicon().series) {
    Measure measure{.kind = Measure::Kind::series, .dimension = series.name};
    for (const std::vector<Token>& name : names) {
      std::string phrase;
      for (const Token& token : name) phrase += (phrase.empty() ? "" : " ") + token.word;
      if (const int place = series.place_of(phrase)) measure.numbers.emplace_back(place);
    }
    if (measure.numbers.size() < names.size()) continue;
    if (series.name == "month" || series.name == "weekday") {
      measure.kind = series.name == "month" ? Measure::Kind::month : Measure::Kind::weekday;
      measure.dimension = "time";
      // A week that is listed from Sunday starts there.
      if (measure.kind == Measure::Kind::weekday && measure.numbers[0] == 7) measure.numbers[0] = 0;
      unwind(measure.numbers, std::ssize(series.places));
    }
    return measure;
  }
  return std::nullopt;
}

struct Date {
  int year = 0;
  int month = 0;
  int day = 0;
};

std::optional<Date> date_of(Tokens name) {
  Date date;
  for (const Token& token : name) {
    if (token.is_word() && date.month == 0) date.month = lexicon().series[0].place_of(token.word);
    if (!token.is_number()) continue;
    if (token.kind == Token::Kind::time || token.number < 1 || token.number > 9999) return std::nullopt;
    (token.number <= 31 && date.day == 0 ? date.day : date.year) = static_cast<int>(token.number.numerator());
  }
  return date.month > 0 && date.day + date.year > 0 ? std::optional(date) : std::nullopt;
}

std::optional<Measure> date_measure(const Names& names, bool by_month) {
  using namespace std::chrono;
  constexpr int common_year = 2001;
  Numbers days;
  Numbers months;
  std::optional<Date> first;
  for (const std::vector<Token>& name : names) {
    const std::optional<Date> date = date_of(name);
    if (!date) return std::nullopt;
    if (!first) first = date;
    const auto day_number = [&](int year_number, int month_number, int day) {
      return sys_days(year(year_number > 0 ? year_number : common_year) / month_number / 1)
                 .time_since_epoch()
                 .count() +
             day;
    };
    days.emplace_back(day_number(date->year, date->month, date->day) -
                      day_number(first->year, first->month, 0));
    months.emplace_back((date->year - first->year) * months_a_year + date->month);
  }
  const bool counts_months = (by_month || first->day == 0) && are_distinct(months);
  Measure measure{
      counts_months ? Measure::Kind::month : Measure::Kind::date, counts_months ? months : days, {}, "time"};
  if (first->year == 0) unwind(measure.numbers, counts_months ? months_a_year : 365);
  return measure;
}

/// Each name must be one number, among the same words as the others.
std::optional<Measure> number_measure(const Names& names) {
  Measure measure;
  for (const std::vector<Token>& name : names) {
    if (std::ranges::count_if(name, &Token::is_number) != 1) return std::nullopt;
    const Token& number = *std::ranges::find_if(name, &Token::is_number);
    std::vector<std::string> units;
    for (const Token& token : name) {
      const bool is_era =
          is_listed("before the common era", token.word) || is_listed("common era", token.word);
      if (is_era) measure.dimension = "time";
      if (token.is_word() && !is_era) units.push_back(token.stem);
    }
    const Measure::Kind kind = number.kind == Token::Kind::time      ? Measure::Kind::clock
                               : number.kind == Token::Kind::ordinal ? Measure::Kind::ordinal
                                                                     : Measure::Kind::amount;
    if (!measure.numbers.empty() && (units != measure.units || kind != measure.kind)) return std::nullopt;
    measure.kind = kind;
    measure.units = std::move(units);
    measure.numbers.push_back(has_listed(name, "before the common era") ? Rational(0) - number.number
                                                                        : number.number);
  }
  if (measure.kind == Measure::Kind::clock) {
    measure.dimension = "time";
    const bool has_halves =
        std::ranges::any_of(names[0], [](const Token& token) { return token.word.ends_with('m'); });
    const bool is_small = *std::ranges::max_element(measure.numbers) < 13 * 60;
    unwind(measure.numbers, !has_halves && is_small ? 12 * 60 : 24 * 60);
  }
  return measure;
}

}  // namespace

Measure measure_of(std::span<const std::string> names, bool by_month) {
  Names tokens;
  for (const std::string& name : names) tokens.push_back(tokens_of(name));
  if (names.empty()) return {};
  std::optional<Measure> measure = series_measure(tokens);
  if (!measure) measure = date_measure(tokens, by_month);
  if (!measure) measure = number_measure(tokens);
  return measure && are_distinct(measure->numbers) ? *measure : Measure();
}

}  // namespace cluec::reading
