#pragma once

#include <span>
#include <vector>

#include "runtime/sat/sat_solver.h"
#include "runtime/search/grid/folding.h"

namespace cluec {

/// Asks CaDiCaL for a rival: a way to fill a grid other than a known solution. It works from the clues alone,
/// and takes no result of a search on trust.
class RivalSat {
 public:
  /// The `fixed` clues always hold, which lets them shrink the formula.
  RivalSat(GridSize size, std::span<const int> solution, std::span<const GridClue> fixed,
           const Context& context);

  /// A literal that, when assumed, makes the clue hold.
  Lit selector(const GridClue& clue);
  /// A literal that, when assumed, makes the clue fail.
  Lit denier(const GridClue& clue);
  /// Makes a literal true for good.
  void settle(Lit literal);

  bool has_rival(std::span<const Lit> assumptions = {}) { return solver_.solve(assumptions); }

 private:
  Lit in_row(int item, int row) const { return cells_[item * size_.rows + row]; }
  Lit new_literal() { return Lit(++variable_count_); }
  void make_cells(const GridFolding& folding);
  void add_lines(const GridFolding& folding);
  void add_exactly_one(std::span<const Lit> line);
  void add_at_most_one_of_many(std::span<const Lit> line);
  void add_clue(const GridClue& clue, Lit guard);
  void add_link(const GridClue& clue, const Link& link, Lit guard, Lit in_case);
  void add_supports(int from, const RowRelation& relation, int to, Lit guard, Lit in_case);
  void add(std::span<const Lit> clause);
  void add(std::initializer_list<Lit> clause) { add(std::span(clause.begin(), clause.size())); }

  GridSize size_;
  SatSolver solver_;
  int variable_count_ = 0;
  std::vector<Lit> cells_;
  std::vector<Lit> wide_clause_;
  std::vector<Lit> folded_clause_;
};

}  // namespace cluec
