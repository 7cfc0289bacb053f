#pragma once

#include <optional>
#include <vector>

#include "runtime/generate/clue_deck.h"
#include "runtime/support/context.h"

namespace cluec {

/// Deals random statements of many kinds that are true of a solution to a writer's puzzle.
class StatementDealer {
 public:
  /// The puzzle and the solution must outlive the dealer. `clues` is as in GridOptions.
  StatementDealer(const Puzzle& puzzle, const Solution& solution, std::string_view clues);

  /// Statements that would pin the grid down even without the puzzle's own; none if the kinds cannot.
  std::vector<Term> about_whole_grid(Random& random, const Context& context) const;
  /// A statement that names the variable, if one turns up. The kinds asked for bind only those about the
  /// grid.
  std::optional<Term> about(int variable, Random& random) const;

 private:
  std::optional<Term> about_item(ItemId item, Random& random) const;
  Term about_unknown(int unknown, Random& random) const;
  Term about_flags(int flag, int other, Random& random) const;
  Term about_numbers(int unknown, int other, Random& random) const;
  Term about_one_value(int unknown, Random& random) const;
  Term term_of(GridClue clue) const;
  Value value_of(int unknown) const;
  /// The kernel wants the anchor first, so that category and the first change places. It is its own inverse.
  int exchanged(int item) const;

  const Puzzle& puzzle_;
  const Solution& solution_;
  std::optional<ClueDeck> deck_;
  std::optional<FilledGrid> grid_;
};

}  // namespace cluec
