#include "runtime/strategy/exact_search.h"

#include <algorithm>

#include "runtime/strategy/cost_memo.h"
#include "runtime/strategy/set_cover.h"
#include "runtime/strategy/splitter.h"

namespace cluec {
namespace {

/// Up to this many cards, the most even split decides the cost, so they need no search and no memo.
constexpr int few_cards = 5;

/// What the two searches share.
class Search {
 protected:
  Search(const Game& game, std::span<const TreeNode> subtree, const Context& context)
      : splitter_(game, subtree), memo_(splitter_.width()), context_(context) {}

  std::span<const Split> expand(CardSet set) {
    constexpr int words_between_clock_readings = 1 << 15;
    const std::span<const Split> splits = splitter_.splits(set);
    work_ += splitter_.width() * std::ssize(splits);
    if (work_ >= next_clock_reading_) {
      next_clock_reading_ = work_ + words_between_clock_readings;
      context_.check_time();
    }
    return splits;
  }

  /// In words of card sets.
  std::int64_t work() const { return work_; }

  /// Whether a few cards can only be asked after one by one, and so do worse than halving.
  bool is_chain(CardSet set) const { return set.size > 3 && splitter_.evenest(set) == 1; }

  Splitter splitter_;
  CostMemo memo_;
  const Context& context_;

 private:
  std::int64_t work_ = 0;
  std::int64_t next_clock_reading_ = 0;
};

class TotalSearch : Search {
 public:
  TotalSearch(const Game& game, std::span<TreeNode> subtree, const Context& context)
      : Search(game, subtree, context), subtree_(subtree) {}

  void run() {
    const CardSet all = splitter_.all();
    int best = static_cast<int>(measure(subtree_).total);
    const std::span<const Split> splits = expand(all);
    if (least_total(all.size, splits) == best) return;
    for (const Split& split : splits) {
      const int total = total_after(all, split, best);
      if (total >= best) continue;
      best = total;
      QuestionTree tree;
      write_split(all, split, tree);
      std::copy(tree.begin(), tree.end(), subtree_.begin());
    }
  }

 private:
  static int halving(int cards) { return static_cast<int>(halving_total(cards)); }

  /// The least total if that is under the budget, and otherwise a lower bound that is not.
  int total(CardSet set, int budget) {
    if (set.size <= few_cards) return is_chain(set) ? set.size * (set.size + 1) / 2 - 1 : halving(set.size);
    CostRange cost = memo_.find(set);
    if (cost.lower == cost.upper || cost.lower >= budget) return cost.lower;
    const std::span<const Split> splits = expand(set);
    cost.lower = std::max(cost.lower, static_cast<int>(least_total(set.size, splits)));
    if (cost.lower < budget) cost.lower = best_split_total(set, splits, cost.lower, budget);
    if (cost.lower < budget) cost.upper = cost.lower;
    memo_.store(set, cost);
    return cost.lower;
  }

  int best_split_total(CardSet set, std::span<const Split> splits, int lower, int budget) {
    int best = INT_MAX;
    for (const Split& split : splits) {
      // Later splits are less even, so this bound only rises.
      const int bound = set.size + halving(split.smaller) + halving(set.size - split.smaller);
      if (bound >= std::min(best, budget)) return std::min(best, bound);
      best = std::min(best, total_after(set, split, std::min(best, budget)));
      if (best == lower) break;
    }
    return best;
  }

  int known_bound(CardSet set) {
    return set.size <= few_cards ? total(set, 0) : std::max(halving(set.size), memo_.find(set).lower);
  }

  /// Like total, given the first question.
  int total_after(CardSet set, const Split& split, int budget) {
    auto [first, second] = splitter_.sides(set, split);
    if (first.size > second.size) std::swap(first, second);
    const int second_bound = known_bound(second);
    int spent = set.size + halving(first.size);
    if (spent + second_bound >= budget) return spent + second_bound;
    spent = set.size + total(first, budget - set.size - second_bound);
    if (spent + second_bound >= budget) return spent + second_bound;
    return spent + total(second, budget - spent);
  }

  void write(CardSet set, QuestionTree& tree) {
    if (set.size == 1) return tree.push_back(splitter_.leaf(set));
    const int least = total(set, INT_MAX);
    for (const Split& split : expand(set)) {
      if (total_after(set, split, least + 1) == least) return write_split(set, split, tree);
    }
  }

  void write_split(CardSet set, const Split& split, QuestionTree& tree) {
    tree.push_back(splitter_.question_node(set, split));
    const Sides sides = splitter_.sides(set, split);
    write(sides.yes, tree);
    write(sides.no, tree);
  }

  std::span<TreeNode> subtree_;
};

class WorstSearch : Search {
 public:
  WorstSearch(const Game& game, std::span<TreeNode> subtree, const Context& context)
      : Search(game, subtree, context), subtree_(subtree) {}

  bool run(int depth) {
    if (!fits(splitter_.all(), depth)) return false;
    QuestionTree tree;
    write(splitter_.all(), depth, tree);
    std::copy(tree.begin(), tree.end(), subtree_.begin());
    return true;
  }

 private:
  /// Whether that many questions always suffice.
  bool fits(CardSet set, int depth) {
    if (depth >= set.size - 1) return true;
    if (depth < halving_worst(set.size)) return false;
    if (set.size <= few_cards) return !is_chain(set);
    CostRange cost = memo_.find(set);
    if (depth < cost.lower || depth >= cost.upper) return depth >= cost.upper;
    const std::span<const Split> splits = expand(set);
    cost.lower = std::max(cost.lower, least_worst(set.size, splits));
    if (depth >= cost.lower && fitting_split(set, splits, depth) != nullptr) {
      cost.upper = depth;
    } else {
      cost.lower = std::max(cost.lower, depth + 1);
    }
    memo_.store(set, cost);
    return depth >= cost.upper;
  }

  /// The most even one, which also keeps the mean low.
  const Split* fitting_split(CardSet set, std::span<const Split> splits, int depth) {
    for (const Split& split : splits) {
      if (halving_worst(set.size - split.smaller) >= depth) break;
      if (both_sides_fit(set, split, depth - 1)) return &split;
      // Most sets fit by their first split, so the dearer bound waits until that has failed.
      if (&split == splits.data() && !may_shed_enough(set, splits, depth)) break;
    }
    return nullptr;
  }

  bool both_sides_fit(CardSet set, const Split& split, int depth) {
    const Sides sides = splitter_.sides(set, split);
    for (const bool answer : {is_yes_likelier(split), !is_yes_likelier(split)}) {
      if (fits(answer ? sides.yes : sides.no, depth)) continue;
      hard_answers_[split.question] = answer;
      return false;
    }
    return true;
  }

  static bool is_yes_likelier(const Split& split) { return split.yeses > split.smaller; }

  /// Whatever answers are settled on beforehand, at most four cards may be left for the last two questions,
  /// and two for the last. On some tables this proves nothing, so the work that it may waste is tied to the
  /// rest.
  bool may_shed_enough(CardSet set, std::span<const Split> splits, int depth) {
    constexpr std::int64_t least_allowance = 100'000;
    constexpr std::int64_t most_allowance = 2'000'000;
    const std::int64_t allowance = std::min(most_allowance, 4 * least_allowance + work() / 4 - wasted_);
    if (allowance < least_allowance) return true;
    context_.check_time();
    CoverProblem problem{{set.words, set.words + splitter_.width()}};
    for (const Split& split : splits) {
      const bool answer = hard_answers_[split.question].value_or(is_yes_likelier(split));
      splitter_.append_side(set, split.question, !answer, problem.subsets);
    }
    std::int64_t left = allowance;
    if (!may_cover(problem, depth - 1, 2, left) || !may_cover(problem, depth - 2, 4, left)) return false;
    wasted_ += allowance - left;
    return true;
  }

  void write(CardSet set, int depth, QuestionTree& tree) {
    if (set.size == 1) return tree.push_back(splitter_.leaf(set));
    const Split split = *fitting_split(set, expand(set), depth);
    tree.push_back(splitter_.question_node(set, split));
    const Sides sides = splitter_.sides(set, split);
    write(sides.yes, depth - 1, tree);
    write(sides.no, depth - 1, tree);
  }

  std::span<TreeNode> subtree_;
  /// For each question, the answer whose side last failed to fit.
  std::vector<std::optional<bool>> hard_answers_ =
      std::vector<std::optional<bool>>(splitter_.question_count());
  std::int64_t wasted_ = 0;
};

}  // namespace

void minimise_total(const Game& game, std::span<TreeNode> subtree, const Context& context) {
  if (measure(subtree).total > halving_total(subtree[0].cards)) TotalSearch(game, subtree, context).run();
}

bool reach_worst(const Game& game, std::span<TreeNode> subtree, int depth, const Context& context) {
  return measure(subtree).worst <= depth || WorstSearch(game, subtree, context).run(depth);
}

}  // namespace cluec
