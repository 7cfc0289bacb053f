#pragma once

#include <string>
#include <vector>

#include "runtime/play/playable.h"
#include "runtime/support/json.h"

namespace cluec {

/// What the page's script needs to know of a game; page/types.js describes it.
Json page_data(const Playable& game);

/// An `ask` and its answer, in a player's words.
struct AnsweredQuestion {
  std::string question;
  std::string answer;
};

std::vector<AnsweredQuestion> answered_questions(const Playable& game);

}  // namespace cluec
