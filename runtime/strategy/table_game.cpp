#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "runtime/strategy/game.h"

namespace cluec {
namespace {

constexpr int no_question = -1;
/// In place of a column: the numbers that pandas and R put before the rows.
constexpr std::size_t row_numbers = SIZE_MAX;

bool means_yes(std::string_view key) {
  return key == "1" || key == "1.0" || key == "yes" || key == "y" || key == "true";
}

bool means_no(std::string_view key) {
  return key == "0" || key == "0.0" || key == "no" || key == "n" || key == "false";
}

bool is_tick(std::string_view key) {
  return means_yes(key) || key == "x" || key == "✓" || key == "✔";
}

/// The distinct values of a column, and the question to which each says yes.
class Column {
 public:
  /// Which of the values a cell holds.
  int value_of(std::string_view cell) {
    if (cell.size() != 1) return value_of_spelling(cell);
    int& known = by_character_[static_cast<unsigned char>(cell[0])];
    if (known == 0) known = value_of_spelling(cell) + 1;
    return known - 1;
  }

  /// Call once all cells are seen.
  void add_questions(const std::string& heading, std::vector<std::string>& questions) {
    const bool yes_or_no = is_yes_or_no();
    if (yes_or_no) questions.push_back(heading);
    for (Entry& value : values_) {
      if (yes_or_no && !is_tick(value.key)) continue;
      if (!yes_or_no) questions.push_back(heading + " is " + std::string(value.name));
      value.question = static_cast<int>(questions.size()) - 1;
    }
  }

  int question_of(int value) const { return values_[value].question; }

 private:
  struct Entry {
    std::string_view name;
    std::string key;
    int question = no_question;
  };

  int value_of_spelling(std::string_view cell) {
    if (const auto known = by_spelling_.find(cell); known != by_spelling_.end()) return known->second;
    const auto [entry, is_new] = by_key_.emplace(name_key(cell), static_cast<int>(values_.size()));
    if (is_new) values_.push_back({cell.empty() ? "blank" : cell, entry->first});
    return by_spelling_[cell] = entry->second;
  }

  bool is_yes_or_no() const {
    const auto is_spelled_out = [](const Entry& value) {
      return means_yes(value.key) || means_no(value.key);
    };
    const auto is_ticked_or_blank = [](const Entry& value) {
      return value.key.empty() || is_tick(value.key);
    };
    // "x" beside "y" is two values, not two ticks.
    const bool one_kind_of_tick = values_.size() - by_key_.count("") <= 1;
    return std::all_of(values_.begin(), values_.end(), is_spelled_out) ||
           (one_kind_of_tick && std::all_of(values_.begin(), values_.end(), is_ticked_or_blank));
  }

  std::vector<Entry> values_;
  std::unordered_map<std::string, int> by_key_;
  std::unordered_map<std::string_view, int> by_spelling_;
  std::array<int, 256> by_character_{};  // One more than the value. Most cells of large tables are 0 or 1.
};

std::string_view card_name_at(const Table& table, std::size_t row, std::size_t name_column) {
  return name_column == row_numbers ? std::string_view(table.row_numbers()[row])
                                    : table.cell(row, name_column);
}

Diagnostics find_faults(const Table& table, std::size_t name_column) {
  const auto error = [&](std::optional<Span> span, std::string message, std::string help) {
    return Diagnostics{{Severity::error, table.source(), span, std::move(message), std::move(help)}};
  };
  if (table.row_count() == 0) return error({}, "the table has no cards", "add a row for each card");
  if (table.header().size() < 2 && name_column != row_numbers) {
    return error({}, "the table has names but nothing to ask about", "add a column for each feature");
  }
  for (std::size_t row = 0; row < table.row_count(); ++row) {
    if (!card_name_at(table, row, name_column).empty()) continue;
    return error(table.row_span(row), "this card has no name",
                 formatted("column {} holds the names; --names chooses another", name_column + 1));
  }
  return {};
}

/// A column with no name, or with that of an earlier one, goes by its number.
std::string heading_of(const Table& table, std::size_t column, std::unordered_set<std::string>& used) {
  const std::string& heading = table.header()[column];
  if (heading.empty()) return formatted("column {}", column + 1);
  return used.insert(name_key(heading)).second ? heading : formatted("{} (column {})", heading, column + 1);
}

/// The first, unless the rows are numbered and the first column could not tell them apart.
std::size_t usual_name_column(const Table& table) {
  if (table.row_numbers().empty() || name_key(table.header()[0]) == "name") return 0;
  std::unordered_set<std::string_view> names;
  for (std::size_t row = 0; row < table.row_count(); ++row) names.insert(table.cell(row, 0));
  return names.size() == table.row_count() && table.header().size() > 1 ? 0 : row_numbers;
}

Checked<std::size_t> find_name_column(const Table& table, const std::string& heading) {
  if (heading.empty()) return {usual_name_column(table)};
  const std::vector<std::string>& header = table.header();
  const auto found = std::ranges::find(header, name_key(heading), name_key);
  if (found != header.end()) return {static_cast<std::size_t>(found - header.begin())};
  const std::optional<std::string> closest = closest_name(heading, header);
  return {std::nullopt,
          {{Severity::error, table.source(), std::nullopt, formatted("no column is headed `{}`", heading),
            closest ? formatted("did you mean `{}`?", *closest)
                    : "the columns are " + join_words(header, "and")}}};
}

Game deal_cards(const Table& table, std::size_t name_column) {
  std::vector<std::size_t> features(table.header().size());
  std::iota(features.begin(), features.end(), 0);
  std::erase(features, name_column);
  std::vector<Column> columns(table.header().size());
  for (std::size_t row = 0; row < table.row_count(); ++row) {
    for (const std::size_t c : features) columns[c].value_of(table.cell(row, c));
  }
  Game game;
  std::unordered_set<std::string> headings;
  for (const std::size_t c : features)
    columns[c].add_questions(heading_of(table, c, headings), game.questions);
  game.name_column = name_column == row_numbers ? "row number" : heading_of(table, name_column, headings);
  std::vector<int> yes(columns.size());
  for (std::size_t row = 0; row < table.row_count(); ++row) {
    auto end = yes.begin();
    for (const std::size_t c : features) {
      *end = columns[c].question_of(columns[c].value_of(table.cell(row, c)));
      end += *end != no_question;
    }
    game.cards.push_back({{std::string(card_name_at(table, row, name_column))}, {yes.begin(), end}});
  }
  return game;
}

}  // namespace

Checked<Game> game_from_table(const Table& table, const std::string& names) {
  const Checked<std::size_t> name_column = find_name_column(table, names);
  if (!name_column.value) return {std::nullopt, name_column.diagnostics};
  if (Diagnostics faults = find_faults(table, *name_column.value); !faults.empty())
    return {std::nullopt, std::move(faults)};
  Checked<Game> game{deal_cards(table, *name_column.value)};
  // A table that has no names would otherwise lose its first feature in silence.
  if (names.empty() && name_key(game.value->name_column) != "name") {
    game.diagnostics.push_back({Severity::note, table.source(), std::nullopt,
                                formatted("`{}` is taken for the names of the cards, such as `{}`",
                                          game.value->name_column, abridged(game.value->cards[0].names[0])),
                                "--names COLUMN chooses another"});
  }
  return game;
}

}  // namespace cluec
