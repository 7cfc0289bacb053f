#pragma once

#include <string>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/explain/explain.h"

namespace cluec {

/// One step, or one part of a supposition or an announcement.
struct Passage {
  std::string text;
  int depth = 0;  // How many suppositions it holds under.
};

using Paragraph = std::vector<Passage>;

/// The steps that the answer needs, to be read in order. A paragraph leads up to one tick, and brings in each
/// cross only when it is about to be used. A clue that states one fact is named where that fact is used.
std::vector<Paragraph> outline(const Puzzle& puzzle, const Explanation& explanation);

/// The same for a proof, which starts with what it supposes.
std::vector<Paragraph> outline(const AnswerProof& proof);

/// The one step of a hint, which cites all that it uses.
Paragraph hint_outline(const Puzzle& puzzle, const Step& step);

}  // namespace cluec
