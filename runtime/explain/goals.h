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

/// What all solutions agree on and the sheet lacks, ticks first. With one solution, just its variables.
std::vector<Fact> shared_facts(const PlayedPuzzle& puzzle, const Worksheet& sheet, const SolveResult& verdict,
                               const Context& context);

/// Whether some tick has been found that was neither assumed nor stated outright.
bool has_found_tick(const Reasoner& reasoner);

/// These cover the whole trail.
std::vector<Need> needs_of(const Worksheet& sheet, std::span<const Fact> facts);
/// The clash, if there is one. Otherwise every tick, and every cross that no tick implies. The answer needs
/// those that the questions are about. With `whole`, or if those do not settle the questions, it needs all
/// that place an item or narrow an unknown.
std::vector<Need> needs_of_outcome(const Worksheet& sheet, bool whole);

}  // namespace cluec
