// One clue against the grid; the last open cell of a line; transfer across a known match.
#include "runtime/explain/reasoner.h"

namespace cluec {

void Reasoner::apply_easy_rules(int clue) {
  constexpr int rounds_between_clock_reads = 4096;
  for (int round = 1; !sheet_.has_clash(); ++round) {
    if (round % rounds_between_clock_reads == 0) context_.check_time();
    is_on_anchor_ = favours_anchor_;
    const bool has_followed = follow_next_mark(favours_anchor_ ? on_anchor_ : everywhere_);
    is_on_anchor_ = false;
    if (has_followed) continue;
    wake_watchers(clue);
    if (!waiting_.empty()) {
      const int number = waiting_.front();
      waiting_.pop_front();
      tables_[number].waiting = false;
      read_table(number);
    } else if (!follow_next_mark(everywhere_)) {
      return;
    }
  }
}

bool Reasoner::follow_next_mark(Progress& progress) {
  while (progress.ticks < sheet_.size() && !sheet_[progress.ticks].fact.holds) ++progress.ticks;
  if (progress.ticks < sheet_.size()) {
    follow_tick(progress.ticks++);
  } else if (progress.crosses < sheet_.size()) {
    const Fact fact = sheet_[progress.crosses++].fact;
    if (!fact.holds) find_last_options(fact);
  } else if (progress.transfers < sheet_.size()) {
    const Fact fact = sheet_[progress.transfers++].fact;
    if (fact.is_cell()) transfer(fact);
  } else {
    return false;
  }
  return true;
}

void Reasoner::wake_watchers(int clue) {
  for (; next_to_wake_ < sheet_.size(); ++next_to_wake_) {
    for (const int number : watchers_of(sheet_[next_to_wake_].fact)) {
      const int owner = tables_[number].clue;
      if (clue == every_clue || owner == clue || owner == no_clue) wake(number);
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
  cross_out(sheet_.line_of(tick), place);
  if (!tick.is_cell()) return;
  cross_out({tick.object, sheet_.category_of(tick.subject)}, place);
  link_matches(tick.subject, tick.object);
  link_matches(tick.object, tick.subject);
}

void Reasoner::cross_out(Line line, int place) {
  const Fact tick = sheet_[place].fact;
  const int target = tick.is_cell() ? tick.other_than(line.subject) : tick.object;
  const int first = tick.is_cell() ? line.category * sheet_.rows() : 0;
  for_each_value(sheet_.options(line), [&](int index) {
    if (first + index == target) return;
    sheet_.add({tick.kind, false, line.subject, first + index}, {Rule::cross_out, place});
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
  if (cross.is_cell()) find_last_option({cross.object, sheet_.category_of(cross.subject)});
}

void Reasoner::find_last_option(Line line) {
  const ValueMask options = sheet_.options(line);
  if (sheet_.match(line) != Worksheet::none || has_several(options)) return;
  if (line.category != Line::of_unknown) {
    const auto [first, end] = categories_against(line.subject);
    if (line.category < first || line.category >= end) return;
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
    const ItemId first = category * sheet_.rows();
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

void Reasoner::read_table(int number) {
  const PreparedTable& prepared = tables_[number];
  live_ = prepared.table.ways;
  for (std::size_t cell = 0; cell < prepared.cells.size(); ++cell) {
    const int place = sheet_.place(prepared.cells[cell]);
    if (place != Worksheet::none) prepared.table.narrow(live_, cell, sheet_[place].fact.holds);
  }
  if (is_empty(live_)) return sheet_.fail({Rule::clue, number, {sheet_.size()}});
  // A tick brings crosses of its own, and wakes the table for any others.
  if (!mark_forced_cells(number, true)) mark_forced_cells(number, false);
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
