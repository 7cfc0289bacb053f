#pragma once

#include <string>
#include <vector>

#include "runtime/report/prose/writer.h"

namespace cluec::prose {

/// The writer's wording, or else a question of ours.
std::string question_of(Writer& writer, const Ask& ask);

/// All the puzzle's questions. One covers a whole family, or several asks with the same wording.
std::vector<std::string> questions_of(Writer& writer);

}  // namespace cluec::prose
