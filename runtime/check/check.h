#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/solve/counting.h"
#include "runtime/solve/solve.h"
#include "runtime/support/context.h"

// Statements are named by their index in Puzzle::statements, in ascending order.
namespace cluec {

/// An `expect` that some solution breaks.
struct UnmetExpectation {
  int expectation = 0;       // In Puzzle::expectations.
  bool ruled_out = false;    // No solution has it.
  std::vector<int> because;  // If so, statements that rule it out, none of which can be left out.
};

/// The clues that a puzzle with one solution can do without.
struct SpareClues {
  std::vector<int> redundant;  // Each can be dropped alone.
  std::vector<int> removable;  // These can be dropped together, after which none is redundant.
  /// Without one of these, the puzzle takes too long to solve, or the dialogue is too large to play.
  std::vector<int> unjudged;
  bool more_may_be_removable = false;  // For the same reason, `removable` may leave some that are redundant.
};

/// Why a puzzle has no solution.
struct Conflict {
  /// They cannot all hold, and without any one the rest can. In a dialogue, the statement of `ran_out`.
  std::vector<int> statements;
  std::optional<Shortage> shortage;  // If they fail because too much must fit in too little room.
  std::optional<Turn> ran_out;       // In a dialogue, the turn at which no candidate is left.
  /// Each `expect` that goes against statements which can otherwise hold. One of those is likely at fault.
  std::vector<UnmetExpectation> against_expectations;
};

/// What all solutions agree on.
struct CommonGround {
  std::vector<std::optional<int>> values;   // For each variable.
  std::vector<std::vector<ItemId>> linked;  // Items that always share a row, though which row is open.
};

/// How all solutions may be one arrangement: turned round the circle, mirrored, or both.
enum class Symmetry { none, rotation, reflection, both };

/// How far a puzzle with several solutions is from having one.
struct Ambiguity {
  static constexpr std::size_t most_counted = 1000;

  std::size_t count = 0;  // Anything above most_counted stands for "more than that".
  CommonGround fixed;
  Symmetry symmetry = Symmetry::none;
  std::vector<std::string> suggestions;  // Statements that, appended, leave one solution.
  bool leads_to_expected = false;        // There is an `expect`, and that solution meets them all.
};

/// Another reading of a clue, which mends the puzzle.
struct Slip {
  enum class Kind {
    directly,      // "Somewhere left of" is read as "just left of".
    somewhere,     // The reverse.
    reversed,      // "Above" is read as "below", and "below" as "above".
    all_reversed,  // The same, in all the slips of this kind together.
  };

  Kind kind = Kind::directly;
  int statement = 0;
  std::string mended;              // The statement as it would then read.
  Status status = Status::unique;  // What the puzzle would then have.
};

/// Of `spare`, `conflict` and `ambiguity`, only the one that goes with the status is filled in.
struct CheckResult {
  SolveResult solved;
  SpareClues spare;
  Conflict conflict;
  Ambiguity ambiguity;
  std::vector<Slip> slips;
  std::vector<UnmetExpectation> unmet;

  /// Exactly one solution, in which every `expect` holds.
  bool passed() const { return solved.status == Status::unique && unmet.empty(); }
};

/// The puzzle writer's report, on any puzzle, dialogue or not.
CheckResult check_puzzle(const Puzzle& puzzle, const Context& context);

}  // namespace cluec
