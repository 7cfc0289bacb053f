#pragma once

#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "compiler/puzzle.h"

namespace cluec {

/// A solution in the puzzle's own names, arranged for showing.
struct SolutionLayout {
  using NamedValues = std::vector<std::pair<std::string, std::string>>;

  struct Column {
    std::string name;
    std::vector<std::string> cells;  // One for each row.
    bool is_given = false;
  };
  /// A family with two indices. The first row has the family's name, then its second index; each other row
  /// starts with a member of its first index.
  struct Table {
    std::vector<std::vector<std::string>> rows;
  };

  /// The categories as declared, then each family over one category.
  std::vector<Column> grid;
  int anchor = 0;  // The column that names the rows.
  /// For each pool that has items to spare, its name and those that are left out.
  std::vector<std::pair<std::string, std::vector<std::string>>> left_out;
  std::vector<Table> tables;
  NamedValues list;  // The other unknowns, and the members of the other families.

  /// The grid's headings and then its rows, with the anchor first. Empty if there is no grid.
  std::vector<std::vector<std::string>> grid_rows() const;
};

SolutionLayout lay_out_solution(const Puzzle& puzzle, const Solution& solution);

/// The same where only some variables have a value. The cells of the others have a question mark, and the
/// list leaves them out. The list also takes the known values of a column whose row is open.
SolutionLayout lay_out_partly(const Puzzle& puzzle, std::span<const std::optional<int>> values);

/// A solution as its JSON has it: nothing that is given, and every unknown that is in no column by its name.
struct NamedSolution {
  std::vector<SolutionLayout::NamedValues> grid;
  SolutionLayout::NamedValues unknowns;
  std::vector<std::pair<std::string, std::vector<std::string>>> left_out;
};

NamedSolution named_solution(const Puzzle& puzzle, const Solution& solution);

}  // namespace cluec
