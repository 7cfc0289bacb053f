#pragma once

#include <optional>
#include <span>
#include <vector>

#include "runtime/generate/clue_deck.h"
#include "runtime/support/context.h"

// What these return depends only on propagation and on yes-or-no answers, so the searches may be tuned
// freely.
namespace cluec {

using GridClues = std::vector<GridClue>;

/// Past this many in one search, CaDiCaL's learning pays for its slower steps.
inline constexpr int dead_ends_before_cadical = 5000;

/// How a set of clues may be shown to leave one solution.
enum class ProofMethod { propagation, search };

/// Random true clues, many of them spare, that leave no other solution. Nothing, if the deck has none such.
std::optional<GridClues> collect_clues(const ClueDeck& deck, const FilledGrid& solution, ProofMethod proof,
                                       Random& random, const Context& context);

/// Goes through clues that leave one solution, and drops each that the rest can be shown to do without.
GridClues drop_spare_clues(const GridClues& clues, const FilledGrid& solution, ProofMethod proof,
                           const Context& context, int most_dead_ends = dead_ends_before_cadical);

GridClues select_clues(const GridClues& clues, std::span<const int> indexes);

}  // namespace cluec
