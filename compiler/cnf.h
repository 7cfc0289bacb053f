#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <span>

namespace cluec {

/// A variable or its negation, numbered as in DIMACS.
class Lit {
 public:
  constexpr Lit() = default;
  constexpr explicit Lit(int dimacs) : dimacs_(dimacs) {}

  constexpr int dimacs() const { return dimacs_; }
  constexpr int variable() const { return dimacs_ < 0 ? -dimacs_ : dimacs_; }
  constexpr bool is_positive() const { return dimacs_ > 0; }
  constexpr Lit operator~() const { return Lit(-dimacs_); }
  constexpr explicit operator bool() const { return dimacs_ != 0; }
  friend constexpr auto operator<=>(Lit, Lit) = default;

 private:
  int dimacs_ = 0;
};

/// Constants. They are folded away and never reach a sink.
inline constexpr Lit always{0x7fffffff};
inline constexpr Lit never = ~always;

/// Where clauses go: a solver or a file.
class ClauseSink {
 public:
  virtual ~ClauseSink() = default;
  virtual void add_clause(std::span<const Lit> clause) = 0;

  /// A sink that can make use of the whole list overrides this.
  virtual void add_at_most_one(std::span<const Lit> literals) { add_pairwise(literals); }

  /// Forbids each two of the literals together, whenever `guard` is true.
  void add_pairwise(std::span<const Lit> literals, Lit guard = always) {
    for (std::size_t i = 0; i < literals.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        const std::array clause{~literals[i], ~literals[j], ~guard};
        add_clause(std::span(clause).first(guard == always ? 2 : 3));
      }
    }
  }
};

}  // namespace cluec
