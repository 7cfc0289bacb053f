#include "runtime/search/grid/propagator.h"

#include <algorithm>

namespace cluec {

GridPropagator::Scope::Scope(GridPropagator& grid)
    : grid_(grid),
      arc_count_(grid.arc_owners_.size()),
      choice_count_(grid.choices_.size()),
      denied_(grid.denied_) {
  const std::size_t items = grid.size_.items();
  const std::size_t start = grid.open_ - grid.levels_.data();
  if (grid.levels_.size() < start + 2 * items) grid.levels_.resize(2 * grid.levels_.size());
  grid.open_ = std::copy_n(&grid.levels_[start], items, &grid.levels_[start + items]) - items;
}

GridPropagator::Scope::~Scope() {
  grid_.open_ -= grid_.size_.items();
  grid_.denied_ = denied_;
  for (; grid_.arc_owners_.size() > arc_count_; grid_.arc_owners_.pop_back()) {
    grid_.arcs_[grid_.arc_owners_.back()].pop_back();
  }
  for (; grid_.choices_.size() > choice_count_; grid_.choices_.pop_back()) {
    for (const int item : grid_.choices_.back().clue.used_items()) grid_.watchers_[item].pop_back();
  }
}

GridPropagator::GridPropagator(GridSize size)
    : size_(size),
      levels_(size.items(), all_rows(size.rows)),
      open_(levels_.data()),
      category_bit_(size.items()),
      arcs_(size.items()),
      watchers_(size.items()),
      changed_items_(size.items() + 1),
      is_changed_(size.items()) {
  for (int row = 0; row < size.rows; ++row) open_[row] = only_row(row);
  for (int item = 0; item < size.items(); ++item) category_bit_[item] = std::uint64_t{1} << item / size.rows;
}

bool GridPropagator::is_solved() const {
  return std::none_of(open_ + size_.rows, open_ + size_.items(),
                      [](RowSet rows) { return has_several(rows); });
}

bool GridPropagator::entails(const GridClue& clue) const {
  return clue.is_met(
      [&](int from, const RowRelation& relation, int to) { return entails(from, relation, to); });
}

void GridPropagator::add(const GridClue& clue) {
  if (clue.shape->has_two_cases()) return add_choice(clue);
  for (const Link& link : clue.shape->first)
    add_link(clue.items[link.from], *link.relation, clue.items[link.to]);
}

void GridPropagator::deny(const GridClue& clue) {
  if (clue.shape->has_two_cases() || clue.shape->first.size() > 1) {
    denied_ = &clue;
    return;
  }
  const Link& link = clue.shape->first[0];
  add_link(clue.items[link.from], link.relation->negation(), clue.items[link.to]);
}

void GridPropagator::add_link(int from, const RowRelation& relation, int to) {
  narrow(to, relation.image(open_[from]));
  narrow(from, relation.inverse().image(open_[to]));
  if (entails(from, relation, to)) return;
  constexpr std::size_t usual_arcs = 8;
  for (const int item : {from, to}) arcs_[item].reserve(usual_arcs);
  arcs_[from].push_back({&relation, to});
  arcs_[to].push_back({&relation.inverse(), from});
  arc_owners_.push_back(from);
  arc_owners_.push_back(to);
}

void GridPropagator::add_choice(const GridClue& clue) {
  if (entails(clue)) return;
  const int choice = static_cast<int>(choices_.size());
  choices_.push_back({clue});
  for (const int item : clue.used_items()) watchers_[item].push_back(choice);
  queue_choice(choice);
}

void GridPropagator::queue_choice(int choice) {
  if (choices_[choice].queued) return;
  choices_[choice].queued = true;
  queued_choices_.push_back(choice);
}

// The cheapest work goes first.
bool GridPropagator::propagate() {
  culprit_count_ = 0;
  while (!failed_) {
    if (changed_count_ > 0) {
      follow_arcs(changed_items_[--changed_count_]);
    } else if (!queued_choices_.empty()) {
      const int choice = queued_choices_.back();
      queued_choices_.pop_back();
      revise_choice(choice);
    } else if (changed_categories_ != 0) {
      const int category = std::countr_zero(changed_categories_);
      changed_categories_ &= changed_categories_ - 1;
      revise_category(category);
    } else {
      if (denied_ != nullptr) revise_denied(denied_->shape->first);
      if (denied_ != nullptr && denied_->shape->has_two_cases()) revise_denied(denied_->shape->second);
      if (changed_count_ == 0 && !failed_) return true;
    }
  }
  clear_queues();
  return false;
}

void GridPropagator::follow_arcs(int item) {
  is_changed_[item] = 0;
  changed_categories_ |= category_bit_[item];
  const RowSet rows = open_[item];
  for (const Arc& arc : arcs_[item]) {
    narrow(arc.to, arc.relation->image(rows));
    if (failed_) return blame(std::array{item, arc.to});
  }
  for (const int choice : watchers_[item]) queue_choice(choice);
}

void GridPropagator::revise_choice(int choice) {
  choices_[choice].queued = false;
  const GridClue& clue = choices_[choice].clue;
  SlotRows rows;
  for (int slot = 0; slot < most_slots; ++slot) rows[slot] = open_[clue.items[slot]];
  if (rows == choices_[choice].last_result) return;
  rows = choices_[choice].last_result = clue.shape->supported(rows);
  for (int slot = 0; slot < clue.shape->slots; ++slot) narrow(clue.items[slot], rows[slot]);
  if (failed_) blame(clue.used_items());
}

// A placed item takes its row from the others, and a row with one taker goes to that item.
void GridPropagator::revise_category(int category) {
  const int begin = category * size_.rows;
  const int end = begin + size_.rows;
  RowSet taken = 0;
  RowSet taken_twice = 0;
  RowSet wanted = 0;
  RowSet wanted_twice = 0;
  for (int item = begin; item < end; ++item) {
    const RowSet rows = open_[item];
    const RowSet placed = rows & -RowSet{!has_several(rows)};
    taken_twice |= taken & placed;
    taken |= placed;
    wanted_twice |= wanted & rows;
    wanted |= rows;
  }
  failed_ = taken_twice != 0 || wanted != all_rows(size_.rows);
  const RowSet wanted_once = wanted & ~wanted_twice;
  if (!failed_ && taken == wanted_once) return;
  for (int item = begin; item < end; ++item) {
    const RowSet rows = open_[item];
    const RowSet own = rows & wanted_once;
    failed_ |= has_several(own);
    narrow(item, own | (~(taken & -RowSet{has_several(rows)}) & -RowSet{own == 0}));
  }
  if (!failed_) return;
  for (int item = begin; item < end; ++item) {
    if (!has_several(open_[item])) culprits_[culprit_count_++] = item;
  }
}

// Some link of each case must fail, so the last one in doubt does.
void GridPropagator::revise_denied(const std::vector<Link>& links) {
  const auto& items = denied_->items;
  const Link* in_doubt = nullptr;
  for (const Link& link : links) {
    if (entails(items[link.from], *link.relation, items[link.to])) continue;
    if (in_doubt != nullptr) return;
    in_doubt = &link;
  }
  const Link broken = !(in_doubt != nullptr ? *in_doubt : links[0]);
  narrow(items[broken.to], broken.relation->image(open_[items[broken.from]]));
  narrow(items[broken.from], broken.relation->inverse().image(open_[items[broken.to]]));
  if (failed_) blame(denied_->used_items());
}

void GridPropagator::blame(std::span<const int> items) {
  std::ranges::copy(items, culprits_.begin());
  culprit_count_ = items.size();
}

void GridPropagator::clear_queues() {
  while (changed_count_ > 0) is_changed_[changed_items_[--changed_count_]] = 0;
  for (const int choice : queued_choices_) choices_[choice].queued = false;
  queued_choices_.clear();
  changed_categories_ = 0;
  failed_ = false;
}

}  // namespace cluec
