#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/search/solution_count.h"
#include "runtime/support/context.h"

namespace cluec {

/// The values that an agent sees, in ascending order of their nodes.
using View = std::vector<NodeId>;

/// Who sees what.
struct Views {
  std::vector<View> now;
  std::vector<View> at_opening;

  const View& of(const Node& knowledge) const {
    return (knowledge.op == Op::knew ? at_opening : now)[knowledge.data];
  }
};

/// Those who hear the announcements, from the opening on: what is still possible, and what each of them
/// knows. An audience that cannot cope throws CannotBeMet, with a reason that can follow "too large:".
class Audience {
 public:
  virtual ~Audience() = default;

  /// Removes the candidates in which the statement is false, and says whether there were any.
  virtual bool announce(NodeId statement) = 0;
  virtual bool has_candidates() = 0;
  /// Absent if counting would take real work and is not `needed`, or would take too long.
  virtual std::optional<SolutionCount> remaining(bool needed) = 0;

  /// A formula without knowledge that has the same value in every remaining candidate.
  virtual NodeId lower(NodeId formula) = 0;
  /// The statements announced, without knowledge. See DialogueOptions::exact_statements.
  virtual std::vector<NodeId> lowered_announcements(bool exact) = 0;
};

/// What every audience starts from. All of it must outlive them.
struct Opening {
  Puzzle& puzzle;
  const std::vector<NodeId>& constraints;
  const Views& views;
  const Context& context;
};

/// Lists the candidates and partitions them by view. It suits up to millions of candidates.
std::unique_ptr<Audience> listing_audience(const Opening& opening);
/// Puts a question to CaDiCaL for each view. It suits few views of any number of candidates.
std::unique_ptr<Audience> querying_audience(const Opening& opening);
/// Keeps the candidates as a decision diagram. It suits many small unknowns that are treated alike.
std::unique_ptr<Audience> diagram_audience(const Opening& opening, std::int64_t max_effort);

/// The formula with each outermost piece of knowledge replaced.
NodeId replace_knowledge(Formulas& formulas, NodeId formula,
                         const std::function<NodeId(NodeId)>& replacement);

}  // namespace cluec
