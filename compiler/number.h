#pragma once

#include <compare>
#include <stdexcept>
#include <string>

namespace cluec {

/// The integer of all puzzle arithmetic. Interval analysis keeps every value within max_magnitude.
using Int = __int128;

/// 10^37, which leaves room to add or subtract two values without overflow.
inline constexpr Int max_magnitude = Int{1'000'000'000'000'000'000} * 1'000'000'000'000'000'000 * 10;

/// Thrown when a job passes a stated limit. The message names the limit.
class LimitExceeded : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Both throw LimitExceeded past max_magnitude.
Int checked_add(Int a, Int b);
Int checked_multiply(Int a, Int b);

Int greatest_common_divisor(Int a, Int b);
/// Never negative. The divisor must be positive.
Int floor_mod(Int dividend, Int divisor);
std::string to_string(Int value);

/// An exact fraction in lowest terms with a positive denominator.
class Rational {
 public:
  Rational(Int numerator = 0, Int denominator = 1);

  Int numerator() const { return numerator_; }
  Int denominator() const { return denominator_; }

  friend bool operator==(const Rational&, const Rational&) = default;
  friend std::strong_ordering operator<=>(const Rational& a, const Rational& b);
  friend Rational operator+(const Rational& a, const Rational& b);
  friend Rational operator-(const Rational& a, const Rational& b);
  friend Rational operator*(const Rational& a, const Rational& b);
  friend Rational operator/(const Rational& a, const Rational& b);

 private:
  Int numerator_;
  Int denominator_;
};

/// "12", "4.5", or "1/3" where no decimal is exact.
std::string to_string(const Rational& value);

}  // namespace cluec
