#pragma once

#include <functional>
#include <map>
#include <unordered_map>

#include "runtime/dialogue/variable_bits.h"

namespace cluec {

/// For each value that a formula can have, where it has it.
using Cases = std::map<Int, Diagram>;

/// Turns formulas into diagrams. They are right wherever the variables have values that they may have.
class FormulaDiagrams {
 public:
  /// Gives the truth of a piece of knowledge.
  using KnowledgeSource = std::function<Diagram(NodeId)>;

  FormulaDiagrams(const Puzzle& puzzle, const VariableBits& bits, DiagramSpace& space,
                  KnowledgeSource knowledge)
      : puzzle_(puzzle),
        formulas_(puzzle.formulas),
        bits_(bits),
        space_(space),
        knowledge_(std::move(knowledge)) {}

  /// The assignments that the declarations allow.
  Diagram well_formed();
  Diagram truth(NodeId formula);
  /// The reference lasts until the next call of forget_knowledge().
  const Cases& cases(NodeId formula);
  /// Call this when what the agents know may have changed.
  void forget_knowledge();

 private:
  Diagram find_truth(NodeId formula);
  Diagram junction(NodeId formula, bool is_conjunction);
  Diagram equal(NodeId a, NodeId b);
  Diagram at_most(NodeId a, NodeId b);
  Diagram among_tuples(NodeId member, std::size_t column, std::size_t first, std::size_t end);
  Cases find_cases(NodeId formula);
  Cases sum(NodeId formula);
  Cases combined(const Cases& a, const Cases& b, const std::function<Int(Int, Int)>& operation);

  const Puzzle& puzzle_;
  const Formulas& formulas_;
  const VariableBits& bits_;
  DiagramSpace& space_;
  KnowledgeSource knowledge_;
  // The second of each is for formulas with knowledge in them.
  std::array<std::unordered_map<NodeId, Diagram>, 2> truths_;
  std::array<std::unordered_map<NodeId, Cases>, 2> cases_;
};

}  // namespace cluec
