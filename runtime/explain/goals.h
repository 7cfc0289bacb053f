#pragma once

#include <span>
#include <vector>

#include "runtime/explain/explain.h"
#include "runtime/explain/trace.h"
#include "runtime/explain/worksheet.h"

// What a sheet has come to, and which of its marks are worth explaining.
namespace cluec {

/// The sheet must be complete.
Solution ticked_solution(const Worksheet& sheet);

std::vector<OpenChoice> open_choices(const Worksheet& sheet);

/// Whether some tick has been found that the solver did not assume.
bool has_found_tick(const Reasoner& reasoner);

/// These cover the whole trail.
std::vector<Need> needs_of(const Worksheet& sheet, std::span<const Fact> facts);
/// The clash, if there is one. Otherwise every tick, and every cross that no tick implies. The answer needs
/// those that the questions are about, or else those that place an item or narrow an unknown.
std::vector<Need> needs_of_outcome(const Worksheet& sheet);

}  // namespace cluec
