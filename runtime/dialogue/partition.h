#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "runtime/dialogue/audience.h"
#include "runtime/dialogue/candidate_list.h"

namespace cluec {

/// The candidates in classes that look alike in one view. Some classes may be empty.
struct Partition {
  View view;
  std::vector<std::uint32_t> class_of;
  std::size_t class_count = 1;

  /// One of the candidates from each class that has any.
  std::vector<Candidate> witnesses(std::span<const Candidate> candidates) const;
};

/// `all` is every candidate of the list.
Partition partition_by(const View& view, const Formulas& formulas, const CandidateList& list,
                       std::span<const Candidate> all);

}  // namespace cluec
