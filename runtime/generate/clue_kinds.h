#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "compiler/puzzle.h"

namespace cluec {

/// What a category must be like for a kind of clue to speak of it. A line is an order that is no circle.
enum class OrderNeed : std::uint8_t { nothing, order, line, numbers, even_numbers };

/// What the statement of a clue is built from. Order goes by the puzzle's anchor.
struct TermMaker {
  const Puzzle& puzzle;
  std::span<const ItemId> items;
  int variant = 0;

  Term relation(Relation relation, int operands) const;
  Term is(int a, int b, bool holds = true) const;
  Term number_of(int slot) const;
};

/// A row of the table of clue kinds. ShapeMaker derives from `term` what the kernel needs.
struct ClueKind {
  std::string_view name;
  std::string_view slots;  // A letter each: 'p' is a position, 'i' any other item, and '?' either.
  std::string_view apart;  // Pairs of slots that would be trivial or odd in one category, as in "01 02".
  OrderNeed need;
  bool pins;  // False if a mirrored grid satisfies it as well.
  /// How many cells a grid with such clues alone can have before proving it minimal takes too long.
  int reach;
  int variants;
  Term (*term)(const TermMaker&);

  bool is_about_numbers() const { return need == OrderNeed::numbers || need == OrderNeed::even_numbers; }
};

std::span<const ClueKind> clue_kinds();

}  // namespace cluec
