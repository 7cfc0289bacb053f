// One clue against the grid; the last open cell of a line; transfer across a known match.
#include <algorithm>
#include <utility>

#include "runtime/explain/reasoner.h"
#include "runtime/explain/short_lists.h"

namespace cluec {

void Reasoner::apply_easy_rules(const Clues& clues) {
  constexpr int rounds_between_clock_reads = 4096;
  for (int round = 1; !sheet_.has_clash(); ++round) {
    if (round % rounds_between_clock_reads == 0) context_.check_time();
    if (favours_short_proofs_ && make_plainest_marks(clues)) continue;
    if (!follow_next_mark(everywhere_) && !transfer_next_mark(everywhere_) && !read_next_table(clues)) return;
  }
}

/// Cells against the anchor category come before the others, and a tick that a clue gives before the crosses
/// that could lead to it.
bool Reasoner::make_plainest_marks(const Clues& clues) {
  is_on_anchor_ = true;
  const bool has_looked = follow_next_mark(on_anchor_) || read_table_for_tick(clues) ||
                          transfer_next_mark(on_anchor_) || read_next_table(clues);
  is_on_anchor_ = false;
  return has_looked;
}

bool Reasoner::follow_next_mark(Progress& progress) {
  const auto is_plain_cross = [](const Fact& fact) { return !fact.holds && fact.kind != Fact::Kind::used; };
  while (progress.ticks < sheet_.size() && is_plain_cross(sheet_[progress.ticks].fact)) ++progress.ticks;
  if (progress.ticks < sheet_.size()) {
    follow_tick(progress.ticks++);
    return true;
  }
  if (progress.crosses == sheet_.size()) return false;
  const Fact fact = sheet_[progress.crosses++].fact;
  if (is_plain_cross(fact)) find_last_options(fact);
  return true;
}

bool Reasoner::transfer_next_mark(Progress& progress) {
  if (progress.transfers == sheet_.size()) return false;
  const Fact fact = sheet_[progress.transfers++].fact;
  if (fact.is_cell()) transfer(fact);
  return true;
}

bool Reasoner::read_next_table(const Clues& clues) {
  wake_watchers(clues);
  if (waiting_.empty()) return false;
  const int number = waiting_.front();
  waiting_.pop_front();
  tables_[number].waiting = false;
  read_table(number);
  return true;
}

/// Looks ahead among the waiting tables for one that gives a tick or cannot hold.
bool Reasoner::read_table_for_tick(const Clues& clues) {
  wake_watchers(clues);
  return std::ranges::any_of(waiting_, [&](int number) {
    if (std::exchange(tables_[number].has_no_tick, true) || table(number).bounds) return false;
    return !narrow_table(number) || mark_forced_cells(number, true);
  });
}

void Reasoner::wake_watchers(const Clues& clues) {
  for (; next_to_wake_ < sheet_.size(); ++next_to_wake_) {
    for (const int number : watchers_of(sheet_[next_to_wake_].fact)) {
      const int owner = tables_[number].clue;
      if (!clues || owner == no_clue || is_listed_in(*clues, owner)) wake(number);
    }
  }
}

/// The range of categories against which this pass marks an item.
std::pair<int, int> Reasoner::categories_against(ItemId item) const {
  const int anchor = sheet_.puzzle().anchor();
  if (is_on_anchor_ && sheet_.category_of(item) != anchor) return {anchor, anchor + 1};
  return {0, sheet_.categories()};
}

void Reasoner::follow_tick(int place) {
  const Fact tick = sheet_[place].fact;
  if (tick.kind == Fact::Kind::used) return follow_use(place);
  cross_out(sheet_.line_of(tick), place);
  if (tick.is_value()) return cross_out_among_peers(place);
  cross_out({tick.object, sheet_.category_of(tick.subject)}, place);
  for (const ItemId item : {tick.subject, tick.object}) {
    if (!sheet_.is_used(item)) sheet_.add(Fact::used(item, true), {Rule::cross_out, place});
  }
  link_matches(tick.subject, tick.object);
  link_matches(tick.object, tick.subject);
}

/// Crosses out a line, but for the cell of the mark at that place, if it is there.
void Reasoner::cross_out(Line line, int place) {
  const Fact mark = sheet_[place].fact;
  const bool is_of_values = line.category == Line::of_unknown;
  const int spared = mark.is_cell() ? mark.other_than(line.subject)
                     : is_of_values ? mark.object
                                    : Worksheet::none;
  for_each_value(sheet_.options(line), [&](int index) {
    const Fact cross = is_of_values ? Fact::value(line.subject, index, false)
                                    : Fact::cell(line.subject, sheet_.item_at(line.category, index), false);
    if (cross.object != spared) sheet_.add(cross, {Rule::cross_out, place});
  });
}

void Reasoner::link_matches(ItemId item, ItemId partner) {
  for (auto [category, end] = categories_against(partner); category < end; ++category) {
    const ItemId third = sheet_.match({item, category});
    if (third == Worksheet::none || category == sheet_.category_of(partner)) continue;
    sheet_.add(Fact::cell(partner, third, true), {Rule::transfer, item});
  }
}

void Reasoner::find_last_options(const Fact& cross) {
  find_last_option(sheet_.line_of(cross));
  if (cross.is_value()) return find_only_places(cross);
  find_last_option({cross.object, sheet_.category_of(cross.subject)});
}

void Reasoner::find_last_option(Line line) {
  const ValueMask options = sheet_.options(line);
  if (sheet_.match(line) != Worksheet::none || has_several(options)) return;
  if (line.category != Line::of_unknown) {
    const auto [first, end] = categories_against(line.subject);
    if (line.category < first || line.category >= end) return;
    if (!sheet_.is_used(line.subject)) {
      if (options == 0) sheet_.add(Fact::used(line.subject, false), {Rule::last_option, line.category});
      return;
    }
  }
  // With no cell left, a tick in any of them is the clash.
  const int index = options == 0 ? 0 : lowest_value(options);
  sheet_.add(line.fact(sheet_.puzzle(), index, true), {Rule::last_option});
}

void Reasoner::transfer(const Fact& fact) {
  if (fact.holds) {
    transfer_crosses(fact.subject, fact.object);
    transfer_crosses(fact.object, fact.subject);
  } else {
    transfer_cross(fact.subject, fact.object);
    transfer_cross(fact.object, fact.subject);
  }
}

void Reasoner::transfer_crosses(ItemId from, ItemId to) {
  for (auto [category, end] = categories_against(to); category < end; ++category) {
    if (category == sheet_.category_of(from) || category == sheet_.category_of(to)) continue;
    const ItemId first = sheet_.item_at(category, 0);
    for_each_value(sheet_.options({to, category}) & ~sheet_.options({from, category}), [&](int index) {
      sheet_.add(Fact::cell(to, first + index, false), {Rule::transfer, from});
    });
  }
}

void Reasoner::transfer_cross(ItemId from, ItemId crossed) {
  for (auto [category, end] = categories_against(crossed); category < end; ++category) {
    const ItemId to = sheet_.match({from, category});
    if (to == Worksheet::none || category == sheet_.category_of(crossed)) continue;
    sheet_.add(Fact::cell(to, crossed, false), {Rule::transfer, from});
  }
}

/// Finds the ways that the sheet leaves. If there are none, that is the clash, and it returns false.
bool Reasoner::narrow_table(int number) {
  const PreparedTable& prepared = tables_[number];
  live_ = prepared.table.ways;
  for (std::size_t cell = 0; cell < prepared.cells.size(); ++cell) {
    const int place = sheet_.place(prepared.cells[cell]);
    if (place != Worksheet::none) prepared.table.narrow(live_, cell, sheet_[place].fact.holds);
  }
  if (!is_empty(live_)) return true;
  sheet_.fail({Rule::clue, number, {sheet_.size()}});
  return false;
}

void Reasoner::read_table(int number) {
  if (table(number).bounds) return read_bounds(number);
  // A tick brings crosses of its own, and wakes the table for any others.
  if (narrow_table(number) && !mark_forced_cells(number, true)) mark_forced_cells(number, false);
}

void Reasoner::read_bounds(int number) {
  const ClueBounds& bounds = *table(number).bounds;
  const Cause cause{Rule::clue, number, {sheet_.size()}};
  if (!bounds.can_hold(sheet_)) return sheet_.fail(cause);
  for (const Fact& mark : bounds.forced_marks(sheet_)) sheet_.add(mark, cause);
}

bool Reasoner::mark_forced_cells(int number, bool ticks) {
  const PreparedTable& prepared = tables_[number];
  const int size = sheet_.size();
  for (std::size_t cell = 0; cell < prepared.cells.size(); ++cell) {
    if (sheet_.place(prepared.cells[cell]) != Worksheet::none || prepared.table.allows(live_, cell, !ticks))
      continue;
    const Fact& tick = prepared.table.cells[cell];
    sheet_.add(ticks ? tick : tick.negated(), {Rule::clue, number, {size}});
  }
  return sheet_.size() > size;
}

}  // namespace cluec
