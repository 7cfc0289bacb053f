#pragma once

#include <span>
#include <string>

#include "runtime/play/playable.h"

namespace cluec {

/// One self-contained HTML file on which the games can be played and from which they can be printed.
/// `with_answers` adds their solutions and walk-throughs at the back.
std::string page_html(std::span<const Playable> games, bool with_answers);

}  // namespace cluec
