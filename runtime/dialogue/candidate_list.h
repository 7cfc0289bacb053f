#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/support/context.h"

namespace cluec {

/// How many candidates there would be without any clue.
double most_candidates(const Puzzle& puzzle);

/// A place in a CandidateList.
using Candidate = std::uint32_t;

/// Every candidate solution, packed into as few bits as it needs.
class CandidateList {
 public:
  /// Fills a column with the truth of a piece of knowledge in each of the candidates.
  using KnowledgeSource = std::function<void(NodeId, std::span<const Candidate>, std::int64_t*)>;
  using BatchVisitor = std::function<void(std::span<const Candidate>, std::span<const std::int64_t>)>;

  /// Throws CannotBeMet if there are too many to hold. The puzzle and the context must outlive the list.
  static CandidateList of(const Puzzle& puzzle, const std::vector<NodeId>& constraints,
                          const Context& context);

  std::size_t size() const { return words_.size() / stride_; }

  /// Passes on a formula's values, a batch at a time. Values past 64 bits come as codes, equal where they
  /// are.
  void evaluate(NodeId formula, std::span<const Candidate> candidates, const KnowledgeSource& knowledge,
                const BatchVisitor& visit) const;
  /// The values that formulas without knowledge take together in those candidates.
  TupleSet tuples(std::span<const NodeId> formulas, std::span<const Candidate> candidates) const;

 private:
  struct Field {
    std::size_t word;
    int shift;
    std::uint64_t mask;
  };

  CandidateList(const Puzzle& puzzle, const Context& context);
  void add(const Solution& solution);
  template <class Visit>
  void for_each_batch(NodeId formula, std::span<const Candidate> candidates, const KnowledgeSource& knowledge,
                      Visit visit) const;

  const Puzzle& puzzle_;
  const Context& context_;
  std::vector<Field> fields_;
  std::size_t stride_ = 1;
  std::vector<std::uint64_t> words_;
};

}  // namespace cluec
