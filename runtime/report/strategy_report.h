#pragma once

#include <string>

#include "runtime/strategy/strategy.h"

namespace cluec {

/// The tree, then how it compares with the greedy one and with the information bound.
std::string strategy_text(const Game& game, const Strategy& strategy);
/// One line of JSON.
std::string strategy_json(const Game& game, const Strategy& strategy);
/// The tree in Graphviz's language.
std::string strategy_dot(const Game& game, const Strategy& strategy);

// These are safe for a terminal.

/// With its question mark.
std::string question_label(const Game& game, int question);
/// Its names, such as "Ann or Bob". A long list is cut short.
std::string card_label(const Card& card);

}  // namespace cluec
