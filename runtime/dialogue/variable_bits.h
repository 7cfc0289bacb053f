#pragma once

#include <unordered_map>
#include <utility>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/dialogue/diagram.h"

namespace cluec {

/// Where a puzzle's variables stand among the bits of a diagram. Each is a binary number, high bit first.
class VariableBits {
 public:
  /// Throws CannotBeMet if the variables are too many.
  explicit VariableBits(const Puzzle& puzzle);

  int bit_count() const { return static_cast<int>(owners_.size()); }
  int first_bit(VariableId variable) const { return first_bits_[variable]; }
  int width(VariableId variable) const { return widths_[variable]; }
  VariableId owner(int bit) const { return owners_[bit]; }

  Diagram has_value(VariableId variable, int value) const;
  Diagram is_below(VariableId variable, int bound) const;
  /// Names the bits of the variables, as Diagram::for_some wants them.
  Diagram all_bits(std::span<const VariableId> variables) const;

 private:
  std::vector<int> first_bits_;
  std::vector<int> widths_;
  std::vector<VariableId> owners_;
};

/// Writes diagrams as formulas over the puzzle's variables. Parts that diagrams share stay shared.
class DiagramWriter {
 public:
  DiagramWriter(Puzzle& puzzle, const VariableBits& bits) : puzzle_(puzzle), bits_(bits) {}

  /// Throws CannotBeMet if the formulas grow too large to encode.
  NodeId formula(const Diagram& diagram);

 private:
  Diagram given(Diagram diagram, VariableId variable, int value) const;
  NodeId is_within(VariableId variable, int low, int high);

  Puzzle& puzzle_;
  const VariableBits& bits_;
  std::unordered_map<int, std::pair<Diagram, NodeId>> written_;  // Holding the diagram keeps its id its own.
  std::size_t size_ = 0;
};

}  // namespace cluec
