#pragma once

#include <vector>

#include "runtime/read/layout/outline.h"

namespace cluec::reading {

/// For a text that lists nothing, as the classic riddles do: the colours, pets and other everyday things
/// that it names, and its proper names. A list is as long as the text allows, and so may be too short.
std::vector<List> implied_lists(const std::vector<Passage>& passages, int rows);

}  // namespace cluec::reading
