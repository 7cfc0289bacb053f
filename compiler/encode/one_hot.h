#pragma once

#include <functional>
#include <vector>

#include "compiler/encode/binary.h"
#include "compiler/encode/gates.h"
#include "compiler/number.h"

namespace cluec {

struct Case {
  Int value;
  Lit literal;
};

/// An integer as a literal for each of its values, in ascending order. Exactly one is true.
using OneHot = std::vector<Case>;

std::vector<Lit> literals_of(const OneHot& number);
Lit one_hot_has_value(const OneHot& number, Int value);
Lit one_hot_at_most(Gates& gates, const OneHot& number, Int bound);
Lit one_hot_equal(Gates& gates, const OneHot& a, const OneHot& b);

/// Sorts cases, and joins those that have the same value.
OneHot merged(Gates& gates, std::vector<Case> cases);
/// The result of an operation on two numbers, from a clause for each pair of their values.
OneHot combined(Gates& gates, const OneHot& a, const OneHot& b,
                const std::function<Int(Int, Int)>& operation);

Binary to_binary(Gates& gates, const OneHot& number);

}  // namespace cluec
