#include "runtime/play/playable.h"

#include <utility>

namespace cluec {

Playable make_playable(Puzzle puzzle, SolveResult solved, const Context& context) {
  Playable game{std::move(puzzle), std::move(solved)};
  game.explanation = explain(game.puzzle, context);
  game.board = choose_board(game.puzzle, game.solved, context);
  game.hints = hints_for(game.puzzle, game.board, game.explanation, context);
  return game;
}

}  // namespace cluec
