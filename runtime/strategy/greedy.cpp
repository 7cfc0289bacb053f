#include "runtime/strategy/greedy.h"

#include <algorithm>
#include <numeric>

namespace cluec {
namespace {

/// Follows each run of "no" answers with one tally of the cards, taking out those that say yes. So even a
/// game that sheds one card a question takes about linear time.
class GreedyBuilder {
 public:
  explicit GreedyBuilder(const Game& game)
      : game_(game),
        tree_(node_count(game.card_count())),
        holders_(game.questions.size()),
        yeses_(game.questions.size()),
        taken_(game.cards.size()) {}

  QuestionTree build(const Context& context) {
    std::vector<int> all(game_.cards.size());
    std::iota(all.begin(), all.end(), 0);
    pending_.push_back({0, std::move(all)});
    while (!pending_.empty()) {
      const Branch branch = std::move(pending_.back());
      pending_.pop_back();
      if (branch.cards.size() > 2) context.check_time();
      grow(branch);
    }
    return std::move(tree_);
  }

 private:
  struct Branch {
    int node = 0;
    std::vector<int> cards;
  };

  /// A question, with the size that its smaller side had when it was last looked at.
  struct Offer {
    int smaller = 0;
    int question = 0;

    bool operator<(const Offer& other) const {
      return smaller != other.smaller ? smaller < other.smaller : question > other.question;
    }
  };

  void grow(const Branch& branch) {
    int node = branch.node;
    left_ = static_cast<int>(branch.cards.size());
    for (const int card : branch.cards) taken_[card] = false;
    if (left_ > 1) tally(branch.cards);
    while (left_ > 1) {
      const int question = best_question();
      tree_[node] = {left_, question};
      pending_.push_back({after_yes(node), take_yeses(question)});
      node = after_yes(node) + node_count(static_cast<int>(pending_.back().cards.size()));
    }
    tree_[node] = {
        1, *std::find_if(branch.cards.begin(), branch.cards.end(), [&](int c) { return !taken_[c]; })};
  }

  void tally(const std::vector<int>& cards) {
    for (const int question : tallied_) holders_[question].clear();
    tallied_.clear();
    for (const int card : cards) {
      for (const int question : game_.cards[card].yes) {
        if (holders_[question].empty()) tallied_.push_back(question);
        holders_[question].push_back(card);
      }
    }
    offers_.clear();
    for (const int question : tallied_) {
      yeses_[question] = static_cast<int>(holders_[question].size());
      if (smaller_side(question) > 0) offers_.push_back({smaller_side(question), question});
    }
    std::make_heap(offers_.begin(), offers_.end());
  }

  int smaller_side(int question) const { return std::min(yeses_[question], left_ - yeses_[question]); }

  /// Sides only shrink, so an offer that is both on top and up to date is the best.
  int best_question() {
    while (offers_.front().smaller != smaller_side(offers_.front().question)) {
      std::pop_heap(offers_.begin(), offers_.end());
      offers_.back().smaller = smaller_side(offers_.back().question);
      std::push_heap(offers_.begin(), offers_.end());
    }
    return offers_.front().question;
  }

  std::vector<int> take_yeses(int question) {
    std::vector<int> cards;
    cards.reserve(yeses_[question]);
    for (const int card : holders_[question]) {
      if (taken_[card]) continue;
      taken_[card] = true;
      cards.push_back(card);
      for (const int other : game_.cards[card].yes) --yeses_[other];
    }
    left_ -= static_cast<int>(cards.size());
    return cards;
  }

  const Game& game_;
  QuestionTree tree_;
  std::vector<Branch> pending_;

  // All about the branch in hand.
  std::vector<std::vector<int>> holders_;  // For each question, the cards that say yes, taken or not.
  std::vector<int> tallied_;               // The questions that have any.
  std::vector<int> yeses_;                 // For each question, how many of them are left.
  std::vector<bool> taken_;
  std::vector<Offer> offers_;  // A heap.
  int left_ = 0;
};

}  // namespace

QuestionTree greedy_tree(const Game& game, const Context& context) {
  return GreedyBuilder(game).build(context);
}

}  // namespace cluec
