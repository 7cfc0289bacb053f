#pragma once

#include <string>
#include <vector>

#include "runtime/app/document.h"
#include "runtime/strategy/strategy.h"

namespace cluec::app {

struct GameOptions {
  std::string names;                 // The heading of a table's column of names; by default, the first.
  std::vector<std::string> without;  // The cards to leave out.
};

/// A card for each solution.
Result<Game> puzzle_game(const Document& document, const GameOptions& options, const Host& host);

/// A card for each row.
Result<Game> table_game(const Input& table, const GameOptions& options, const Host& host);

/// The goal is "greedy", "mean" or "worst". When time runs out, the result is the best tree found by then.
Result<Strategy> strategy(const Game& game, const std::string& goal, const Host& host);

}  // namespace cluec::app
