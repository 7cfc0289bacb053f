#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "runtime/strategy/bounds.h"
#include "runtime/strategy/card_set.h"
#include "runtime/strategy/game.h"
#include "runtime/strategy/question_tree.h"

namespace cluec {

struct Sides {
  CardSet yes;
  CardSet no;
};

/// Divides the cards of one subtree for a depth-first search. What it returns for a set stays valid until the
/// same is asked for another set of that depth.
class Splitter {
 public:
  Splitter(const Game& game, std::span<const TreeNode> subtree);

  /// How many words a set has.
  int width() const { return width_; }
  int question_count() const { return static_cast<int>(questions_.size()); }
  CardSet all() const { return {levels_[0].yes.data(), static_cast<int>(cards_.size()), 0}; }

  /// The different ways to divide a set, in order.
  std::span<const Split> splits(CardSet set);
  /// The size of the smaller side of the most even split, which is quicker to find.
  int evenest(CardSet set) const;
  /// The split must be one of those last returned for this set.
  Sides sides(CardSet set, const Split& split);
  /// Appends the words of the set's cards that give this answer.
  void append_side(CardSet set, int question, bool answer, std::vector<std::uint64_t>& words) const;

  /// These are in the game's own numbering.
  TreeNode question_node(CardSet set, const Split& split) const {
    return {set.size, questions_[split.question]};
  }
  TreeNode leaf(CardSet set) const { return {1, cards_[first_bit(set.words)]}; }

 private:
  /// The sets of one depth, and the splits of the set that they came from. No other question can divide them.
  struct Level {
    std::vector<std::uint64_t> yes;
    std::vector<std::uint64_t> no;
    std::vector<Split> splits;
  };

  const std::uint64_t* mask(int question) const {
    return &masks_[static_cast<std::size_t>(question) * width_];
  }
  bool divide_alike(CardSet set, int a, int b) const;

  std::vector<int> cards_;
  std::vector<int> questions_;
  int width_ = 0;
  std::vector<std::uint64_t> masks_;  // For each question, the cards that say yes.
  std::vector<Level> levels_;
  std::vector<std::uint32_t> seen_;  // By the hash of a side, where a split like it may be. Never cleared.
};

}  // namespace cluec
