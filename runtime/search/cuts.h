#pragma once

#include <vector>

#include "runtime/search/network.h"

namespace cluec {

inline constexpr int in_no_cut = 1 << 30;

/// Finds a few variables that cut a long, thin network in half, then the same in each half, and so on. It
/// returns for each variable the round in which it cuts, or in_no_cut. A count that fixes the earliest cuts
/// first meets the same halves again and again, where working along from one end would be quadratic.
std::vector<int> cutting_rounds(Network& network);

}  // namespace cluec
