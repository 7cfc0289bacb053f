#include "runtime/explain/worksheet.h"

#include "compiler/grid.h"

namespace cluec {

bool is_plain_grid(const Puzzle& puzzle) {
  return puzzle.unknowns.empty() && Grid::of(puzzle).has_value();
}

Worksheet::Worksheet(const Puzzle& puzzle)
    : puzzle_(puzzle),
      items_(puzzle.items),
      categories_(puzzle.category_count()),
      item_count_(puzzle.item_count()),
      has_pool_(categories_ > 0 && !Grid::of(puzzle)),
      matches_(item_count_ * categories_ + puzzle.unknowns.size(), none),
      ticks_missing_(puzzle.rows() * categories_ * (categories_ - 1) / 2 +
                     static_cast<int>(puzzle.unknowns.size())) {
  for (const Category& category : puzzle.categories) first_item_.push_back(category.first_item);
  first_item_.push_back(item_count_);
  options_.reserve(matches_.size());
  for (const Item& item : items_) {
    for (int across = 0; across < categories_; ++across)
      options_.push_back(across == item.category ? only_value(item.index) : first_values(size_of(across)));
  }
  int cells = item_count_ * (item_count_ - 1) / 2;
  for (int unknown = 0; unknown < std::ssize(puzzle.unknowns); ++unknown) {
    const int length = is_wide(unknown) ? 0 : Line{unknown}.length(puzzle);
    options_.push_back(first_values(length));
    first_cell_.push_back(cells);
    cells += std::max(length, 1);
  }
  first_cell_.push_back(cells);
  places_.assign(cells + item_count_, none);
}

std::vector<Fact> Worksheet::open_cells() const {
  std::vector<Fact> cells;
  const auto collect = [&](Line line) {
    if (match(line) != none) return;
    for_each_value(options(line), [&](int index) { cells.push_back(line.fact(puzzle_, index, true)); });
  };
  for (int category = 0; category < categories_; ++category) {
    for (ItemId item = first_item_[category + 1]; item < item_count_; ++item) collect({item, category});
  }
  for (int unknown = 0; unknown < std::ssize(puzzle_.unknowns); ++unknown) collect({unknown});
  for (ItemId item = 0; has_pool_ && item < item_count_; ++item) {
    if (puzzle_.may_be_left_out(item) && is_open(Fact::used(item, true)))
      cells.push_back(Fact::used(item, true));
  }
  return cells;
}

void Worksheet::append(const Mark& mark, int earlier) {
  if (has_clash()) return;
  if (earlier == none) {
    places_[cell_of(mark.fact)] = size();
    toggle(mark.fact, true);
  } else {
    clash_ = Clash::fact;
  }
  trail_.push_back(mark);
}

void Worksheet::fail(const Cause& cause) {
  if (has_clash()) return;
  clash_ = Clash::clue;
  trail_.push_back({.cause = cause});
}

void Worksheet::undo_to(int size) {
  if (has_clash() && size < this->size()) {
    trail_.pop_back();
    clash_ = Clash::none;
  }
  for (; this->size() > size; trail_.pop_back()) {
    const Fact& fact = trail_.back().fact;
    places_[cell_of(fact)] = none;
    toggle(fact, false);
  }
}

void Worksheet::toggle(const Fact& fact, bool making) {
  if (fact.kind == Fact::Kind::used) return;
  if (fact.holds) ticks_missing_ += making ? -1 : 1;
  toggle_in(line_of(fact), fact.is_cell() ? index_of(fact.object) : fact.object, fact.object, fact.holds,
            making);
  if (!fact.is_cell()) return;
  toggle_in({fact.object, category_of(fact.subject)}, index_of(fact.subject), fact.subject, fact.holds,
            making);
}

void Worksheet::toggle_in(Line line, int index, int target, bool is_tick, bool making) {
  const int number = line_number(line);
  if (!is_tick) {
    options_[number] ^= only_value(index);
  } else if (matches_[number] == (making ? none : target)) {
    // A second tick in a line leaves the first in place. Crossing out finds the clash.
    matches_[number] = making ? target : none;
  }
}

}  // namespace cluec
