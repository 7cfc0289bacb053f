#include "runtime/report/solution_layout.h"

namespace cluec {
namespace {

constexpr const char* open_cell = "?";

std::string index_name(const Puzzle& puzzle, const Term& collection, int index) {
  const Term member = member_at(puzzle, collection, index);
  if (member.kind == Term::Kind::item) return puzzle.item(member.index).name;
  if (member.kind == Term::Kind::unknown) return puzzle.unknowns[member.index].name;
  return member.text.empty() ? to_string(member.number) : member.text;
}

class SolutionArranger {
 public:
  SolutionArranger(const Puzzle& puzzle, std::span<const std::optional<int>> values)
      : puzzle_(puzzle), values_(values) {
    layout_.anchor = puzzle.anchor();
  }

  SolutionLayout grid() && {
    add_grid();
    return std::move(layout_);
  }

  SolutionLayout everything() && {
    add_grid();
    for (const Family& family : puzzle_.families) {
      if (family.indexes.size() == 2 && !family.is_given()) add_table(family);
    }
    for (int index = 0; index < std::ssize(puzzle_.unknowns); ++index) {
      const Unknown& unknown = puzzle_.unknowns[index];
      if (values_[unknown.variable] && !is_shown_already(index))
        layout_.list.emplace_back(unknown.name, value_of(index));
    }
    return std::move(layout_);
  }

 private:
  std::optional<int> row_of(int category, int index) const {
    return values_[puzzle_.variable_of_item(puzzle_.item_id(category, index))];
  }

  std::string value_of(int index) const {
    const Unknown& unknown = puzzle_.unknowns[index];
    const std::optional<int> value = values_[unknown.variable];
    return value ? unknown.values->at(*value).name : open_cell;
  }

  /// `text_of` gives the cell that goes in the row of an item of the category.
  template <class Text>
  void add_column(const std::string& name, int category, Text text_of) {
    SolutionLayout::Column& column = layout_.grid.emplace_back();
    column.name = name;
    column.cells.assign(puzzle_.rows(), open_cell);
    for (int index = 0; index < puzzle_.categories[category].size(); ++index) {
      const std::optional<int> row = row_of(category, index);
      if (row && row != puzzle_.left_out()) column.cells[*row] = text_of(index);
    }
  }

  void add_grid() {
    for (int category = 0; category < puzzle_.category_count(); ++category) {
      const Category& own = puzzle_.categories[category];
      add_column(own.name, category, [&](int index) { return own.items[index].name; });
      std::vector<std::string> spare;
      for (int index = 0; index < own.size(); ++index) {
        if (row_of(category, index) == puzzle_.left_out()) spare.push_back(own.items[index].name);
      }
      if (!spare.empty()) layout_.left_out.emplace_back(own.name, std::move(spare));
    }
    for (const Family& family : puzzle_.families) {
      if (!family.is_column()) continue;
      add_column(family.name, family.indexes[0].category, [&](int member) {
        return family.is_given() ? family.values->at(family.given[member]).name
                                 : value_of(family.first_unknown + member);
      });
      layout_.grid.back().is_given = family.is_given();
    }
  }

  void add_table(const Family& family) {
    const int width = member_count(puzzle_, family.indexes[1]);
    auto& rows = layout_.tables.emplace_back().rows;
    rows.push_back({family.name});
    for (int index = 0; index < width; ++index)
      rows[0].push_back(index_name(puzzle_, family.indexes[1], index));
    for (int member = 0; member < family.size; ++member) {
      if (member % width == 0) rows.push_back({index_name(puzzle_, family.indexes[0], member / width)});
      rows.back().push_back(value_of(family.first_unknown + member));
    }
  }

  bool is_shown_already(int index) const {
    if (!puzzle_.unknowns[index].family) return false;
    const Family& family = puzzle_.families[*puzzle_.unknowns[index].family];
    if (!family.is_column()) return family.indexes.size() == 2;
    return row_of(family.indexes[0].category, index - family.first_unknown).has_value();
  }

  const Puzzle& puzzle_;
  std::span<const std::optional<int>> values_;
  SolutionLayout layout_;
};

}  // namespace

std::vector<std::vector<std::string>> SolutionLayout::grid_rows() const {
  if (grid.empty()) return {};
  std::vector<std::vector<std::string>> rows(grid[0].cells.size() + 1);
  for (std::vector<std::string>& row : rows) row.reserve(grid.size());
  const auto add = [&](const Column& column) {
    rows[0].push_back(column.name);
    for (std::size_t row = 1; row < rows.size(); ++row) rows[row].push_back(column.cells[row - 1]);
  };
  add(grid[anchor]);
  for (const Column& column : grid) {
    if (&column != &grid[anchor]) add(column);
  }
  return rows;
}

SolutionLayout lay_out_partly(const Puzzle& puzzle, std::span<const std::optional<int>> values) {
  return SolutionArranger(puzzle, values).everything();
}

SolutionLayout lay_out_solution(const Puzzle& puzzle, const Solution& solution) {
  return lay_out_partly(puzzle, std::vector<std::optional<int>>(solution.begin(), solution.end()));
}

NamedSolution named_solution(const Puzzle& puzzle, const Solution& solution) {
  const std::vector<std::optional<int>> values(solution.begin(), solution.end());
  SolutionLayout layout = SolutionArranger(puzzle, values).grid();
  NamedSolution named{.left_out = std::move(layout.left_out)};
  named.grid.resize(puzzle.rows());
  for (SolutionLayout::Column& column : layout.grid) {
    for (int row = 0; !column.is_given && row < puzzle.rows(); ++row)
      named.grid[row].emplace_back(column.name, std::move(column.cells[row]));
  }
  for (const Unknown& unknown : puzzle.unknowns) {
    if (!unknown.family || !puzzle.families[*unknown.family].is_column())
      named.unknowns.emplace_back(unknown.name, unknown.values->at(solution[unknown.variable]).name);
  }
  return named;
}

}  // namespace cluec
