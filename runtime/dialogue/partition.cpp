#include "runtime/dialogue/partition.h"

#include <algorithm>
#include <utility>

namespace cluec {
namespace {

/// Appends the value to the class number as one more digit, which needs no lookup.
void refine_by_digit(Partition& partition, NodeId seen, const Node& node, const CandidateList& list,
                     std::span<const Candidate> all) {
  const auto range = static_cast<std::uint32_t>(node.high - node.low + 1);
  list.evaluate(seen, all, {}, [&, low = static_cast<std::int64_t>(node.low)](auto batch, auto values) {
    std::uint32_t* const classes = &partition.class_of[batch[0]];
    for (std::size_t i = 0; i < values.size(); ++i)
      classes[i] = classes[i] * range + static_cast<std::uint32_t>(values[i] - low);
  });
  partition.class_count *= range;
}

void refine_by_sorting(Partition& partition, NodeId seen, const CandidateList& list,
                       std::span<const Candidate> all) {
  struct Entry {
    std::int64_t value;
    std::uint32_t old_class;
    Candidate candidate;

    auto key() const { return std::pair(old_class, value); }
  };
  std::vector<Entry> entries;
  entries.reserve(all.size());
  list.evaluate(seen, all, {}, [&](auto batch, auto values) {
    for (std::size_t i = 0; i < batch.size(); ++i)
      entries.push_back({values[i], partition.class_of[batch[i]], batch[i]});
  });
  std::ranges::sort(entries, {}, &Entry::key);
  partition.class_count = 1;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    if (i > 0 && entries[i].key() != entries[i - 1].key()) ++partition.class_count;
    partition.class_of[entries[i].candidate] = partition.class_count - 1;
  }
}

}  // namespace

std::vector<Candidate> Partition::witnesses(std::span<const Candidate> candidates) const {
  std::vector<Candidate> found;
  std::vector<bool> seen(class_count);
  for (const Candidate candidate : candidates) {
    if (!seen[class_of[candidate]]) found.push_back(candidate);
    seen[class_of[candidate]] = true;
  }
  return found;
}

Partition partition_by(const View& view, const Formulas& formulas, const CandidateList& list,
                       std::span<const Candidate> all) {
  const Int max_classes = std::min<Int>(6 * all.size() + 1024, 1 << 25);
  Partition partition{view, std::vector<std::uint32_t>(all.size())};
  for (const NodeId seen : view) {
    const Node& node = formulas[seen];
    if (node.fits_64_bits() && node.high - node.low < max_classes / partition.class_count) {
      refine_by_digit(partition, seen, node, list, all);
    } else {
      refine_by_sorting(partition, seen, list, all);
    }
  }
  return partition;
}

}  // namespace cluec
