#pragma once

#include <bit>
#include <cstdint>

namespace cluec {

/// A set of small values: value v is bit v.
using ValueMask = unsigned __int128;

inline constexpr int mask_capacity = 128;

constexpr ValueMask only_value(int value) {
  return ValueMask{1} << value;
}

/// The values from 0 to count - 1.
constexpr ValueMask first_values(int count) {
  return count == mask_capacity ? ~ValueMask{0} : only_value(count) - 1;
}

constexpr bool has_value(ValueMask mask, int value) {
  return (mask >> value & 1) != 0;
}

constexpr bool has_several(ValueMask mask) {
  return (mask & (mask - 1)) != 0;
}

constexpr int count_values(ValueMask mask) {
  const auto upper = static_cast<std::uint64_t>(mask >> 64);
  return std::popcount(static_cast<std::uint64_t>(mask)) + (upper == 0 ? 0 : std::popcount(upper));
}

/// These two take a mask that is not empty.
constexpr int lowest_value(ValueMask mask) {
  const auto lower = static_cast<std::uint64_t>(mask);
  return lower != 0 ? std::countr_zero(lower) : 64 + std::countr_zero(static_cast<std::uint64_t>(mask >> 64));
}

constexpr int highest_value(ValueMask mask) {
  const auto upper = static_cast<std::uint64_t>(mask >> 64);
  return upper != 0 ? 127 - std::countl_zero(upper) : 63 - std::countl_zero(static_cast<std::uint64_t>(mask));
}

/// Calls `visit` with each value, in ascending order.
template <class Visit>
constexpr void for_each_value(ValueMask mask, Visit visit) {
  for (auto rest = static_cast<std::uint64_t>(mask); rest != 0; rest &= rest - 1)
    visit(std::countr_zero(rest));
  for (auto rest = static_cast<std::uint64_t>(mask >> 64); rest != 0; rest &= rest - 1)
    visit(64 + std::countr_zero(rest));
}

}  // namespace cluec
