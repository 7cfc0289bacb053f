#pragma once

#include <string>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/explain/step.h"

namespace cluec {

struct Passage {
  std::string text;
  bool is_supposed = false;  // It holds only under a supposition.
};

using Paragraph = std::vector<Passage>;

/// The steps that the answer needs. A paragraph leads up to one tick, and brings in each cross only when it
/// is about to be used. A clue that states one fact is named where that fact is used.
std::vector<Paragraph> outline(const Puzzle& puzzle, const std::vector<Step>& steps);

}  // namespace cluec
