#include "runtime/generate/question.h"

#include <algorithm>
#include <limits>
#include <numeric>

#include "runtime/search/grid/search.h"

namespace cluec {
namespace {

/// Whether the clue still holds after the item changes places with some other of its category.
bool survives_a_swap(const GridClue& clue, int item, GridSize size, std::vector<int>& rows) {
  const int first = item - item % size.rows;
  for (int other = first; other < first + size.rows; ++other) {
    std::swap(rows[item], rows[other]);
    const bool survives = other != item && clue.holds(rows);
    std::swap(rows[item], rows[other]);
    if (survives) return true;
  }
  return false;
}

bool lets_them_part(const GridClue& clue, int item, int answer, const FilledGrid& solution) {
  GridPropagator grid(solution.size);
  RivalSearch search(grid, solution.rows);
  grid.add(clue);
  grid.propagate();
  for (int row = 0; row < solution.size.rows; ++row) {
    const GridPropagator::Scope scope(grid);
    grid.narrow(item, only_row(row));
    grid.narrow(answer, ~only_row(row));
    if (grid.propagate() && search.find(nullptr, std::numeric_limits<int>::max()).value_or(false))
      return true;
  }
  return false;
}

bool needs_several_clues(GridQuestion question, const GridClues& clues, const FilledGrid& solution) {
  const int answer = solution.item_at(question.category, solution.rows[question.item]);
  std::vector<int> rows = solution.rows;
  return std::ranges::all_of(clues, [&](const GridClue& clue) {
    return survives_a_swap(clue, question.item, solution.size, rows) ||
           lets_them_part(clue, question.item, answer, solution);
  });
}

/// The items outside the anchor, the least mentioned first.
std::vector<int> items_by_obscurity(const GridClues& clues, GridSize size, Random& random) {
  std::vector<int> mentions(size.items());
  for (const GridClue& clue : clues) {
    for (const int item : clue.used_items()) ++mentions[item];
  }
  std::vector<int> items(size.items() - size.rows);
  std::iota(items.begin(), items.end(), size.rows);
  random.shuffle(items);
  std::ranges::stable_sort(items, {}, [&](int item) { return mentions[item]; });
  return items;
}

}  // namespace

std::optional<GridQuestion> choose_question(const Puzzle& puzzle, const GridClues& clues,
                                            const FilledGrid& solution, std::optional<Difficulty> level,
                                            Random& random, const Context& context) {
  std::optional<Grader> easier;
  if (level > Difficulty::easy) {
    easier.emplace(puzzle, context);
    easier->solves(level_below(*level), easier->add_clues(puzzle.statements));
  }
  const std::vector<int> items = items_by_obscurity(clues, solution.size, random);
  for (const int category : {1, 0}) {
    for (const int item : items) {
      if (item / solution.size.rows == category || (easier && easier->has_matched(item, category))) continue;
      const GridQuestion question{item, category};
      if (needs_several_clues(question, clues, solution)) return question;
    }
  }
  return std::nullopt;
}

}  // namespace cluec
