#pragma once

#include <optional>
#include <vector>

#include "runtime/generate/liars_remarks.h"

namespace cluec {

/// For each islander, a role and the one thing that they say. No other roles fit all the remarks, and some do
/// as soon as any one remark is left out.
struct LiarsPlot {
  std::vector<Role> roles;
  std::vector<Remark> remarks;
};

/// Every way to give the tangled people their roles is tried, so there cannot be many.
inline constexpr int most_tangled = 10;

/// The first `tangled` people, who include the spies, speak of one another in any way. Each of the rest
/// speaks of people before them, so the puzzle unravels from there. Nothing, if this try finds no plot.
std::optional<LiarsPlot> try_liars_plot(int people, int spies, int tangled, Random& random);

}  // namespace cluec
