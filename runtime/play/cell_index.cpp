#include "runtime/play/cell_index.h"

#include <cstdint>
#include <utility>

namespace cluec {

Fact ordered(Fact fact) {
  if (fact.is_cell() && fact.subject > fact.object) std::swap(fact.subject, fact.object);
  return fact;
}

CellIndex::CellIndex(const Puzzle& puzzle, const Board& board) : puzzle_(puzzle) {
  for (const Fact& tick : board.ticks) cells_.emplace(ordered(tick), static_cast<int>(cells_.size()));
}

Marks CellIndex::marks_of(const std::vector<Fact>& facts) const {
  Marks marks;
  for (const Fact& fact : facts) add_marks(fact, marks);
  return marks;
}

bool CellIndex::shows(const Fact& fact) const {
  const Marks marks = marks_of({fact});
  return !marks.ticks.empty() || !marks.crosses.empty();
}

void CellIndex::add_marks(const Fact& fact, Marks& marks) const {
  if (fact.kind != Fact::Kind::value) {
    add_cell(ordered(fact), marks.ticks);
    add_cell(ordered(fact.negated()), marks.crosses);
  } else if (has_one_cell(puzzle_.unknowns[fact.subject])) {
    const bool is_true = fact.holds == (fact.object == 1);
    add_cell(Fact::value(fact.subject, 1, true), is_true ? marks.ticks : marks.crosses);
  } else if (fact.holds && fact.count > 1) {
    add_values(fact.subject, 0, fact.object, marks.crosses);
    add_values(fact.subject, fact.object + fact.count, INT32_MAX, marks.crosses);
  } else {
    add_values(fact.subject, fact.object, fact.object + fact.count, fact.holds ? marks.ticks : marks.crosses);
  }
}

void CellIndex::add_cell(const Fact& tick, std::vector<int>& cells) const {
  if (const auto found = cells_.find(tick); found != cells_.end()) cells.push_back(found->second);
}

void CellIndex::add_values(int unknown, int first, int end, std::vector<int>& cells) const {
  const auto stop = cells_.lower_bound(Fact::value(unknown, end, true));
  for (auto cell = cells_.lower_bound(Fact::value(unknown, first, true)); cell != stop; ++cell)
    cells.push_back(cell->second);
}

}  // namespace cluec
