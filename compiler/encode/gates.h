#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <unordered_map>
#include <vector>

#include "compiler/cnf.h"

namespace cluec {

/// Writes clauses and logic gates to a sink, folding constants. Every gate is defined in both directions, so
/// gates never add models.
class Gates {
 public:
  explicit Gates(ClauseSink& sink) : sink_(sink) {}

  int variable_count() const { return variable_count_; }
  std::size_t clause_count() const { return clause_count_; }

  Lit new_literal() { return Lit(++variable_count_); }
  /// Throws LimitExceeded rather than let the clauses exhaust memory.
  void add_clause(std::span<const Lit> clause);
  void add_clause(std::initializer_list<Lit> clause) { add_clause({clause.begin(), clause.size()}); }
  /// Whenever `guard` is true.
  void at_most_one(std::span<const Lit> literals, Lit guard = always);
  void exactly_one(std::span<const Lit> literals);

  Lit both(Lit a, Lit b);
  Lit either(Lit a, Lit b) { return ~both(~a, ~b); }
  Lit all(std::vector<Lit> literals);
  Lit any(std::vector<Lit> literals);
  Lit differ(Lit a, Lit b);
  Lit select(Lit condition, Lit if_true, Lit if_false);
  /// The sum and the carry of three bits.
  Lit parity(Lit a, Lit b, Lit c);
  Lit majority(Lit a, Lit b, Lit c);

 private:
  void at_most_one_with_constants(std::span<const Lit> literals, Lit guard);
  void count_clauses(std::size_t count);

  ClauseSink& sink_;
  int variable_count_ = 0;
  std::size_t clause_count_ = 0;
  std::vector<Lit> folded_;
  std::unordered_map<std::uint64_t, Lit> conjunctions_;
};

}  // namespace cluec
