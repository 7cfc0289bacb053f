#pragma once

#include <array>
#include <span>
#include <vector>

#include "runtime/search/grid/relation.h"

namespace cluec {

/// Item i of category c is c * rows + i. Category 0 is the anchor: its item i is in row i.
struct GridSize {
  int rows = 0;
  int categories = 0;  // With the anchor.

  int items() const { return rows * categories; }
};

/// A relation between two of a clue's items, which are named by their slots.
struct Link {
  int from = 0;
  const RowRelation* relation = nullptr;
  int to = 0;

  Link operator!() const { return {from, &relation->negation(), to}; }
};

inline constexpr int most_slots = 4;

using SlotRows = std::array<RowSet, most_slots>;

/// What is left of the slots' rows if all the links hold; nothing at all if they plainly cannot.
inline SlotRows rows_under(const std::vector<Link>& links, SlotRows rows) {
  for (const Link& link : links) rows[link.to] &= link.relation->image(rows[link.from]);
  bool possible = !links.empty();
  for (std::size_t left = links.size(); left > 0; --left) {
    const Link& link = links[left - 1];
    rows[link.from] &= link.relation->inverse().image(rows[link.to]);
    possible &= rows[link.from] != 0;
  }
  for (RowSet& each : rows) each &= -RowSet{possible};
  return rows;
}

/// What a clue means: all links of `first` hold, or else all of `second`, if there are any. With two cases,
/// the links of each must form chains, in order, so that one pass each way leaves nothing to do.
struct ClueShape {
  std::vector<Link> first;
  std::vector<Link> second;
  std::vector<Link> either_way;  // If there are any, they say the same as the two cases, in fewer clauses.
  int slots = 0;
  int tag = 0;  // For the use of whoever made the shape.

  bool has_two_cases() const { return !second.empty(); }

  /// The rows that either case leaves to each slot.
  SlotRows supported(const SlotRows& rows) const {
    SlotRows left = rows_under(first, rows);
    const SlotRows other = rows_under(second, rows);
    for (int slot = 0; slot < most_slots; ++slot) left[slot] |= other[slot];
    return left;
  }
};

/// A shape filled with distinct items. Unused slots hold item 0.
struct GridClue {
  const ClueShape* shape = nullptr;
  std::array<int, most_slots> items{};

  std::span<const int> used_items() const { return {items.data(), static_cast<std::size_t>(shape->slots)}; }

  /// Whether it says just that its first two items share a row.
  bool is_equality() const {
    return shape->slots == 2 && !shape->has_two_cases() && shape->first[0].relation->is_equality();
  }

  /// Whether the clue is met, given a test of one link between two items.
  template <class Test>
  bool is_met(Test test) const {
    const auto all_met = [&](const std::vector<Link>& links) {
      for (const Link& link : links) {
        if (!test(items[link.from], *link.relation, items[link.to])) return false;
      }
      return true;
    };
    return all_met(shape->first) || (shape->has_two_cases() && all_met(shape->second));
  }

  /// Whether it holds when each item is in the given row.
  bool holds(std::span<const int> rows) const {
    return is_met(
        [&](int a, const RowRelation& relation, int b) { return relation.holds(rows[a], rows[b]); });
  }
};

}  // namespace cluec
