#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "compiler/puzzle.h"
#include "grammar/table/table.h"
#include "runtime/support/context.h"

namespace cluec {

struct Card {
  std::vector<std::string> names;  // Several once look-alikes are merged.
  std::vector<int> yes;            // The questions to which it answers yes, in ascending order.
};

/// A guessing game: one card is hidden, and yes/no questions are asked about it.
struct Game {
  std::vector<std::string> questions;  // Such as "glasses" or "hair is red".
  std::vector<Card> cards;
  std::string name_column;  // For a table, the heading of the column that names the cards.

  int card_count() const { return static_cast<int>(cards.size()); }
};

/// A card for each row, named by the column with the heading `names`, or else by the first. A yes/no column
/// is one question, and any other gives one for each value.
Checked<Game> game_from_table(const Table& table, const std::string& names = "");

/// A card for each solution, and a question for each value of an unknown and each row of an item.
/// Throws CannotBeMet if there is no solution, and LimitExceeded if there are too many to hold.
Game game_from_puzzle(const PlayedPuzzle& puzzle, const Context& context);

/// Takes out every card of that name, and tells whether there was one. Look-alikes must not yet be merged.
bool remove_card(Game& game, const std::string& name);

/// Makes one card of those that no question tells apart.
void merge_look_alikes(Game& game);

}  // namespace cluec
