#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "compiler/formula.h"

namespace cluec {

/// Evaluates one formula for many cases at once, with a column of values for each node.
class ColumnEvaluator {
 public:
  /// The inputs are the variables and the knowledge under `root`; with `stop_at_atoms`, also index_of.
  ColumnEvaluator(const Formulas& formulas, NodeId root, std::size_t capacity, bool stop_at_atoms);

  const std::vector<NodeId>& inputs() const { return inputs_; }
  /// Where the caller puts an input's values before each run.
  std::int64_t* input(NodeId node) { return column(slot_of(node)); }

  /// Evaluates the first `count` cases. If the root's bounds pass 64 bits, this gives only the low bits.
  std::span<const std::int64_t> run(std::size_t count);
  /// The root's whole value in one case of the last run.
  Int result(std::size_t index) const { return value(nodes_.size() - 1, index); }

 private:
  std::size_t slot_of(NodeId node) const;
  std::int64_t* column(std::size_t slot) { return &cells_[slot * capacity_]; }
  Int value(std::size_t slot, std::size_t index) const;
  bool run_quickly(std::size_t slot, std::size_t count);
  void run_case_by_case(std::size_t slot, std::size_t count);

  const Formulas& formulas_;
  std::size_t capacity_;
  std::vector<NodeId> nodes_;  // Ascending, so the root is last. A node's index here is its slot.
  std::vector<NodeId> inputs_;
  std::unique_ptr<std::int64_t[]> cells_;
  std::vector<Int> wide_cells_;  // In step with cells_, if any node passes 64 bits.
};

}  // namespace cluec
