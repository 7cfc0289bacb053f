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

template <class Declaration>
NameIndex index_names(const std::vector<Declaration>& declarations) {
  std::vector<Value> names;
  names.reserve(declarations.size());
  for (const Declaration& declaration : declarations) names.push_back({declaration.name});
  return NameIndex(names);
}

std::string in_ticks(const std::string& text) {
  return "`" + abridged(text) + "`";
}

class AnswerReader {
 public:
  AnswerReader(const Puzzle& puzzle, SourcePtr source)
      : puzzle_(puzzle),
        source_(std::move(source)),
        categories_(index_names(puzzle.categories)),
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

  /// An object's values in the order of the declarations that its keys name, or nothing if they do not match.
  template <class Declaration>
  std::vector<std::string> in_order(const Json& object, const std::vector<Declaration>& declarations,
                                    const NameIndex& names, const std::string& place,
                                    const std::string& kind) {
    std::vector<std::optional<std::string>> given(declarations.size());
    bool matches = true;
    for (const auto& [key, value] : object.fields()) {
      const std::optional<int> index = look_up(names, key, formatted("{} of the puzzle ({})", kind, place));
      if (index && given[*index]) fail(formatted("{} gives {} twice", place, in_ticks(key)));
      matches = matches && index && !given[*index];
      if (index && !value.is_null()) given[*index] = value.text();
    }
    std::vector<std::string> values;
    for (std::size_t index = 0; matches && index < given.size(); ++index) {
      if (given[index]) {
        values.push_back(*given[index]);
      } else {
        fail(formatted("{} gives no value for {}", place, in_ticks(declarations[index].name)));
      }
    }
    return values.size() == given.size() ? values : std::vector<std::string>{};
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
    const std::vector<std::string> names =
        in_order(cells, puzzle_.categories, categories_, place, "a category");
    for (int category = 0; category < std::ssize(names); ++category) {
      const std::string what =
          formatted("an item of {} ({})", in_ticks(puzzle_.categories[category].name), place);
      const std::optional<int> index = look_up(items_[category], names[category], what);
      if (index) put(puzzle_.item_id(category, *index), row);
    }
  }

  void put(ItemId item, int row) {
    if (solution_[item] != unset) {
      fail(formatted("{} is in both row {} and row {}", in_ticks(puzzle_.item(item).name),
                     solution_[item] + 1, row + 1),
           "each item belongs in exactly one row");
    }
    solution_[item] = row;
  }

  void put_rows_in_order() {
    std::vector<int> proper_row(puzzle_.rows());
    for (int row = 0; row < puzzle_.rows(); ++row)
      proper_row[solution_[puzzle_.item_id(puzzle_.anchor(), row)]] = row;
    for (ItemId item = 0; item < puzzle_.item_count(); ++item) solution_[item] = proper_row[solution_[item]];
  }

  void read_unknowns(const Json& unknowns) {
    if (unknowns.is_null() && puzzle_.unknowns.empty()) return;
    if (!unknowns.is_object()) return fail("the answer has no `unknowns` that is a JSON object", shape_help);
    const std::vector<std::string> names =
        in_order(unknowns, puzzle_.unknowns, index_names(puzzle_.unknowns), "`unknowns`", "an unknown");
    std::map<const ValueList*, NameIndex> indexes;  // Unknowns that are declared together share their values.
    for (int index = 0; index < std::ssize(names); ++index) {
      const Unknown& unknown = puzzle_.unknowns[index];
      const NameIndex& values = indexes.try_emplace(unknown.values.get(), *unknown.values).first->second;
      solution_[puzzle_.variable_of_unknown(index)] =
          look_up(values, names[index], "a value of " + in_ticks(unknown.name)).value_or(unset);
    }
  }

  const Puzzle& puzzle_;
  SourcePtr source_;
  NameIndex categories_;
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
