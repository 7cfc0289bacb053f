#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "runtime/sat/sat_solver.h"
#include "runtime/search/grid/folding.h"

namespace cluec {

/// Asks CaDiCaL for a rival: a way to fill a grid other than a known solution. It works from the clues alone,
/// and takes no result of a search on trust.
class RivalSat {
 public:
  /// Which of the grid's own rules the formula states. `most` leaves out those that a small proof seldom
  /// needs, and an item that no clue names, so it may see a rival where there is none. It allows no later
  /// clues.
  enum class Rules : std::uint8_t { all, most };

  /// The `fixed` clues always hold, which lets them shrink the formula.
  RivalSat(GridSize size, std::span<const int> solution, std::span<const GridClue> fixed,
           const Context& context, Rules rules = Rules::all);

  /// A literal that, when assumed, makes the clue hold.
  Lit selector(const GridClue& clue);
  /// A literal that, when assumed, makes the clue fail.
  Lit denier(const GridClue& clue);
  /// Makes a literal true for good.
  void settle(Lit literal);

  bool has_rival(std::span<const Lit> assumptions = {});

 private:
  Lit in_row(int item, int row) const { return cells_[item * size_.rows + row]; }
  Lit new_literal() { return Lit(++variable_count_); }
  std::vector<int> leaders_to_place(std::span<const GridClue> fixed) const;
  void make_cells(int leader);
  void add_lines(std::span<const int> leaders);
  std::span<const Lit> open_cells(int first, int stride);
  void add_at_most_one(std::span<const Lit> line);
  Lit first_case_of(const GridClue& clue);
  void add_clue(const GridClue& clue, Lit guard);
  void add_link(const GridClue& clue, const Link& link, Lit guard, Lit in_case);
  void add_supports(int from, const RowRelation& relation, int to, Lit guard, Lit in_case);
  void add(std::span<const Lit> clause);
  void add(std::initializer_list<Lit> clause) { add(std::span(clause.begin(), clause.size())); }
  void load_pending();

  GridSize size_;
  Rules rules_;
  const Context& context_;
  GridFolding folding_;
  SatSolver solver_;
  int variable_count_ = 0;
  std::vector<Lit> cells_;
  std::array<Lit, most_grid_rows> line_;
  std::vector<int> pending_;  // Clauses that the solver is yet to get, each ended by a 0.
};

/// Whether CaDiCaL finds that the clues allow nothing but the solution.
bool has_no_rival(GridSize size, std::span<const int> solution, std::span<const GridClue> clues,
                  const Context& context);

}  // namespace cluec
