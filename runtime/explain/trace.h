#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "runtime/explain/reasoner.h"
#include "runtime/explain/step.h"

namespace cluec {

/// How much a mark matters: not at all, to the whole solution, or to the answer.
enum class Need : std::uint8_t { none, solution, answer };

/// The steps behind some marks, and nothing else, in order. `needs` covers the end of the trail; the marks
/// before that are taken as known. Neighbours that use one rule on the same grounds become one step.
std::vector<Step> trace_steps(const Reasoner& reasoner, std::span<const Step> finished,
                              std::vector<Need> needs);

/// Writes each fact about an unknown with two values as a tick, the values that one reading of a clue rules
/// out as one step, and crosses against neighbouring numbers as one fact.
void tidy_facts_of_unknowns(const Puzzle& puzzle, std::vector<Step>& steps);

}  // namespace cluec
