#pragma once

#include <cstdint>
#include <mutex>
#include <span>
#include <utility>

#include "runtime/search/solution_count.h"
#include "runtime/support/context.h"

// The one wrapper around BuDDy, the library of binary decision diagrams.
namespace cluec {

/// A set of assignments to numbered bits. It must not outlive the DiagramSpace in which it was made.
/// Every operation may throw CannotBeMet or OutOfTime, after which the space is only fit to be destroyed.
class Diagram {
 public:
  Diagram() = default;
  /// Every assignment, or none.
  explicit Diagram(bool is_full) : root_(is_full ? 1 : 0) {}
  static Diagram bit(int index, bool is_set = true);

  Diagram(const Diagram& other) : Diagram(other.root_, other.is_complement_) {}
  Diagram(Diagram&& other) noexcept
      : root_(std::exchange(other.root_, 0)), is_complement_(other.is_complement_) {}
  Diagram& operator=(Diagram other) noexcept;
  ~Diagram();

  Diagram operator~() const { return {root_, !is_complement_}; }
  Diagram operator&(const Diagram& other) const;
  Diagram operator|(const Diagram& other) const { return ~(~*this & ~other); }
  Diagram& operator&=(const Diagram& other) { return *this = *this & other; }
  Diagram& operator|=(const Diagram& other) { return *this = *this | other; }
  bool operator==(const Diagram& other) const { return plain().root_ == other.plain().root_; }

  // In these three, `bits` names some bits: it is the diagram in which they are all set.
  /// What it holds for some values of the bits.
  Diagram for_some(const Diagram& bits) const;
  Diagram for_all(const Diagram& bits) const;
  /// The same as (*this & other).for_some(bits), but quicker.
  Diagram meet_for_some(const Diagram& other, const Diagram& bits) const;
  /// A diagram, usually smaller, that agrees with this one within `care`.
  Diagram simplified_within(const Diagram& care) const;
  /// How many assignments to the bits from 0 up to `bit_count` it holds.
  SolutionCount size(int bit_count) const;

  bool is_empty() const { return root_ == (is_complement_ ? 1 : 0); }
  bool is_constant() const { return root_ < 2; }
  bool is_one_bit() const {
    return !is_constant() && branch(false).is_constant() && branch(true).is_constant();
  }
  /// The lowest bit that it depends on, or INT_MAX if there is none.
  int first_bit() const;
  /// What is left when first_bit() has that value.
  Diagram branch(bool is_set) const;
  /// While both live, two diagrams with one id are equal.
  int id() const { return 2 * root_ + (is_complement_ ? 1 : 0); }

 private:
  Diagram(int root, bool is_complement);
  Diagram plain() const;

  int root_ = 0;
  // BuDDy copies a whole diagram to complement it, so that is put off for as long as possible.
  bool is_complement_ = false;
};

/// The right to use diagrams. BuDDy has one table for the whole process, so other threads wait their turn.
class DiagramSpace {
 public:
  /// `max_effort` bounds the nodes that are ever made, together with what spend() is told.
  DiagramSpace(int bit_count, std::int64_t max_effort, const Context& context);
  DiagramSpace(const DiagramSpace&) = delete;
  DiagramSpace& operator=(const DiagramSpace&) = delete;
  ~DiagramSpace();

  /// Throws if that much more work would pass the bound, or if time is up.
  void spend(std::int64_t effort);

 private:
  std::unique_lock<std::timed_mutex> turn_;
  std::int64_t effort_left_;
  const Context& context_;
};

}  // namespace cluec
