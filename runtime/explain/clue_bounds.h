#pragma once

#include <vector>

#include "compiler/puzzle.h"
#include "runtime/explain/clue_scope.h"
#include "runtime/explain/worksheet.h"
#include "runtime/search/interval.h"

namespace cluec {

/// Reads a clue that has too many ways to list, such as a count over a large family, as a person does: by the
/// least and the most that each part of it can still come to.
class ClueBounds {
 public:
  ClueBounds(const Puzzle& puzzle, ClueScope scope, NodeId formula, bool truth);

  bool can_hold(const Worksheet& sheet) const { return fits(sheet, leaf_bounds(sheet, sheet.size())); }
  /// The marks without which it could not hold.
  std::vector<Fact> forced_marks(const Worksheet& sheet) const;
  /// Cells, marked before that place on the trail, that force a mark. Without a mark, those that break the
  /// clue.
  std::vector<Fact> reasons(const Worksheet& sheet, int before, const Fact* mark) const;

 private:
  std::vector<Interval> leaf_bounds(const Worksheet& sheet, int before) const;
  bool fits(const Worksheet& sheet, std::vector<Interval> bounds) const;

  ClueScope scope_;
  std::vector<int> operand_numbers_;
  int root_;
  bool truth_;
};

}  // namespace cluec
