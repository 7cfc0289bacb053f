#pragma once

#include <span>

#include "compiler/formula.h"

// Exact arithmetic on formulas, which themselves hold only integers.
namespace cluec {

/// A node divided by a positive constant.
struct Fraction {
  NodeId node = 0;
  Int denominator = 1;
};

/// The numerators of two fractions over one denominator.
struct AlignedPair {
  NodeId first;
  NodeId second;
  Int denominator;
};

Int least_common_multiple(Int a, Int b);

Fraction constant_fraction(Formulas& formulas, const Rational& number);
AlignedPair aligned(Formulas& formulas, Fraction a, Fraction b);
Fraction scaled(Formulas& formulas, Fraction a, const Rational& factor);
Fraction sum_of(Formulas& formulas, std::span<const Fraction> addends);

/// These take at least one operand. They build balanced trees, so that a long list is not deep.
Fraction product_of(Formulas& formulas, std::span<const Fraction> factors);
Fraction minimum_of(Formulas& formulas, std::span<const Fraction> operands);
Fraction maximum_of(Formulas& formulas, std::span<const Fraction> operands);

}  // namespace cluec
