#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/explain/clue_bounds.h"
#include "runtime/explain/fact.h"
#include "runtime/support/context.h"

namespace cluec {

/// Some of the ways of a table, a bit for each.
using WaySet = std::vector<std::uint64_t>;

/// The ways in which a clue can be met, and the cells that each of them ticks. A mark on the sheet rules
/// some ways out, and whatever all the others agree on follows.
struct ClueTable {
  /// Every way matches the item with one of the alternatives, which are not all of one category.
  struct Choice {
    ItemId item = 0;
    std::vector<ItemId> alternatives;
  };

  WaySet ways;
  std::vector<Fact> cells;            // As ticks.
  std::vector<std::uint64_t> ticked;  // For each cell, the ways that tick it. The others cross it.
  std::vector<Choice> choices;
  /// Set in place of the ways if they are too many. Only `cells` is then filled in.
  std::optional<ClueBounds> bounds;

  std::span<const std::uint64_t> ticked_by(std::size_t cell) const {
    return {&ticked[cell * ways.size()], ways.size()};
  }
  /// Takes out the ways that disagree with a mark in a cell.
  void narrow(WaySet& live, std::size_t cell, bool is_tick) const {
    const std::uint64_t flip = is_tick ? 0 : ~std::uint64_t{0};
    for (std::size_t word = 0; word < live.size(); ++word) live[word] &= ticked_by(cell)[word] ^ flip;
  }
  /// Whether any of the ways makes that mark.
  bool allows(const WaySet& live, std::size_t cell, bool is_tick) const {
    const std::uint64_t flip = is_tick ? 0 : ~std::uint64_t{0};
    for (std::size_t word = 0; word < live.size(); ++word) {
      if ((live[word] & (ticked_by(cell)[word] ^ flip)) != 0) return true;
    }
    return false;
  }
};

bool is_empty(const WaySet& ways);

/// One table for the formula, or else one for each of its parts that can be read.
std::vector<ClueTable> clue_tables(const Puzzle& puzzle, NodeId formula, const Context& context);

}  // namespace cluec
