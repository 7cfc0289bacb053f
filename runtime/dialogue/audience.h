#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "compiler/puzzle.h"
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
/// knows.
class Audience {
 public:
  virtual ~Audience() = default;

  /// Removes the candidates in which the statement is false, and says whether there were any.
  virtual bool announce(NodeId statement) = 0;
  virtual bool has_candidates() = 0;
  /// In decimal. It is empty if counting would take real work and is not `needed`, or would take too long.
  virtual std::string remaining(bool needed) = 0;

  /// A formula without knowledge that has the same value in every remaining candidate.
  virtual NodeId lower(NodeId formula) = 0;
  /// The statements announced, without knowledge. See DialogueOptions::exact_statements.
  virtual std::vector<NodeId> lowered_announcements(bool exact) = 0;
};

/// What both kinds of audience start from. All of it must outlive them.
struct Opening {
  Puzzle& puzzle;
  const std::vector<NodeId>& constraints;
  const Views& views;
  const Context& context;
};

/// Lists the candidates and partitions them by view. Null if there are too many.
std::unique_ptr<Audience> listing_audience(const Opening& opening);
/// Puts a question to CaDiCaL for each view. Its calls throw CannotBeMet if there are too many.
std::unique_ptr<Audience> querying_audience(const Opening& opening);

/// The formula with each outermost piece of knowledge replaced.
NodeId replace_knowledge(Formulas& formulas, NodeId formula,
                         const std::function<NodeId(NodeId)>& replacement);

}  // namespace cluec
