#pragma once

#include <vector>

#include "compiler/encode/gates.h"
#include "compiler/number.h"

namespace cluec {

/// An integer as `base` plus an unsigned number, whose lowest bit comes first.
struct Binary {
  Int base = 0;
  std::vector<Lit> bits;
};

/// How many bits the numbers from 0 to `span` take.
int bits_for(Int span);

/// Adds up weighted bits. The total must be known to lie from `low` to `high`, so carries past that are
/// dropped.
class BinarySum {
 public:
  BinarySum(Gates& gates, Int low, Int high);

  void add(Int constant) { constant_ += constant; }
  void add(const Binary& number, Int coefficient = 1);
  void add_product(const Binary& a, const Binary& b);
  Binary finish();

 private:
  using Word = unsigned __int128;  // Wraps round, which is harmless in arithmetic modulo a power of two.

  void add_bit(Lit bit, Int coefficient, std::size_t shift);

  Gates& gates_;
  Int low_;
  Word constant_;
  std::vector<std::vector<Lit>> columns_;
};

/// The number written from `low`, in enough bits to reach `high`. It is garbled if it lies outside.
Binary rebased(Gates& gates, const Binary& number, Int low, Int high);

/// The value must lie within the number's bits.
Lit binary_has_value(Gates& gates, const Binary& number, Int value);
Lit binary_at_most(Gates& gates, const Binary& number, Int bound);

/// These take numbers with the same base and width.
Lit binary_equal(Gates& gates, const Binary& a, const Binary& b);
Lit binary_at_most(Gates& gates, const Binary& a, const Binary& b);
Binary binary_select(Gates& gates, Lit condition, const Binary& if_true, const Binary& if_false);

/// Never negative. The divisor must be positive and have base 0.
Binary binary_remainder(Gates& gates, const Binary& dividend, Int dividend_high, const Binary& divisor);

}  // namespace cluec
