#pragma once

#include <optional>
#include <vector>

#include "runtime/explain/reasoner.h"
#include "runtime/explain/step.h"

namespace cluec {

/// Finds suppositions that are quick to refute and whose refutation gets the solver far.
class Supposer {
 public:
  explicit Supposer(Reasoner& reasoner) : reasoner_(reasoner) {}

  /// A step that crosses out one cell, which the caller marks. The medium rules must have run out.
  std::optional<Step> refute_with_one_clue();
  std::optional<Step> refute_with_any_clues();

 private:
  /// A cell that can be refuted.
  struct Lead {
    Fact cell;
    int clue = Reasoner::every_clue;
    double cost = 0;
  };

  std::optional<Step> best_step(bool one_clue);
  std::optional<Step> best_of_leads(bool one_clue);
  void find_leads(bool one_clue);
  std::optional<int> marks_to_refute(const Fact& cell, int clue);
  int marks_gained(const Fact& cell);
  Step refutation(const Fact& cell, int clue);

  Reasoner& reasoner_;
  std::vector<Lead> leads_;  // Most promising first. Finding them is slow, so they are kept until used up.
};

}  // namespace cluec
