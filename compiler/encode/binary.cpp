#include "compiler/encode/binary.h"

#include <algorithm>

namespace cluec {
namespace {

using Bits = std::vector<Lit>;

Bits constant_bits(Int value, std::size_t width) {
  Bits bits(width);
  for (std::size_t i = 0; i < width; ++i) bits[i] = (value >> i & 1) != 0 ? always : never;
  return bits;
}

// A balanced tree, so that different values share their gates.
Lit all_match(Gates& gates, std::span<const Lit> bits, Int value) {
  if (bits.empty()) return always;
  if (bits.size() == 1) return (value & 1) != 0 ? bits[0] : ~bits[0];
  const std::size_t half = bits.size() / 2;
  const Lit lower = all_match(gates, bits.first(half), value);
  return gates.both(lower, all_match(gates, bits.subspan(half), value >> half));
}

/// Subtracts the divisor if it fits. `rest` is one bit wider than the divisor, and the result is not.
Bits reduced_once(Gates& gates, const Bits& rest, const Bits& divisor) {
  Bits result(divisor.size());
  Lit fits = always;
  for (std::size_t i = 0; i < divisor.size(); ++i) {
    result[i] = gates.parity(rest[i], ~divisor[i], fits);
    fits = gates.majority(rest[i], ~divisor[i], fits);
  }
  fits = gates.either(fits, rest.back());
  for (std::size_t i = 0; i < divisor.size(); ++i) result[i] = gates.select(fits, result[i], rest[i]);
  return result;
}

/// Long division.
Binary unsigned_remainder(Gates& gates, const Bits& dividend, const Bits& divisor) {
  Bits rest(divisor.size(), never);
  for (auto bit = dividend.rbegin(); bit != dividend.rend(); ++bit) {
    rest.insert(rest.begin(), *bit);
    rest = reduced_once(gates, rest, divisor);
  }
  return {0, rest};
}

}  // namespace

int bits_for(Int span) {
  int width = 0;
  while (span >> width != 0) ++width;
  return width;
}

BinarySum::BinarySum(Gates& gates, Int low, Int high)
    : gates_(gates), low_(low), constant_(-low), columns_(bits_for(high - low)) {}

void BinarySum::add_bit(Lit bit, Int coefficient, std::size_t shift) {
  if (bit == never || shift >= columns_.size()) return;
  if (bit == always || coefficient < 0) constant_ += static_cast<Word>(coefficient) << shift;
  if (bit == always) return;
  Int weight = coefficient < 0 ? -coefficient : coefficient;
  for (std::size_t column = shift; weight != 0 && column < columns_.size(); ++column, weight >>= 1) {
    if ((weight & 1) != 0) columns_[column].push_back(coefficient < 0 ? ~bit : bit);
  }
}

void BinarySum::add(const Binary& number, Int coefficient) {
  constant_ += static_cast<Word>(number.base) * coefficient;
  for (std::size_t i = 0; i < number.bits.size(); ++i) add_bit(number.bits[i], coefficient, i);
}

void BinarySum::add_product(const Binary& a, const Binary& b) {
  add(a, b.base);
  add({0, b.bits}, a.base);
  for (std::size_t i = 0; i < a.bits.size(); ++i) {
    for (std::size_t j = 0; j < b.bits.size() && i + j < columns_.size(); ++j) {
      add_bit(gates_.both(a.bits[i], b.bits[j]), 1, i + j);
    }
  }
}

Binary BinarySum::finish() {
  Binary total{low_, {}};
  for (std::size_t place = 0; place < columns_.size(); ++place) {
    Bits& column = columns_[place];
    if ((constant_ >> place & 1) != 0) column.push_back(always);
    // Sums join the back of the queue, which keeps the tree of adders shallow.
    for (std::size_t next = 0; next + 1 < column.size();) {
      const Lit a = column[next++];
      const Lit b = column[next++];
      const Lit c = next < column.size() ? column[next++] : never;
      column.push_back(gates_.parity(a, b, c));
      if (place + 1 < columns_.size()) columns_[place + 1].push_back(gates_.majority(a, b, c));
    }
    total.bits.push_back(column.empty() ? never : column.back());
  }
  return total;
}

Binary rebased(Gates& gates, const Binary& number, Int low, Int high) {
  BinarySum sum(gates, low, high);
  sum.add(number);
  return sum.finish();
}

Lit binary_has_value(Gates& gates, const Binary& number, Int value) {
  return all_match(gates, number.bits, value - number.base);
}

Lit binary_at_most(Gates& gates, const Binary& number, Int bound) {
  if (bound < number.base) return never;
  if ((bound - number.base) >> number.bits.size() != 0) return always;
  return binary_at_most(gates, number, {number.base, constant_bits(bound - number.base, number.bits.size())});
}

Lit binary_equal(Gates& gates, const Binary& a, const Binary& b) {
  Bits matches(a.bits.size());
  for (std::size_t i = 0; i < matches.size(); ++i) matches[i] = ~gates.differ(a.bits[i], b.bits[i]);
  return gates.all(std::move(matches));
}

Lit binary_at_most(Gates& gates, const Binary& a, const Binary& b) {
  Lit so_far = always;
  for (std::size_t i = 0; i < a.bits.size(); ++i) so_far = gates.majority(~a.bits[i], b.bits[i], so_far);
  return so_far;
}

Binary binary_select(Gates& gates, Lit condition, const Binary& if_true, const Binary& if_false) {
  Binary chosen = if_true;
  for (std::size_t i = 0; i < chosen.bits.size(); ++i) {
    chosen.bits[i] = gates.select(condition, if_true.bits[i], if_false.bits[i]);
  }
  return chosen;
}

Binary binary_remainder(Gates& gates, const Binary& dividend, Int dividend_high, const Binary& divisor) {
  if (dividend.base >= 0) {
    return unsigned_remainder(gates, rebased(gates, dividend, 0, dividend_high).bits, divisor.bits);
  }
  // The dividend is u - k for unsigned u and k, which leaves the same as (u mod d) + d - (k mod d).
  BinarySum lifted(gates, 0, (Int{2} << divisor.bits.size()) - 1);
  lifted.add(unsigned_remainder(gates, dividend.bits, divisor.bits));
  lifted.add(divisor);
  lifted.add(unsigned_remainder(gates, constant_bits(-dividend.base, bits_for(-dividend.base)), divisor.bits),
             -1);
  return {0, reduced_once(gates, lifted.finish().bits, divisor.bits)};
}

}  // namespace cluec
