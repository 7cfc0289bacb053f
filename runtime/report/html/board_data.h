#pragma once

#include "runtime/play/playable.h"
#include "runtime/support/json.h"

namespace cluec {

/// The part of page_data from which the script draws the board.
Json board_data(const Playable& game);

}  // namespace cluec
