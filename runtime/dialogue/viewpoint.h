#pragma once

#include <vector>

#include "runtime/dialogue/audience.h"
#include "runtime/dialogue/formula_diagrams.h"

namespace cluec {

/// Which assignments look alike to someone with one view, as diagrams.
class Viewpoint {
 public:
  /// It serves for those candidates and any part of them.
  Viewpoint(const View& view, const Diagram& candidates, const Puzzle& puzzle, const VariableBits& bits,
            FormulaDiagrams& diagrams);

  /// The variables that are not seen outright.
  const std::vector<VariableId>& hidden() const { return hidden_; }
  /// Where the viewer cannot tell whether the question holds, if the truth is one of the candidates.
  Diagram is_unsure(const Diagram& question, const Diagram& candidates) const;
  /// About how much work that is, beside the nodes that it makes.
  std::int64_t effort() const { return effort_; }

 private:
  /// Hidden variables that are seen only through values such as their sum, and the ways in which these can
  /// look. Since no value looks into two windows, they can be dealt with one at a time.
  struct Window {
    std::vector<VariableId> variables;
    std::vector<Diagram> looks;
    Diagram bits;
  };

  void look_through(const Cases& value, std::vector<VariableId> variables, const Diagram& candidates);
  /// Adds all that looks the same through the windows.
  Diagram with_look_alikes(Diagram possible) const;

  std::vector<VariableId> hidden_;
  std::vector<Window> windows_;
  Diagram unseen_bits_;  // Of the hidden variables that are in no window.
  std::int64_t effort_ = 1;
};

}  // namespace cluec
