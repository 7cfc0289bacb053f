#include "runtime/strategy/question_tree.h"

#include <algorithm>

namespace cluec {

std::vector<int> node_depths(std::span<const TreeNode> tree) {
  std::vector<int> depths(tree.size());
  for (int node = 0; node < std::ssize(tree); ++node) {
    if (!tree[node].is_leaf()) depths[after_yes(node)] = depths[after_no(tree, node)] = depths[node] + 1;
  }
  return depths;
}

Depths measure(std::span<const TreeNode> tree) {
  const std::vector<int> depths = node_depths(tree);
  Depths result{.least = tree[0].cards};
  for (int node = 0; node < std::ssize(tree); ++node) {
    if (!tree[node].is_leaf()) continue;
    result.least = std::min(result.least, depths[node]);
    result.worst = std::max(result.worst, depths[node]);
    result.total += depths[node];
  }
  return result;
}

}  // namespace cluec
