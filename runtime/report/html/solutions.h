#pragma once

#include <string>

#include "runtime/play/playable.h"

namespace cluec {

/// A game's solution, if it has only one, then its answers and its walk-through.
std::string solution_page_html(const Playable& game);

}  // namespace cluec
