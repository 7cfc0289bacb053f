#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/explain/fact.h"

namespace cluec {

enum class Rule : std::uint8_t {
  clue,              // One clue against the grid.
  cross_out,         // A match rules out the rest of its lines. Steps cite the match itself instead.
  last_option,       // The last open cell of a line.
  transfer,          // What goes for an item goes for its match.
  subset,            // Two or three items use up their options.
  no_common_option,  // Two items share no option, so they differ.
  either_way,        // What every half of an either/or rules out.
  supposition,       // A supposed fact leads to a contradiction.
  combination,       // Several clues together, where the rules run out.
  announcement,      // A line of a dialogue.
};

/// As in the JSON: "clue", "last_option".
std::string_view rule_name(Rule rule);

/// The form of `know` that a term affirms or denies, if it is one.
const Term* knowledge_in(const Term& claim);

/// One part of an announcement, and the views with which it would have been false.
struct Objection {
  Term claim;
  std::vector<Quantity> observed;       // What its agent sees, if it is about knowledge.
  std::vector<std::vector<Int>> views;  // The first few.
  bool more_views = false;
  std::vector<std::vector<Int>> views_left;  // If there are more: those with which it holds, if they are few.
  /// If the claim is that an agent knows some statement: for each view, a candidate in which that is false.
  std::vector<Solution> counterexamples;
};

/// What a line of a dialogue does to the candidates.
struct Elimination {
  static constexpr std::size_t most_listed = 12;

  std::string before;             // How many there were, in decimal.
  std::vector<Solution> removed;  // All that go, if they are few; likewise all that stay.
  std::vector<Solution> left;
  std::vector<Objection> objections;
};

/// The facts follow from the declarations, the clues and the premises. An announcement also rests on all
/// that was said before it.
struct Step {
  Rule rule = Rule::clue;
  std::vector<int> clues;        // In Puzzle::statements.
  bool uses_candidates = false;  // It reads a `candidates` table.
  std::vector<Fact> premises;    // Each is a fact of an earlier step, is assumed, or is being supposed.
  std::vector<Fact> facts;       // All new. Empty for a contradiction, and for some announcements.
  bool contradiction = false;    // The clues and premises cannot all hold.
  bool needed = true;            // The answer rests on it.

  /// The items that a rule turns on. last_option: the line's item, then one that it crosses. transfer: the
  /// item that gains the facts. subset: its members. no_common_option: both items. either_way: its subject.
  std::vector<ItemId> about;
  std::vector<ItemId> options;  // For the last three rules, what the first of those items can still be.

  std::optional<Fact> suppose;  // Refuted by `steps`, the last of which is a contradiction.
  std::vector<Step> steps;

  std::optional<Turn> turn;  // Set for an announcement, like the next two.
  std::string remaining;     // How many candidates it leaves, in decimal; empty if too many to count.
  Elimination elimination;
};

/// Whether it is an announcement that is known to rule out no candidate.
inline bool changes_nothing(const Step& step) {
  return !step.remaining.empty() && step.remaining == step.elimination.before;
}

}  // namespace cluec
