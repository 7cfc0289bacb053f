#include <algorithm>
#include <map>

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "runtime/check/name_index.h"
#include "runtime/check/verify.h"
#include "runtime/support/json.h"

namespace cluec {
namespace {

constexpr std::size_t most_errors = 20;
constexpr const char* shape_help =
    R"(an answer looks like {"grid": [{"house": "1", "pet": "cat"}, ...], "unknowns": {"x": "4"}})";

/// The keys of one of the answer's objects.
struct Keys {
  /// The first `required` names must all be there.
  Keys(std::vector<Value> names, std::size_t required)
      : names(std::move(names)), required(required), index(this->names) {}

  std::vector<Value> names;
  std::size_t required;
  NameIndex index;
};

/// The families that are columns of the grid, with those that are given last.
std::vector<const Family*> columns_of(const Puzzle& puzzle) {
  std::vector<const Family*> columns;
  for (const bool given : {false, true}) {
    for (const Family& family : puzzle.families) {
      if (family.is_column() && family.is_given() == given) columns.push_back(&family);
    }
  }
  return columns;
}

/// The categories, then the columns. An answer may repeat what is given, but need not.
Keys row_keys(const Puzzle& puzzle, const std::vector<const Family*>& columns) {
  std::vector<Value> names;
  names.reserve(puzzle.categories.size());
  for (const Category& category : puzzle.categories) names.push_back({category.name});
  for (const Family* column : columns) names.push_back({column->name});
  const std::size_t required = names.size() - std::ranges::count_if(columns, &Family::is_given);
  return {std::move(names), required};
}

std::string in_ticks(const std::string& text) {
  return "`" + abridged(text) + "`";
}

class AnswerReader {
 public:
  AnswerReader(const Puzzle& puzzle, SourcePtr source)
      : puzzle_(puzzle),
        source_(std::move(source)),
        columns_(columns_of(puzzle)),
        row_keys_(row_keys(puzzle, columns_)),
        solution_(puzzle.variable_count(), unset) {
    for (const Category& category : puzzle.categories) items_.emplace_back(category.items);
  }

  Checked<Solution> read(const Json& answer) {
    if (!answer.is_object()) {
      fail("the answer is not a JSON object", shape_help);
    } else if (!part(answer, "solutions").is_null()) {
      fail("this is a whole report, not one solution", "give one entry of its `solutions`");
    } else {
      read_grid(part(answer, "grid"));
      read_unknowns(part(answer, "unknowns"));
    }
    if (!errors_.empty()) return {std::nullopt, std::move(errors_)};
    return {std::move(solution_), {}};
  }

 private:
  static constexpr int unset = -1;

  void fail(std::string message, std::string help = "") {
    if (errors_.size() == most_errors) return;
    errors_.push_back({Severity::error, source_, std::nullopt, std::move(message), std::move(help)});
  }

  Json part(const Json& answer, std::string_view name) {
    Json found;
    for (auto& [key, value] : answer.fields()) {
      if (name_key(key) != name) continue;
      if (!found.is_null()) fail(formatted("the answer has `{}` twice", name));
      found = std::move(value);
    }
    return found;
  }

  /// `what` finishes the sentence "... is not".
  std::optional<int> look_up(const NameIndex& index, const std::string& text, const std::string& what) {
    const std::optional<int> found = index.find(text);
    if (!found && errors_.size() < most_errors) fail(in_ticks(text) + " is not " + what, index.hint(text));
    return found;
  }

  /// The values of an object's required keys, in their order, or nothing if the keys do not match.
  std::vector<std::string> in_order(const Json& object, const Keys& keys, const std::string& place,
                                    const std::string& kind) {
    std::vector<std::optional<std::string>> given(keys.names.size());
    const std::string what = formatted("{} of the puzzle ({})", kind, place);
    bool matches = true;
    for (const auto& [key, value] : object.fields()) {
      const std::optional<int> index = look_up(keys.index, key, what);
      if (index && given[*index]) fail(formatted("{} gives {} twice", place, in_ticks(key)));
      matches = matches && index && !given[*index];
      if (index && !value.is_null()) given[*index] = value.text();
    }
    std::vector<std::string> values;
    for (std::size_t index = 0; matches && index < keys.required; ++index) {
      if (given[index]) {
        values.push_back(*given[index]);
      } else {
        fail(formatted("{} gives no value for {}", place, in_ticks(keys.names[index].name)));
      }
    }
    return values.size() == keys.required ? values : std::vector<std::string>{};
  }

  void read_grid(const Json& grid) {
    if (grid.is_null() && puzzle_.categories.empty()) return;
    if (!grid.is_array()) return fail("the answer has no `grid` that is a list of rows", shape_help);
    const std::vector<Json> rows = grid.elements();
    if (std::ssize(rows) != puzzle_.rows()) {
      return fail(
          formatted("the puzzle has {} rows, but the answer's grid has {}", puzzle_.rows(), rows.size()));
    }
    for (int row = 0; row < puzzle_.rows(); ++row) read_row(rows[row], row);
    if (errors_.empty()) put_rows_in_order();
  }

  void read_row(const Json& cells, int row) {
    const std::string place = formatted("row {}", row + 1);
    if (!cells.is_object()) return fail(place + " of the grid is not a JSON object", shape_help);
    const std::vector<std::string> names = in_order(cells, row_keys_, place, "a category");
    if (names.empty()) return;
    std::vector<std::optional<int>> indexes;
    for (int category = 0; category < puzzle_.category_count(); ++category) {
      const std::string what =
          formatted("an item of {} ({})", in_ticks(puzzle_.categories[category].name), place);
      indexes.push_back(look_up(items_[category], names[category], what));
      if (indexes.back()) put(puzzle_.item_id(category, *indexes.back()), row);
    }
    for (std::size_t key = indexes.size(); key < names.size(); ++key) {
      const Family& column = *columns_[key - indexes.size()];
      if (const std::optional<int> member = indexes[column.indexes[0].category])
        read_value(column.first_unknown + *member, names[key]);
    }
  }

  void put(ItemId item, int row) {
    int& own_row = solution_[puzzle_.variable_of_item(item)];
    if (own_row != unset) {
      fail(formatted("{} is in both row {} and row {}", in_ticks(puzzle_.item(item).name), own_row + 1,
                     row + 1),
           puzzle_.may_be_left_out(item) ? "each item belongs in at most one row"
                                         : "each item belongs in exactly one row");
    }
    own_row = row;
  }

  void put_rows_in_order() {
    std::vector<int> proper_row(puzzle_.rows());
    for (int row = 0; row < puzzle_.rows(); ++row)
      proper_row[solution_[puzzle_.variable_of_item(puzzle_.item_id(puzzle_.anchor(), row))]] = row;
    for (const Item& item : puzzle_.items) {
      int& row = solution_[item.variable];
      row = row == unset ? puzzle_.left_out() : proper_row[row];
    }
  }

  void read_unknowns(const Json& object) {
    std::vector<int> unknowns;
    std::vector<Value> names;
    for (int index = 0; index < std::ssize(puzzle_.unknowns); ++index) {
      const Unknown& unknown = puzzle_.unknowns[index];
      if (unknown.family && puzzle_.families[*unknown.family].is_column()) continue;
      unknowns.push_back(index);
      names.push_back({unknown.name});
    }
    if (object.is_null() && unknowns.empty()) return;
    if (!object.is_object()) return fail("the answer has no `unknowns` that is a JSON object", shape_help);
    const std::vector<std::string> values =
        in_order(object, Keys(std::move(names), unknowns.size()), "`unknowns`", "an unknown");
    for (std::size_t index = 0; index < values.size(); ++index) read_value(unknowns[index], values[index]);
  }

  void read_value(int index, const std::string& text) {
    const Unknown& unknown = puzzle_.unknowns[index];
    const NameIndex& values = values_.try_emplace(unknown.values.get(), *unknown.values).first->second;
    solution_[unknown.variable] =
        look_up(values, text, "a value of " + in_ticks(unknown.name)).value_or(unset);
  }

  const Puzzle& puzzle_;
  SourcePtr source_;
  std::vector<const Family*> columns_;
  Keys row_keys_;
  std::map<const ValueList*, NameIndex> values_;  // Unknowns that are declared together share their values.
  std::vector<NameIndex> items_;
  Solution solution_;
  Diagnostics errors_;
};

}  // namespace

Checked<Solution> read_answer(const Puzzle& puzzle, const SourcePtr& source) {
  Checked<Json> json = Json::parse(source);
  if (!json.value) return {std::nullopt, std::move(json.diagnostics)};
  return AnswerReader(puzzle, source).read(*json.value);
}

}  // namespace cluec
