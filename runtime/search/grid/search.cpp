#include "runtime/search/grid/search.h"

#include <algorithm>

namespace cluec {
namespace {

constexpr float least_weight = 0.1F;
constexpr float blame_per_dead_end = 2.0F;
constexpr float blame_remembered = 0.9F;  // From one question to the next.

/// By the number of open rows. An item with one needs no choice.
constexpr std::array<float, most_grid_rows + 1> urgency = [] {
  std::array<float, most_grid_rows + 1> table{};
  for (int rows = 2; rows <= most_grid_rows; ++rows) table[rows] = 1.0F / rows;
  return table;
}();

}  // namespace

RivalSearch::RivalSearch(GridPropagator& grid, std::span<const int> solution)
    : grid_(grid), solution_(solution), blame_(solution.size()), weights_(solution.size()) {}

std::optional<bool> RivalSearch::find(const GridClue* broken, int most_dead_ends) {
  const GridPropagator::Scope scope(grid_);
  if (broken != nullptr) grid_.deny(*broken);
  if (!grid_.propagate()) return false;
  for (int item = 0; item < grid_.size().items(); ++item) {
    blame_[item] *= blame_remembered;
    weights_[item] = least_weight + grid_.degree(item) + blame_[item];
  }
  dead_ends_left_ = most_dead_ends;
  const Outcome outcome = search();
  if (outcome == Outcome::gave_up) return std::nullopt;
  return outcome == Outcome::found;
}

RivalSearch::Outcome RivalSearch::search() {
  while (const std::optional<int> item = choose_item()) {
    if (dead_ends_left_ <= 0) return Outcome::gave_up;
    const RowSet open = grid_.open_rows(*item);
    const RowSet known = only_row(solution_[*item]);
    const RowSet row = (open & known) != 0 ? known : only_row(first_row(open));
    const Outcome outcome = try_row(*item, row);
    if (outcome != Outcome::none) return outcome;
    grid_.narrow(*item, ~row);
    if (!propagate()) return Outcome::none;
  }
  return differs_from_solution() ? Outcome::found : Outcome::none;
}

RivalSearch::Outcome RivalSearch::try_row(int item, RowSet row) {
  const GridPropagator::Scope scope(grid_);
  grid_.narrow(item, row);
  return propagate() ? search() : Outcome::none;
}

bool RivalSearch::propagate() {
  if (grid_.propagate()) return true;
  --dead_ends_left_;
  for (const int item : grid_.culprits()) {
    const float share = blame_per_dead_end / grid_.culprits().size();
    blame_[item] += share;
    weights_[item] += share;
  }
  return false;
}

std::optional<int> RivalSearch::choose_item() const {
  int best = 0;
  float best_score = 0;
  for (int item = grid_.size().rows; item < grid_.size().items(); ++item) {
    const float score = weights_[item] * urgency[count_rows(grid_.open_rows(item))];
    best = score > best_score ? item : best;
    best_score = std::max(score, best_score);
  }
  return best_score > 0 ? std::optional(best) : std::nullopt;
}

bool RivalSearch::differs_from_solution() const {
  for (int item = 0; item < grid_.size().items(); ++item) {
    if (grid_.open_rows(item) != only_row(solution_[item])) return true;
  }
  return false;
}

}  // namespace cluec
