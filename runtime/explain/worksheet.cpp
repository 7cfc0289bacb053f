#include "runtime/explain/worksheet.h"

namespace cluec {

Worksheet::Worksheet(const Puzzle& puzzle)
    : puzzle_(puzzle),
      rows_(puzzle.rows()),
      categories_(puzzle.category_count()),
      items_(puzzle.item_count()),
      options_(items_ * categories_, first_values(rows_)),
      matches_(options_.size() + puzzle.unknowns.size(), none),
      ticks_missing_(items_ * (categories_ - 1) / 2 + static_cast<int>(puzzle.unknowns.size())) {
  for (ItemId item = 0; item < items_; ++item) {
    category_of_.push_back(puzzle.category_of(item));
    options_[line_number({item, category_of(item)})] = only_value(index_of(item));
  }
  int cells = items_ * (items_ - 1) / 2;
  for (int unknown = 0; unknown < std::ssize(puzzle.unknowns); ++unknown) {
    const int length = is_wide(unknown) ? 0 : Line{unknown}.length(puzzle);
    options_.push_back(first_values(length));
    first_cell_.push_back(cells);
    cells += std::max(length, 1);
  }
  places_.assign(cells, none);
}

std::vector<Fact> Worksheet::open_cells() const {
  std::vector<Fact> cells;
  const auto collect = [&](Line line) {
    if (match(line) != none) return;
    for_each_value(options(line), [&](int index) { cells.push_back(line.fact(puzzle_, index, true)); });
  };
  for (int category = 0; category < categories_; ++category) {
    for (ItemId item = (category + 1) * rows_; item < items_; ++item) collect({item, category});
  }
  for (int unknown = 0; unknown < std::ssize(first_cell_); ++unknown) collect({unknown});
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
