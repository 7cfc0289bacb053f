#pragma once

#include <optional>
#include <vector>

#include "runtime/generate/added_clues.h"
#include "runtime/generate/clue_deck.h"

namespace cluec {

/// Deals random statements of many kinds that are true of a solution to a writer's puzzle.
class StatementDealer {
 public:
  /// The puzzle, the solution and `random` must outlive the dealer. `clues` is as in GridOptions, and binds
  /// only the statements about the grid.
  StatementDealer(const Puzzle& puzzle, const Solution& solution, std::string_view clues, Random& random);

  /// Adds statements until they are enough. Throws CannotBeMet if the kinds of clue cannot do that.
  void deal_enough(AddedClues& added, const Context& context);

 private:
  void deal_whole_grid(AddedClues& added, const Context& context);
  void deal_round(AddedClues& added, bool may_tell);
  std::optional<Term> about_item(ItemId item);
  Term term_of(GridClue clue) const;

  const Puzzle& puzzle_;
  const Solution& solution_;
  Random& random_;
  std::optional<ClueDeck> deck_;
  // The kernel wants a full grid with the anchor first. So it gets only the items that are in some row.
  std::optional<FilledGrid> grid_;
  std::vector<ItemId> items_;  // For each item of grid_, the puzzle's.
};

}  // namespace cluec
