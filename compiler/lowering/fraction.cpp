#include "compiler/lowering/fraction.h"

#include <vector>

namespace cluec {
namespace {

template <class Combine>
Fraction fold_in_halves(std::span<const Fraction> operands, const Combine& combine) {
  if (operands.size() == 1) return operands[0];
  const Fraction first = fold_in_halves(operands.first(operands.size() / 2), combine);
  return combine(first, fold_in_halves(operands.subspan(operands.size() / 2), combine));
}

Fraction extreme_of(Formulas& formulas, std::span<const Fraction> operands,
                    NodeId (Formulas::*pick)(NodeId, NodeId)) {
  return fold_in_halves(operands, [&](Fraction a, Fraction b) {
    const AlignedPair pair = aligned(formulas, a, b);
    return Fraction{(formulas.*pick)(pair.first, pair.second), pair.denominator};
  });
}

}  // namespace

Int least_common_multiple(Int a, Int b) {
  return a == b ? a : checked_multiply(a / greatest_common_divisor(a, b), b);
}

Fraction constant_fraction(Formulas& formulas, const Rational& number) {
  return {formulas.constant(number.numerator()), number.denominator()};
}

AlignedPair aligned(Formulas& formulas, Fraction a, Fraction b) {
  const Int common = least_common_multiple(a.denominator, b.denominator);
  return {formulas.linear(common / a.denominator, a.node), formulas.linear(common / b.denominator, b.node),
          common};
}

Fraction scaled(Formulas& formulas, Fraction a, const Rational& factor) {
  const Rational whole = factor / a.denominator;
  return {formulas.linear(whole.numerator(), a.node), whole.denominator()};
}

Fraction sum_of(Formulas& formulas, std::span<const Fraction> addends) {
  Int common = 1;
  for (const Fraction& addend : addends) common = least_common_multiple(common, addend.denominator);
  std::vector<Addend> whole;
  whole.reserve(addends.size());
  for (const Fraction& addend : addends) whole.push_back({common / addend.denominator, addend.node});
  return {formulas.sum(whole), common};
}

Fraction product_of(Formulas& formulas, std::span<const Fraction> factors) {
  return fold_in_halves(factors, [&](Fraction a, Fraction b) {
    return Fraction{formulas.product(a.node, b.node), checked_multiply(a.denominator, b.denominator)};
  });
}

Fraction minimum_of(Formulas& formulas, std::span<const Fraction> operands) {
  return extreme_of(formulas, operands, &Formulas::minimum);
}

Fraction maximum_of(Formulas& formulas, std::span<const Fraction> operands) {
  return extreme_of(formulas, operands, &Formulas::maximum);
}

}  // namespace cluec
