#pragma once

#include <string>
#include <vector>

#include "runtime/search/network.h"

namespace cluec {

/// Open variables and live constraints that share nothing with the rest.
struct Component {
  std::vector<int> variables;  // Ascending.
  std::vector<int> constraints;
  std::string key;  // Components with the same key have the same number of solutions.
};

/// Finds what a component has fallen apart into.
class ComponentSplitter {
 public:
  explicit ComponentSplitter(Network& network);

  /// All of the network, before any split.
  Component whole() const;
  /// Appends the parts to `parts`, and the open variables that are in no part to `free`.
  void split(const Component& component, std::vector<Component>& parts, std::vector<int>& free);

 private:
  struct LiveConstraint {
    int index;
    int variable;  // Any that still matters to it.
    std::size_t key_end;
  };

  int leader(int variable);
  void join_live_constraints(const Component& component);

  Network& network_;
  std::vector<int> leaders_;
  std::vector<int> part_of_leader_;
  std::vector<LiveConstraint> live_;
  Residue residue_;
};

}  // namespace cluec
