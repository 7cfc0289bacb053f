#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "compiler/cnf.h"

namespace cluec {

/// Holds back the first clauses of a formula. In a small puzzle, loading a clause costs CaDiCaL more than
/// the search does, and the unit clauses already satisfy most of the others.
class OpeningClauses {
 public:
  void add(std::span<const Lit> clause) {
    for (const Lit literal : clause) literals_.push_back(literal.dimacs());
    literals_.push_back(0);
  }
  /// Past this size, the search outweighs the loading.
  bool is_full() const { return literals_.size() > max_literals; }

  /// An equivalent formula, in which unit clauses have been applied to the rest. As in DIMACS, 0 ends a
  /// clause.
  std::vector<int> simplified() &&;

 private:
  static constexpr std::size_t max_literals = 1 << 17;

  std::vector<int> literals_;
};

}  // namespace cluec
