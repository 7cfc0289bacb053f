#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "runtime/generate/clue_kinds.h"

namespace cluec {

struct WeightedKind {
  const ClueKind* kind = nullptr;
  int weight = 0;  // How often it is drawn, relative to the others.
};

/// In the order of the table of kinds.
using ClueMix = std::vector<WeightedKind>;

/// Reads a list such as "sherlock,end:2,at:0", in which a later weight replaces an earlier one. Throws
/// std::invalid_argument, with advice, if it is malformed.
ClueMix parse_clue_mix(std::string_view text);

/// The preset that suits a puzzle whose rows are ordered by this category.
std::string_view default_clues(const Category& anchor);

/// The kinds that can speak of a puzzle's anchor.
ClueMix kinds_suited_to(const Puzzle& puzzle, ClueMix mix);

/// "`same` and `end`"
std::string quote_kinds(const ClueMix& mix);

std::vector<std::string> clue_kind_names();
std::vector<std::string> clue_preset_names();

}  // namespace cluec
