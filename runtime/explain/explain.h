#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/explain/difficulty.h"
#include "runtime/explain/step.h"
#include "runtime/solve/solve.h"
#include "runtime/support/context.h"

// Statements are named by their index in Puzzle::statements.
namespace cluec {

/// Assumed statements that cannot hold, together, in a puzzle that has a solution without them.
struct Mistake {
  std::vector<int> assumptions;
  std::vector<int> clues;  // They rule it out, and none can be left out. In a dialogue, the line that does.
};

/// An item whose row, or an unknown whose value, the solutions do not agree on.
struct OpenChoice {
  VariableId variable = 0;
  std::vector<int> values;  // Those that some solution has. Empty if there are too many to follow.
};

/// Whether a question is about the solution alone, without `could`, `must` and their kin or a condition.
inline bool is_plain_ask(const Ask& ask) {
  return ask.mode == Ask::Mode::value && !ask.condition;
}

/// Why a `must` holds, why a `could` does not, why nothing beats a `least` or a `greatest`, or what a
/// condition leads to. The other answers to such questions have an example in place of a proof.
struct AnswerProof {
  int ask = 0;
  /// The puzzle, with what is supposed appended as assumed statements: the question's condition, and then the
  /// opposite of its answer. The steps belong to this puzzle.
  std::shared_ptr<const Puzzle> supposing;
  std::size_t supposed_count = 0;
  std::vector<Step> steps;  // They end in a contradiction, unless the question asks for a value.
};

struct Explanation {
  Status status = Status::unique;
  std::optional<Difficulty> difficulty;  // Only a puzzle with one solution has one.
  std::optional<double> score;           // Likewise, but not in a hint. It rises with the effort needed.
  /// Easiest first. With one solution, their facts tick every match of the grid and every unknown's value.
  /// With none they end in a contradiction, and with several they hold all that the solutions agree on.
  std::vector<Step> steps;
  std::optional<Solution> solution;  // If there is just one.
  std::vector<Answer> answers;
  std::vector<AnswerProof> proofs;  // Only with several solutions.
  std::vector<OpenChoice> open;
  std::vector<Mistake> mistakes;

  bool is_conclusive() const { return SolveResult{.status = status, .answers = answers}.is_conclusive(); }
};

struct ExplainOptions {
  bool hint = false;   // Stop after the next step.
  bool whole = false;  // Go on past the questions, to the whole solution.
};

/// Explains any puzzle, dialogue or not. Its assumed statements are what the solver has found so far.
Explanation explain(const Puzzle& puzzle, const Context& context, const ExplainOptions& options = {});

}  // namespace cluec
