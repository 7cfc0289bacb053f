#pragma once

#include "runtime/play/playable.h"
#include "runtime/support/json.h"

namespace cluec {

/// What the page's script needs to know of a game; page/types.js describes it.
Json page_data(const Playable& game);

}  // namespace cluec
