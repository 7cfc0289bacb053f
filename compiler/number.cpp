#include "compiler/number.h"

#include <utility>

#include "grammar/text/formatted.h"

namespace cluec {
namespace {

Int within_limit(bool overflowed, Int value) {
  if (overflowed || value > max_magnitude || value < -max_magnitude) {
    throw LimitExceeded("this arithmetic could pass the limit of 10^37");
  }
  return value;
}

bool has_exact_decimal(Int denominator) {
  while (denominator % 2 == 0) denominator /= 2;
  while (denominator % 5 == 0) denominator /= 5;
  return denominator == 1;
}

}  // namespace

Int checked_add(Int a, Int b) {
  Int sum = 0;
  const bool overflowed = __builtin_add_overflow(a, b, &sum);
  return within_limit(overflowed, sum);
}

Int checked_multiply(Int a, Int b) {
  Int product = 0;
  const bool overflowed = __builtin_mul_overflow(a, b, &product);
  return within_limit(overflowed, product);
}

Int greatest_common_divisor(Int a, Int b) {
  while (b != 0) a = std::exchange(b, a % b);
  return a < 0 ? -a : a;
}

Int floor_mod(Int dividend, Int divisor) {
  const Int remainder = dividend % divisor;
  return remainder < 0 ? remainder + divisor : remainder;
}

std::string to_string(Int value) {
  return formatted("{}", value);
}

Rational::Rational(Int numerator, Int denominator) : numerator_(numerator), denominator_(denominator) {
  if (denominator == 1) return;
  const Int divisor = greatest_common_divisor(numerator, denominator) * (denominator < 0 ? -1 : 1);
  numerator_ /= divisor;
  denominator_ /= divisor;
}

// Compares continued fractions, since cross-multiplying could overflow.
std::strong_ordering operator<=>(const Rational& a, const Rational& b) {
  if (a.denominator_ == b.denominator_) return a.numerator_ <=> b.numerator_;
  const Int a_rest = floor_mod(a.numerator_, a.denominator_);
  const Int b_rest = floor_mod(b.numerator_, b.denominator_);
  const Int a_whole = (a.numerator_ - a_rest) / a.denominator_;
  const Int b_whole = (b.numerator_ - b_rest) / b.denominator_;
  if (a_whole != b_whole) return a_whole <=> b_whole;
  if (a_rest == 0 || b_rest == 0) return a_rest <=> b_rest;
  return Rational(b.denominator_, b_rest) <=> Rational(a.denominator_, a_rest);
}

Rational operator+(const Rational& a, const Rational& b) {
  const Int shared = greatest_common_divisor(a.denominator_, b.denominator_);
  return {checked_add(checked_multiply(a.numerator_, b.denominator_ / shared),
                      checked_multiply(b.numerator_, a.denominator_ / shared)),
          checked_multiply(a.denominator_ / shared, b.denominator_)};
}

Rational operator-(const Rational& a, const Rational& b) {
  return a + Rational(-b.numerator_, b.denominator_);
}

Rational operator*(const Rational& a, const Rational& b) {
  const Rational left(a.numerator_, b.denominator_);
  const Rational right(b.numerator_, a.denominator_);
  return {checked_multiply(left.numerator_, right.numerator_),
          checked_multiply(left.denominator_, right.denominator_)};
}

Rational operator/(const Rational& a, const Rational& b) {
  return a * Rational(b.denominator_, b.numerator_);
}

std::string to_string(const Rational& value) {
  const Int denominator = value.denominator();
  if (denominator == 1) return to_string(value.numerator());
  if (!has_exact_decimal(denominator)) return to_string(value.numerator()) + "/" + to_string(denominator);
  const Int magnitude = value.numerator() < 0 ? -value.numerator() : value.numerator();
  std::string text = (value.numerator() < 0 ? "-" : "") + to_string(magnitude / denominator) + ".";
  for (Int rest = magnitude % denominator; rest != 0; rest = rest * 10 % denominator) {
    text += static_cast<char>('0' + rest * 10 / denominator);
  }
  return text;
}

}  // namespace cluec
