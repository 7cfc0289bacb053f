#pragma once

#include "compiler/puzzle.h"
#include "runtime/search/grid/clue.h"

namespace cluec {

/// Works out the shapes of statements, so that the kernel and the final proof go by what is written. A
/// statement is split into parts about two items each, and the compiler says what each part means.
class ShapeMaker {
 public:
  /// For grids whose rows are the items of `order`. The shapes point into `relations`.
  ShapeMaker(const Category& order, RowRelations& relations);

  /// A grid of that order, in which slot_items() stand for the slots.
  const Puzzle& sample() const { return sample_; }
  std::span<const ItemId> slot_items() const { return slot_items_; }

  /// The direction and order of the links steer the drawing of clues, so they are part of what a seed gives.
  ClueShape shape_of(const Term& statement);

 private:
  ClueShape cases_of(const Term& statement);
  ClueShape cases_of_relation(const Term& statement);
  Link link(const Term& part);
  Link link(int from, Relation relation, int to);
  void list_slots(const Term& term, std::vector<int>& slots) const;

  Puzzle sample_;
  std::array<ItemId, most_slots> slot_items_{};
  RowRelations& relations_;
};

}  // namespace cluec
