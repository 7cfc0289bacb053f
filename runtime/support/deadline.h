#pragma once

#include <algorithm>

#include "runtime/support/context.h"

namespace cluec {

inline Context::Clock::time_point deadline_after(double seconds) {
  constexpr double longest = 1e9;  // Thirty years; much more would overflow the clock.
  const std::chrono::duration<double> wait(seconds > 0 ? std::min(seconds, longest) : 0);
  return Context::Clock::now() + std::chrono::duration_cast<Context::Clock::duration>(wait);
}

}  // namespace cluec
