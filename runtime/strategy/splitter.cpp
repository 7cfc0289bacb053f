#include "runtime/strategy/splitter.h"

#include <algorithm>
#include <bit>

namespace cluec {
namespace {

std::vector<int> cards_in(std::span<const TreeNode> subtree) {
  std::vector<int> cards;
  for (const TreeNode& node : subtree) {
    if (node.is_leaf()) cards.push_back(node.index);
  }
  return cards;
}

std::vector<int> questions_with_a_yes(const Game& game, const std::vector<int>& cards) {
  std::vector<int> questions;
  for (const int card : cards) {
    questions.insert(questions.end(), game.cards[card].yes.begin(), game.cards[card].yes.end());
  }
  std::sort(questions.begin(), questions.end());
  questions.erase(std::unique(questions.begin(), questions.end()), questions.end());
  return questions;
}

}  // namespace

Splitter::Splitter(const Game& game, std::span<const TreeNode> subtree)
    : cards_(cards_in(subtree)),
      questions_(questions_with_a_yes(game, cards_)),
      width_(static_cast<int>((cards_.size() + word_bits - 1) / word_bits)),
      masks_(questions_.size() * width_),
      levels_(std::min(cards_.size(), questions_.size()) + 2),
      seen_(std::bit_ceil(questions_.size() * 8)) {
  levels_[0].yes.resize(width_);
  for (std::size_t card = 0; card < cards_.size(); ++card) {
    flip_bit(levels_[0].yes.data(), card);
    for (const int question : game.cards[cards_[card]].yes) {
      const auto own_number =
          std::lower_bound(questions_.begin(), questions_.end(), question) - questions_.begin();
      flip_bit(&masks_[own_number * width_], card);
    }
  }
  for (int question = 0; question < std::ssize(questions_); ++question)
    levels_[0].splits.push_back({question});
}

std::span<const Split> Splitter::splits(CardSet set) {
  std::vector<Split>& found = levels_[set.depth + 1].splits;
  found.clear();
  const int first = first_bit(set.words);
  for (const Split& earlier : levels_[set.depth].splits) {
    // Taking the side without the first card makes a question and its opposite hash alike.
    const std::uint64_t* yes = mask(earlier.question);
    const std::uint64_t flip = has_bit(yes, first) ? ~std::uint64_t{0} : 0;
    int count = 0;
    std::uint64_t hash = 0;
    for (int w = 0; w < width_; ++w) {
      const std::uint64_t side = set.words[w] & (yes[w] ^ flip);
      count += count_bits(side);
      hash = mix_word(hash, side);
    }
    if (count == 0) continue;
    const Split split{earlier.question, std::min(count, set.size - count),
                      flip != 0 ? set.size - count : count};
    std::uint32_t& like = seen_[hash & (seen_.size() - 1)];
    if (like < found.size() && found[like].smaller == split.smaller &&
        divide_alike(set, found[like].question, split.question)) {
      if (split.question < found[like].question) found[like] = split;
    } else {
      like = static_cast<std::uint32_t>(found.size());
      found.push_back(split);
    }
  }
  std::sort(found.begin(), found.end(), [](const Split& a, const Split& b) { return comes_before(a, b); });
  return found;
}

int Splitter::evenest(CardSet set) const {
  int smaller = 0;
  for (const Split& earlier : levels_[set.depth].splits) {
    int count = 0;
    for (int w = 0; w < width_; ++w) count += count_bits(set.words[w] & mask(earlier.question)[w]);
    smaller = std::max(smaller, std::min(count, set.size - count));
    if (smaller == set.size / 2) break;
  }
  return smaller;
}

Sides Splitter::sides(CardSet set, const Split& split) {
  Level& level = levels_[set.depth + 1];
  level.yes.resize(width_);
  level.no.resize(width_);
  for (int w = 0; w < width_; ++w) {
    level.yes[w] = set.words[w] & mask(split.question)[w];
    level.no[w] = set.words[w] ^ level.yes[w];
  }
  return {{level.yes.data(), split.yeses, set.depth + 1},
          {level.no.data(), set.size - split.yeses, set.depth + 1}};
}

void Splitter::append_side(CardSet set, int question, bool answer, std::vector<std::uint64_t>& words) const {
  for (int w = 0; w < width_; ++w)
    words.push_back(set.words[w] & (answer ? mask(question)[w] : ~mask(question)[w]));
}

bool Splitter::divide_alike(CardSet set, int a, int b) const {
  bool same = true;
  bool opposite = true;
  for (int w = 0; w < width_ && (same || opposite); ++w) {
    const std::uint64_t differing = set.words[w] & (mask(a)[w] ^ mask(b)[w]);
    same = same && differing == 0;
    opposite = opposite && differing == set.words[w];
  }
  return same || opposite;
}

}  // namespace cluec
