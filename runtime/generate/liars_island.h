#pragma once

#include <string>
#include <vector>

#include "runtime/generate/generated_puzzle.h"
#include "runtime/generate/liars_plot.h"

namespace cluec {

/// The names and declarations of a liars' puzzle, which turn a plot into terms.
class Island {
 public:
  /// `people` includes the spies.
  Island(int people, int spies, const std::string& language, Random& wording);

  /// `members` gives each person of the plot their place among the islanders, which is the order of speaking.
  GeneratedPuzzle puzzle_of(const LiarsPlot& plot, std::span<const int> members) &&;

 private:
  Term has_role(Term person, Role role, bool holds = true) const;
  Term count_with_role(Role role) const;
  Term remark_term(const Remark& remark, std::span<const int> members) const;
  Term name_of(int member) const { return value_term(puzzle_.sets[0].values->at(member)); }

  PlayedPuzzle puzzle_;
  int spies_;
};

}  // namespace cluec
