#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/explain/column_sums.h"
#include "runtime/explain/fact.h"
#include "runtime/search/solution_count.h"

namespace cluec {

enum class Rule : std::uint8_t {
  clue,              // One clue against the grid.
  cross_out,         // A match rules out the rest of its lines. Steps cite the match itself instead.
  last_option,       // The last open cell of a line.
  transfer,          // What goes for an item goes for its match.
  pool_count,        // A pool has filled the rows, or has only enough items left to do so.
  all_different,     // One unknown's value is ruled out for its peers. Steps mostly cite that value instead.
  only_place,        // Only one of some different unknowns can take a value that one of them must.
  subset,            // Two or three items or different unknowns use up their options.
  crowded,           // Some different unknowns have too few values between them.
  no_common_option,  // Two items share no option, so they differ.
  either_way,        // What every half of an either/or rules out.
  supposition,       // A supposed fact leads to a contradiction.
  combination,       // Several clues together, where the rules run out.
  search,            // All clues together, where finding the few that suffice would take too long.
  announcement,      // A line of a dialogue.
};

/// Whether a step of that rule takes a search to find, and so is built whole rather than traced from a mark.
constexpr bool is_built_whole(Rule rule) {
  return rule == Rule::supposition || rule == Rule::combination || rule == Rule::search ||
         rule == Rule::announcement;
}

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
  /// Set if its agent sees only truths, and the views are all those in which one of these numbers of them
  /// hold.
  std::vector<int> true_counts;
  std::vector<std::vector<Int>> views_left;  // If there are more: those with which it holds, if they are few.
  /// If the claim is that an agent knows some statement: for each view, a candidate in which that is false.
  std::vector<Solution> counterexamples;
};

/// What a line of a dialogue does to the candidates.
struct Elimination {
  static constexpr std::size_t most_listed = 12;

  std::optional<SolutionCount> before;  // How many there were, unless too many to count.
  std::vector<Solution> removed;        // All that go, if they are few; likewise all that stay.
  std::vector<Solution> left;
  std::vector<Objection> objections;
};

/// The facts follow from the declarations, the clues and the premises. An announcement also rests on all
/// that was said before it.
struct Step {
  Rule rule = Rule::clue;
  std::vector<int> clues;        // In Puzzle::statements. The one that the rule reads, if any, is first.
  bool uses_candidates = false;  // It reads a `candidates` table.
  std::vector<Fact> premises;    // Each is a fact of an earlier step, is assumed, or is being supposed.
  std::vector<Fact> facts;       // All new. Empty for a contradiction, and for some announcements.
  bool contradiction = false;    // The clues and premises cannot all hold.
  bool needed = true;            // The answer rests on it.

  /// The items or unknowns that a rule turns on. transfer: the item that gains the facts. subset: its
  /// members. no_common_option: both items. either_way: its subject. pool_count: any item of the pool.
  std::vector<int> about;
  /// As ticks. subset, no_common_option, either_way: what the first of `about` can still be. last_option,
  /// only_place: the cell that is left. crowded: a tick for each value that is left. A clue that cannot hold:
  /// what it calls for, given all premises but the last, which rules each of these out.
  std::vector<Fact> options;
  std::vector<int> peers;             // For the rules about different unknowns: all of those.
  std::optional<ColumnPlace> column;  // Set if the clue is a written sum.
  /// In a hint: the premises that a clue states outright, each with that clue. They have no step of their
  /// own.
  std::map<Fact, int> given;

  std::optional<Fact> suppose;  // Refuted by `steps`, the last of which is a contradiction.
  std::vector<Step> steps;

  std::optional<Turn> turn;                // Set for an announcement, like the next two.
  std::optional<SolutionCount> remaining;  // How many candidates it leaves, unless too many to count.
  Elimination elimination;
};

/// One for the step, and one for each that is nested in it.
int size_with_nested(const Step& step);

/// Visits every fact of a step, but not those of its nested steps.
template <class Visit>
void for_each_fact(Step& step, Visit visit) {
  for (std::vector<Fact>* facts : {&step.premises, &step.facts, &step.options}) {
    for (Fact& fact : *facts) visit(fact);
  }
  if (step.suppose) visit(*step.suppose);
}

/// Whether a statement only lists ticks and crosses.
bool is_outright(const Puzzle& puzzle, const Statement& statement);
/// Whether a step only copies such a clue.
bool is_outright(const Puzzle& puzzle, const Step& step);

/// Whether it is an announcement that is known to rule out no candidate.
inline bool changes_nothing(const Step& step) {
  return step.remaining && step.remaining == step.elimination.before;
}

}  // namespace cluec
