#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "compiler/cnf.h"

namespace cluec {

/// Holds back the first clauses of a formula. In a small puzzle, loading a clause costs CaDiCaL more than
/// the search does, and the unit clauses already satisfy most of the others.
class OpeningClauses {
 public:
  void add(std::span<const Lit> clause) { append(clause, clauses_); }
  void add_at_most_one(std::span<const Lit> literals) { append(literals, rivals_); }
  /// Past this size, the search outweighs the loading.
  bool is_full() const { return clauses_.size() + rivals_.size() > max_literals; }
  bool is_empty() const { return clauses_.empty() && rivals_.empty(); }

  /// An equivalent formula, in which unit clauses have been applied to the rest. As in DIMACS, 0 ends a
  /// clause.
  std::vector<int> simplified() &&;

 private:
  static constexpr std::size_t max_literals = 1 << 17;

  void append(std::span<const Lit> literals, std::vector<int>& lists);
  /// 1 for true, -1 for false, and 0 so far for neither.
  std::int8_t* truth() { return &truths_[last_variable_]; }
  void sweep_clauses();
  void sweep_rivals();

  std::vector<int> clauses_;
  std::vector<int> rivals_;  // Lists of which at most one literal is true. Each ends in 0 too.
  std::vector<int> units_;
  std::vector<std::int8_t> truths_;
  int last_variable_ = 0;
};

}  // namespace cluec
