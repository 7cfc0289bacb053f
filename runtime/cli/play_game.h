#pragma once

#include "runtime/cli/session.h"
#include "runtime/strategy/game.h"
#include "runtime/strategy/question_tree.h"

namespace cluec {

/// Asks the tree's questions, reads the replies from standard input, and names the card. Throws CannotBeMet
/// if the input ends first.
void play_game(const Game& game, const QuestionTree& tree, Session& session);

}  // namespace cluec
