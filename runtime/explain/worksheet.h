#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "compiler/puzzle.h"
#include "compiler/value_mask.h"
#include "runtime/explain/fact.h"
#include "runtime/explain/step.h"

namespace cluec {

/// Why a mark was made: just enough to work out its premises later, which few marks ever need.
struct Cause {
  static constexpr int none = -1;

  Rule rule = Rule::clue;
  /// clue, either_way: the table. cross_out, all_different: the place on the trail of the mark that does it.
  /// transfer: the item across the match. subset: its size. no_common_option, and last_option where it
  /// leaves an item out: the category. A rule that is
  /// built whole: the finished step, or none for a fact that is simply taken.
  int source = none;
  /// clue: how long the trail was when it was read. subset: its members. either_way: the table's choice.
  /// all_different, only_place, crowded: the set of peers.
  std::array<int, 3> details{};
};

struct Mark {
  Fact fact;
  Cause cause;
};

/// Whether a puzzle is a full grid and nothing else. Its levels are promised to stay as they are.
bool is_plain_grid(const Puzzle& puzzle);

/// The pairwise grid that people draw, a line for each unknown, a cell for the use of each item of a pool,
/// and the trail of marks made on them.
class Worksheet {
 public:
  static constexpr int none = -1;

  explicit Worksheet(const Puzzle& puzzle);

  const Puzzle& puzzle() const { return puzzle_; }
  int categories() const { return categories_; }
  int category_of(ItemId item) const { return items_[item].category; }
  int index_of(ItemId item) const { return items_[item].index; }
  ItemId item_at(int category, int index) const { return first_item_[category] + index; }
  int size_of(int category) const { return first_item_[category + 1] - first_item_[category]; }
  bool has_pool() const { return has_pool_; }
  /// Whether an item is known to be in some row.
  bool is_used(ItemId item) const {
    return !has_pool_ || !puzzle_.may_be_left_out(item) || is_ticked(Fact::used(item, true));
  }

  /// Numbers the lines from 0. An item's line in its own category holds just the item.
  int line_number(Line line) const {
    return line.category == Line::of_unknown ? item_count_ * categories_ + line.subject
                                             : line.subject * categories_ + line.category;
  }
  int line_count() const { return static_cast<int>(options_.size()); }
  /// The line of the fact's subject. For the use of an item, that is the one in its own category.
  Line line_of(const Fact& fact) const {
    if (fact.is_value()) return {fact.subject};
    return {fact.subject, category_of(fact.is_cell() ? fact.object : fact.subject)};
  }
  /// The cells that are not crossed. An unknown with too many values has none.
  ValueMask options(Line line) const { return options_[line_number(line)]; }
  /// The item or value that is ticked, or none.
  int match(Line line) const { return matches_[line_number(line)]; }
  bool can_match(ItemId a, ItemId b) const { return has_value(options({a, category_of(b)}), index_of(b)); }

  /// Numbers the cells from 0. All values of an unknown that has too many share one.
  int cell_of(const Fact& fact) const {
    if (fact.is_value()) return first_cell_[fact.subject] + (is_wide(fact.subject) ? 0 : fact.object);
    if (!fact.is_cell()) return first_cell_.back() + fact.subject;
    const auto [low, high] = std::minmax(fact.subject, fact.object);
    return high * (high - 1) / 2 + low;
  }
  bool is_wide(int unknown) const { return puzzle_.unknowns[unknown].values->size() > Line::max_length; }
  /// Where on the trail a cell was marked, or none.
  int place(int cell) const { return places_[cell]; }
  int place(const Fact& fact) const { return place(cell_of(fact)); }
  bool is_open(const Fact& fact) const { return place(fact) == none; }
  bool is_ticked(const Fact& cell) const { return !is_open(cell) && trail_[place(cell)].fact.holds; }
  /// Every cell that has no mark, as a tick.
  std::vector<Fact> open_cells() const;

  /// Makes a mark, unless it is there. If its opposite is, this is the clash, and marking stops.
  void add(const Fact& fact, const Cause& cause) {
    const int earlier = place(fact);
    if (earlier == none || trail_[earlier].fact.holds != fact.holds) append({fact, cause}, earlier);
  }
  /// Records that a clue, or a set of different unknowns, cannot hold.
  void fail(const Cause& cause);
  bool has_clash() const { return clash_ != Clash::none; }
  /// Whether the clash is a mark against its opposite. Either way it is last on the trail.
  bool clash_has_fact() const { return clash_ == Clash::fact; }
  bool is_complete() const { return ticks_missing_ == 0 && !has_clash(); }

  int size() const { return static_cast<int>(trail_.size()); }
  const Mark& operator[](int place) const { return trail_[place]; }
  void undo_to(int size);

 private:
  enum class Clash : std::uint8_t { none, fact, clue };

  void append(const Mark& mark, int earlier);
  void toggle(const Fact& fact, bool making);
  void toggle_in(Line line, int index, int target, bool is_tick, bool making);

  const Puzzle& puzzle_;
  std::span<const Item> items_;
  int categories_;
  int item_count_;
  bool has_pool_ = false;
  std::vector<ItemId> first_item_;  // For each category, and then the end of the last.
  std::vector<int> first_cell_;     // For each unknown, and then for the use of items.
  std::vector<ValueMask> options_;
  std::vector<int> matches_;
  std::vector<int> places_;
  std::vector<Mark> trail_;
  int ticks_missing_;
  Clash clash_ = Clash::none;
};

}  // namespace cluec
