#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/explain/explain.h"

namespace cluec {

/// A step in words, as the JSON, the library and the page's hints give it. Each text stands alone.
struct StepRecord {
  std::string rule;
  /// One for most steps. A supposition has one for itself, then the text of each of `steps`, then one for its
  /// conclusion. An announcement has one for its words, for each reason and for its outcome.
  std::vector<std::string> passages;
  std::string text;        // The passages, one after another.
  std::string conclusion;  // Just its facts, as a sentence. Empty if it has none.

  std::vector<int> statements;        // The clues that it uses, in Puzzle::statements.
  std::vector<int> lines;             // Their first lines.
  std::vector<std::string> premises;  // Statements in the puzzle language, like the facts.
  /// For each premise, the earlier step of the same list that found it, if one did.
  std::vector<std::optional<int>> sources;
  std::vector<std::string> facts;
  bool contradiction = false;

  std::string suppose;  // If not empty, what `steps` refute.
  std::vector<StepRecord> steps;
  /// Set for an announcement: how many candidates it leaves, in decimal, or empty if too many to count.
  std::optional<std::string> remaining;
};

/// One record for each step.
std::vector<StepRecord> step_records(const Puzzle& puzzle, const std::vector<Step>& steps);
std::vector<StepRecord> step_records(const AnswerProof& proof);

}  // namespace cluec
