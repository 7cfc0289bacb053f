#pragma once

#include <string>

#include "runtime/read/plan/plan.h"

namespace cluec::reading {

/// The puzzle file, with each unread clue as a comment.
std::string draft_text(const Plan& plan);

/// The statements of the readings that were not chosen.
std::vector<std::string> passed_over(const Clue& clue);

/// "read as `...`, since ...", for a clue whose reading the solver picked.
std::string choice_note(const Clue& clue);

}  // namespace cluec::reading
