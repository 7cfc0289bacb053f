#pragma once

#include <optional>
#include <vector>

#include "runtime/generate/liars_remarks.h"
#include "runtime/support/context.h"

namespace cluec {

/// For each islander, a role and the one thing that they say. No other roles fit all the remarks, and some do
/// as soon as any one remark is left out.
struct LiarsPlot {
  std::vector<Role> roles;
  std::vector<Remark> remarks;
};

/// The first `tangled` people, who include the spies, speak of one another in any way. Each of the rest
/// speaks of people before them, so the puzzle unravels from there. Nothing, if this try finds no plot.
std::optional<LiarsPlot> try_liars_plot(const Puzzle& island, const Islanders& people, int tangled,
                                        Random& random, const Context& context);

}  // namespace cluec
