#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/explain/difficulty.h"
#include "runtime/explain/fact.h"
#include "runtime/solve/solve.h"
#include "runtime/support/context.h"

// Statements are named by their index in Puzzle::statements.
namespace cluec {

enum class Rule : std::uint8_t {
  clue,              // One clue against the grid.
  cross_out,         // A match rules out the rest of its lines.
  last_option,       // The last open cell of a line.
  transfer,          // What goes for an item goes for its match.
  subset,            // Two or three items use up their options.
  no_common_option,  // Two items share no option, so they differ.
  either_way,        // What every way of meeting a clue rules out.
  supposition,       // A supposed fact leads to a contradiction.
  combination,       // Several clues together, where the rules run out.
  announcement,      // A line of a dialogue.
};

/// As in the JSON: "clue", "last_option".
std::string_view rule_name(Rule rule);

/// The facts follow from the declarations, the clues and the premises.
struct Step {
  Rule rule = Rule::clue;
  std::vector<int> clues;      // Statements.
  std::vector<Fact> premises;  // Each is a fact of an earlier step, is assumed, or is being supposed.
  std::vector<Fact> facts;     // All new. Empty for a contradiction, and for some announcements.
  bool contradiction = false;  // The clues and premises cannot all hold.
  bool needed = true;          // The answer rests on it.

  std::optional<Fact> suppose;  // Refuted by `steps`, the last of which is a contradiction.
  std::vector<Step> steps;

  std::optional<Turn> turn;  // Set for an announcement.
  std::string remaining;     // How many candidates an announcement leaves, in decimal.
};

struct Explanation {
  Status status = Status::unique;
  std::optional<Difficulty> difficulty;  // Only a puzzle with one solution has one.
  /// Easiest first. With one solution, their facts tick every match of the grid and every unknown's value.
  /// With none they end in a contradiction, and with several they hold all that the solutions agree on.
  std::vector<Step> steps;
};

struct ExplainOptions {
  bool hint = false;  // Stop after the next step.
};

/// Explains any puzzle, dialogue or not. Its assumed statements are what the solver has found so far.
Explanation explain(const Puzzle& puzzle, const Context& context, const ExplainOptions& options = {});

}  // namespace cluec
