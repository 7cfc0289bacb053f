#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "runtime/explain/reasoner.h"
#include "runtime/explain/step.h"

namespace cluec {

/// Finds suppositions that are quick to refute and whose refutation gets the solver far. Each step crosses
/// out one of the cells that it is offered, and the caller marks that. The medium rules must have run out.
class Supposer {
 public:
  /// Among this many cells, it is quick to look for the best supposition afresh each time.
  static constexpr std::size_t few_cells = 200;

  explicit Supposer(Reasoner& reasoner) : reasoner_(reasoner) {}

  /// A chain of easy steps that uses at most that many clues, which may be Reasoner::any_number.
  std::optional<Step> refute(std::span<const Fact> cells, int most_clues);
  /// A chain that gets stuck, and goes on by further suppositions.
  std::optional<Step> refute_by_cases(std::span<const Fact> cells);

 private:
  /// A cell that can be refuted.
  struct Lead {
    Fact cell;
    std::optional<std::vector<int>> clues;  // Absent for all of them.
    double cost = 0;
  };

  std::optional<Step> best_of_leads();
  double cost_of(std::size_t effort, const Fact& cell);
  void find_leads(std::span<const Fact> cells, int most_clues);
  Step shortest_refutation(const Lead& lead);
  Step refutation(const Fact& cell, const Reasoner::Clues& clues);
  std::optional<Step> refutation_by_cases(const Fact& cell, int depth, int& steps_left);
  Step close_supposition(int size, std::span<const Step> finished);

  Reasoner& reasoner_;
  bool has_few_cells_ = false;
  std::vector<Lead> leads_;  // Most promising first. Finding them is slow, so they are kept until used up.
};

}  // namespace cluec
