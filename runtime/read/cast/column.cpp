#include "runtime/read/cast/column.h"

#include <algorithm>

#include "compiler/write_source.h"
#include "runtime/read/lexis/word_lists.h"

namespace cluec::reading {
namespace {

bool is_placing_dimension(std::string_view dimension) {
  return dimension == "row" || dimension == "stack" || dimension == "rank" || dimension == "circle";
}

bool looks_like_years(const Measure& measure) {
  return measure.units.empty() && std::ranges::all_of(measure.numbers, [](const Rational& number) {
           return number.denominator() == 1 && number >= 1000 && number <= 2200;
         });
}

/// The dimensions that any of the stems points to.
std::vector<std::string_view> dimensions_cued(const std::vector<std::string>& stems) {
  std::vector<std::string_view> found;
  for (const Dimension& dimension : lexicon().dimensions) {
    if (std::ranges::find_first_of(stems, dimension.cues) != stems.end()) found.push_back(dimension.name);
  }
  return found;
}

}  // namespace

bool Column::measures(std::string_view dimension) const {
  return std::ranges::count(dimensions, dimension) > 0;
}

bool Column::is_placing() const {
  return std::ranges::any_of(dimensions, is_placing_dimension);
}

bool Column::is_even() const {
  const std::vector<Rational>& numbers = measure.numbers;
  for (std::size_t i = 2; i < numbers.size(); ++i) {
    if (numbers[i] - numbers[i - 1] != numbers[1] - numbers[0]) return false;
  }
  return true;
}

bool Column::is_consecutive() const {
  return measure.numbers.size() < 2 || (is_even() && measure.numbers[1] - measure.numbers[0] == 1);
}

const Unit* Column::unit() const {
  const auto named = [](std::string_view word) { return lexicon().unit(stem_of(word)); };
  if (measure.kind == Measure::Kind::clock) return named("minute");
  if (measure.kind == Measure::Kind::month) return named("month");
  if (measure.kind == Measure::Kind::date || measure.kind == Measure::Kind::weekday) return named("day");
  for (const std::string& stem : measure.units) {
    if (const Unit* own = lexicon().unit(stem)) return own;
  }
  for (const Token& token : tokens_of(name)) {
    if (const Unit* own = lexicon().unit(token.stem)) return own;
  }
  return measure.kind == Measure::Kind::amount && (measures("time") || measures("age")) ? named("year")
                                                                                        : nullptr;
}

std::vector<std::string_view> dimensions_of(const Column& column) {
  const Measure& measure = column.measure;
  if (column.layout == Category::Layout::circle) return {"circle"};
  if (measure.kind == Measure::Kind::clock && column.items[0].find_first_of("mM") == std::string::npos)
    return {"time", "duration"};
  if (!measure.dimension.empty()) return {measure.dimension};
  const std::vector<Token> name = tokens_of(column.name);
  if (measure.kind == Measure::Kind::ordinal) {
    const bool is_day =
        std::ranges::any_of(name, [](const Token& token) { return lexicon().is_cue("time", token.stem); });
    return {is_day ? "time" : likeliest_placing(name, "rank")};
  }
  if (column.layout == Category::Layout::positions) return {likeliest_placing(name, "row")};
  if (measure.kind == Measure::Kind::none) return {};

  std::vector<std::string> stems = measure.units;
  for (const Token& token : name) stems.push_back(token.stem);
  std::vector<std::string_view> found = dimensions_cued(stems);
  const auto has = [&](std::string_view dimension) { return std::ranges::count(found, dimension) > 0; };
  if (has("age")) return {"age"};
  if (looks_like_years(measure) && (has("time") || found.empty()))
    return has("time") ? std::vector<std::string_view>{"time"}
                       : std::vector<std::string_view>{"time", "other"};
  if (has("price")) return {"price"};
  if (has("duration")) std::erase(found, "time");
  if (!std::ranges::all_of(found, is_placing_dimension)) std::erase_if(found, is_placing_dimension);
  if (found.size() > 1 && is_placing_dimension(found[0])) found.resize(1);
  if (found.empty()) found.emplace_back("other");
  return found;
}

std::string_view likeliest_placing(Tokens tokens, std::string_view otherwise) {
  std::string_view likeliest = otherwise;
  std::ptrdiff_t most = 0;
  for (const std::string_view dimension :
       {otherwise, std::string_view("stack"), std::string_view("rank"), std::string_view("row")}) {
    const auto cues = std::ranges::count_if(
        tokens, [&](const Token& token) { return lexicon().is_cue(dimension, token.stem); });
    if (cues > most) likeliest = dimension;
    most = std::max(most, cues);
  }
  return likeliest;
}

std::vector<Column> columns_of(const Puzzle& puzzle) {
  std::vector<Column> columns;
  for (const Category& category : puzzle.categories) {
    Column column{.name = category.name,
                  .heading = std::string(phrase_text(category.phrases)),
                  .layout = category.layout};
    std::vector<Rational> numbers;
    for (const Value& item : category.items) {
      column.items.push_back(item.name);
      if (item.number) numbers.push_back(*item.number);
    }
    // Differences are read only where the writer's numbers are those that the names show.
    if (Measure measure = measure_of(column.items); measure.numbers == numbers && category.ordered)
      column.measure = std::move(measure);
    column.dimensions = dimensions_of(column);
    columns.push_back(std::move(column));
  }
  name_columns(columns, puzzle);
  return columns;
}

void name_columns(std::vector<Column>& columns, const Puzzle& puzzle) {
  SourceWriter writer(puzzle);
  for (int c = 0; c < puzzle.category_count(); ++c) {
    Column& column = columns[c];
    column.source = name_source(column.name);
    column.by =
        puzzle.default_order == c && column.layout != Category::Layout::plain ? "" : " by " + column.source;
    for (int i = 0; i < column.size(); ++i) column.item_sources.push_back(writer.item(puzzle.item_id(c, i)));
  }
}

}  // namespace cluec::reading
