#pragma once

#include <set>
#include <vector>

#include "compiler/puzzle.h"

namespace cluec {

/// What a clue or a question is about, so that the board can light it up.
struct Topics {
  std::set<ItemId> items;
  std::set<int> unknowns;
};

/// For each turn of the script. What an agent says or knows is also about what that agent sees.
std::vector<Topics> clue_topics(const Puzzle& puzzle);

/// The unknowns that settle all the questions, or none if some question is about the grid.
std::set<int> asked_unknowns(const Puzzle& puzzle);

}  // namespace cluec
