#pragma once

#include <string>

#include "runtime/play/playable.h"

namespace cluec {

/// The name under which a player's progress is saved. It changes with the board, the logic or the solution,
/// so that marks never land on another puzzle. It ignores the title, wording, comments and spacing.
std::string saved_game_id(const Playable& game);

}  // namespace cluec
