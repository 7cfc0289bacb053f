#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "compiler/puzzle.h"
#include "runtime/search/grid/clue.h"

namespace cluec {

/// What a category must be like for a kind of clue to speak of it. Each asks more than the one before.
enum class OrderNeed : std::uint8_t { nothing, order, line, numbers, even_numbers };

/// The relations between rows from which shapes are built.
struct LinkMaker {
  RowRelations& relations;
  bool is_circle = false;
  int variant = 0;

  int steps_between(int first_row, int second_row) const;
  Link same(int a, int b) const { return offset(a, 0, b); }
  Link offset(int a, int steps, int b) const;
  Link distance(int a, int steps, int b) const;
  Link before(int a, int b) const;
  Link at_an_end(int a) const;
};

/// What the statement of a clue is built from. Order goes by the puzzle's anchor.
struct TermMaker {
  const Puzzle& puzzle;
  std::span<const ItemId> items;
  int variant = 0;

  Term relation(Relation relation) const;
  Term is(int a, int b, bool holds = true) const;
  Term number_of(int slot) const;
};

/// A row of the table of clue kinds. A test holds each `shape` against its `term`.
struct ClueKind {
  std::string_view name;
  std::string_view slots;  // A letter each: 'p' is a position, 'i' any other item, and '?' either.
  std::string_view apart;  // Pairs of slots that would be trivial or odd in one category, as in "01 02".
  OrderNeed need;
  bool pins;  // False if a mirrored grid satisfies it as well.
  /// How many cells a grid with such clues alone can have before proving it minimal takes too long.
  int reach;
  int variants;
  ClueShape (*shape)(const LinkMaker&);
  Term (*term)(const TermMaker&);
};

std::span<const ClueKind> clue_kinds();

}  // namespace cluec
