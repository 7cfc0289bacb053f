#pragma once

#include <optional>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/search/solution_count.h"
#include "runtime/support/context.h"

namespace cluec {

struct DialogueOptions {
  enum class Method { automatic, list, sat, diagram };

  Method method = Method::automatic;
  /// Keeps every lowered statement right for all candidates that reach it, so that it can be judged alone.
  /// Otherwise only the statements together are right, which takes far smaller tables.
  bool exact_statements = false;
  /// Fills in Announcement::remaining even where that takes a count of its own.
  bool count_remaining = false;
};

/// A statement made at or after the opening, other than `sees`.
struct Announcement {
  Turn turn;                               // In the original puzzle.
  std::optional<SolutionCount> remaining;  // How many candidates it leaves, if they were counted.
  std::size_t lowered_count = 0;  // How many statements of the lowered puzzle are made up to and with it.
};

struct PlayedDialogue {
  /// The same solutions, with each piece of knowledge replaced by a formula for where it holds. Its
  /// statements keep their lines and text; a repeated one may come several times.
  PlayedPuzzle puzzle;
  std::vector<Announcement> announcements;
  /// For each statement of the played puzzle, its turn in the original. Empty if that was no dialogue.
  std::vector<Turn> origins;
  /// The turn of the original puzzle after which no candidate is left.
  std::optional<Turn> ran_out;
};

/// Plays the announcements in order. A puzzle that is no dialogue comes back as it is. Throws CannotBeMet,
/// with the sizes, when no method can cope.
PlayedDialogue play_dialogue(Puzzle puzzle, const Context& context, const DialogueOptions& options = {});

}  // namespace cluec
