#pragma once

#include <string>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/explain/explain.h"

namespace cluec {

struct Passage {
  std::string text;
  int depth = 0;  // How many suppositions it holds under.
};

using Paragraph = std::vector<Passage>;

/// The steps that the answer needs. A paragraph leads up to one tick, and brings in each cross only when it
/// is about to be used. A clue that states one fact is named where that fact is used.
std::vector<Paragraph> outline(const Puzzle& puzzle, const std::vector<Step>& steps);
std::vector<Paragraph> outline(const Puzzle& puzzle, const Explanation& explanation);

}  // namespace cluec
