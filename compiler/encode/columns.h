#pragma once

#include <optional>
#include <span>

#include "compiler/encode/gates.h"
#include "compiler/encode/one_hot.h"

namespace cluec {

struct WeightedNumber {
  Int weight;
  const OneHot* number;
};

/// A literal for "the offset and the weighted numbers add up to 0", worked out column by column with carries,
/// in the base in which the weights have the fewest digits. Unlike a binary adder, this lets the last digits
/// of a cryptarithm be settled before the rest are known. There is none if the columns would be too large.
std::optional<Lit> adds_up_to_zero(Gates& gates, std::span<const WeightedNumber> addends, Int offset);

}  // namespace cluec
