#pragma once

#include <span>
#include <vector>

#include "runtime/explain/explain.h"

namespace cluec {

/// A proof of each settled answer that an example cannot show in full, in a puzzle with several solutions.
std::vector<AnswerProof> prove_answers(const PlayedPuzzle& puzzle, std::span<const Answer> answers,
                                       const Context& context);

}  // namespace cluec
