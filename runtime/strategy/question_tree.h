#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace cluec {

struct TreeNode {
  int cards = 1;  // How many are still possible here.
  int index = 0;  // The question to ask or, at a leaf, the card.

  bool is_leaf() const { return cards == 1; }
};

/// Each question, then the nodes after yes, then those after no. Any tree for the same cards is as long, so a
/// subtree can be replaced where it lies, and no walk needs recursion.
using QuestionTree = std::vector<TreeNode>;

inline int node_count(int cards) {
  return 2 * cards - 1;
}

inline int after_yes(int node) {
  return node + 1;
}

inline int after_no(std::span<const TreeNode> tree, int node) {
  return after_yes(node) + node_count(tree[after_yes(node)].cards);
}

/// How many questions come before each node.
std::vector<int> node_depths(std::span<const TreeNode> tree);

/// How many questions the cards take.
struct Depths {
  int least = 0;
  int worst = 0;
  std::int64_t total = 0;
};

Depths measure(std::span<const TreeNode> tree);

}  // namespace cluec
