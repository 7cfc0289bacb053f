#include "runtime/play/playable.h"

#include <algorithm>
#include <utility>

namespace cluec {

Playable make_playable(Puzzle puzzle, SolveResult solved, const Context& context, Playable::Depth depth) {
  Playable game{std::move(puzzle), std::move(solved)};
  if (depth == Playable::Depth::solved) return game;
  game.explanation = explain(game.puzzle, context, {.whole = game.solved.status == Status::unique});
  if (depth == Playable::Depth::explained) return game;
  game.board = choose_board(game.puzzle, game.solved, context);
  game.hints = hints_for(game.puzzle, game.board, game.explanation, context);
  return game;
}

const AnswerProof* proof_of(const Playable& game, int ask) {
  const auto proof = std::ranges::find(game.explanation.proofs, ask, &AnswerProof::ask);
  return proof == game.explanation.proofs.end() ? nullptr : &*proof;
}

}  // namespace cluec
