#pragma once

#include <map>
#include <span>
#include <vector>

#include "runtime/dialogue/candidate_list.h"
#include "runtime/dialogue/partition.h"

namespace cluec {

/// The rarer truth value of a piece of knowledge, and a candidate for each view in which it has that value.
struct Finding {
  const Partition* partition = nullptr;
  bool truth = true;
  std::vector<Candidate> witnesses;
};

/// A formula, with a finding for each outermost piece of knowledge in it.
struct JudgedFormula {
  NodeId formula = 0;
  std::map<NodeId, Finding> findings;
};

/// Turns findings into tables over views. Throws CannotBeMet when they would take too much memory.
class ViewTables {
 public:
  ViewTables(Formulas& formulas, const CandidateList& list) : formulas_(formulas), list_(list) {}

  /// Right in every candidate over which it was judged.
  NodeId lower(const JudgedFormula& judged);
  /// Together, the results hold in just the survivors of the statements.
  std::vector<NodeId> lower_together(std::span<const JudgedFormula> statements,
                                     std::span<const Candidate> survivors);

 private:
  NodeId looks_like_one_of(const Partition& partition, std::span<const Candidate> witnesses);
  NodeId table_among(const Finding& finding, std::span<const Candidate> witnesses);

  Formulas& formulas_;
  const CandidateList& list_;
  std::size_t cells_ = 0;
};

}  // namespace cluec
