#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/search/network.h"
#include "runtime/support/context.h"

namespace cluec {

/// A variable of the network kept to one value, or to a part of its range.
struct Decision {
  int variable = 0;
  int low = 0;
  int high = 0;
};

/// The length of the shortest prefix of the decisions that leaves no solution, if there is one.
using DeadEndFinder = std::function<std::optional<std::size_t>(const Network&, std::span<const Decision>)>;

/// The branch that a depth-first search is on. When the search keeps failing, a solver that learns is asked
/// where it went wrong; that skips only empty branches, so the order of solutions does not depend on it.
class SearchPath {
 public:
  SearchPath(Network& network, const Context& context, DeadEndFinder find_dead_end);

  std::size_t depth() const { return levels_.size(); }
  /// How many decisions have been tried in all.
  std::size_t steps() const { return steps_; }
  /// Whether levels are being abandoned with branches untried, because one above them is a dead end.
  bool is_retreating() const { return dead_end_.has_value(); }

  /// Adds a level that branches on a variable. `advance` enters its first branch.
  void descend(int variable);
  /// Enters the deepest level's next branch that propagates. If there is none, removes the level.
  bool advance();
  void skip_other_branches() { levels_.back().untried = 0; }
  /// Does that for every level below the first `depth`.
  void skip_branches_below(std::size_t depth) {
    for (std::size_t level = depth; level < levels_.size(); ++level) levels_[level].untried = 0;
  }
  void note_progress() { failures_ = 0; }
  /// The deepest level's present branch has turned out to be empty.
  void note_failure();

 private:
  struct Level {
    Network::Mark mark;
    ValueMask untried;  // Values, or for a wide variable the halves 0 and 1.
  };

  void take_branch(Level& level, Decision& decision) const;

  Network& network_;
  const Context& context_;
  DeadEndFinder find_dead_end_;
  std::vector<Level> levels_;
  std::vector<Decision> decisions_;
  std::optional<std::size_t> dead_end_;
  std::size_t steps_ = 0;
  std::size_t failures_ = 0;
  std::size_t patience_;
};

}  // namespace cluec
