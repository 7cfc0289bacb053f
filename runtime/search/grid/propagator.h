#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "runtime/search/grid/clue.h"

namespace cluec {

/// The rows that are open to each item, narrowed by clues until nothing changes. The result does not depend
/// on the order of the work. Clues come and go as on a stack.
class GridPropagator {
 public:
  /// Undoes, when it ends, all that was done while it lived. Nothing may await propagation at either time.
  class Scope {
   public:
    explicit Scope(GridPropagator& grid);
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope();

   private:
    GridPropagator& grid_;
    std::size_t arc_count_;
    std::size_t choice_count_;
    const GridClue* denied_;
  };

  explicit GridPropagator(GridSize size);

  GridSize size() const { return size_; }
  RowSet open_rows(int item) const { return open_[item]; }
  bool is_solved() const;
  /// Whether the open rows plainly leave no way to break the clue.
  bool entails(const GridClue& clue) const;
  /// How many clues may yet narrow an item.
  int degree(int item) const { return static_cast<int>(arcs_[item].size() + watchers_[item].size()); }

  // These three take full effect with the next call of propagate.
  void add(const GridClue& clue);
  /// Demands that a clue, which must outlive the scope, is false. One clue can be denied at a time.
  void deny(const GridClue& clue);
  void narrow(int item, RowSet rows);

  /// False on a contradiction, after which the open rows mean nothing until the scope ends.
  bool propagate();
  /// Items that took part in the last contradiction.
  std::span<const int> culprits() const { return {culprits_.data(), culprit_count_}; }

 private:
  struct Arc {
    const RowRelation* relation;
    int to;
  };
  /// A clue with two cases.
  struct Choice {
    GridClue clue;
    SlotRows last_result{};  // Revising it again would change nothing, as each case is a chain.
    bool queued = false;
  };

  bool entails(int from, const RowRelation& relation, int to) const {
    return (relation.negation().image(open_[from]) & open_[to]) == 0;
  }
  void add_link(int from, const RowRelation& relation, int to);
  void add_choice(const GridClue& clue);
  void queue_choice(int choice);
  void follow_arcs(int item);
  void revise_choice(int choice);
  void revise_category(int category);
  void revise_denied(const std::vector<Link>& links);
  void blame(std::span<const int> items);
  void clear_queues();

  GridSize size_;
  std::vector<RowSet> levels_;  // A copy of the open rows for each scope.
  RowSet* open_;
  std::vector<std::uint64_t> category_bit_;

  std::vector<std::vector<Arc>> arcs_;
  std::vector<int> arc_owners_;  // In the order added.
  std::vector<Choice> choices_;
  std::vector<std::vector<int>> watchers_;  // For each item, the choices that name it.
  const GridClue* denied_ = nullptr;

  std::vector<int> changed_items_;
  int changed_count_ = 0;
  std::vector<std::uint16_t> is_changed_;
  std::vector<int> queued_choices_;
  std::uint64_t changed_categories_ = 0;
  bool failed_ = false;
  std::array<int, most_grid_rows> culprits_{};
  std::size_t culprit_count_ = 0;
};

// Whether an item changes is as good as random, so this does without branches.
inline void GridPropagator::narrow(int item, RowSet rows) {
  const RowSet left = open_[item] & rows;
  const int changed = left != open_[item];
  open_[item] = left;
  failed_ |= left == 0;
  changed_items_[changed_count_] = item;
  changed_count_ += changed & ~is_changed_[item];
  is_changed_[item] |= changed;
}

}  // namespace cluec
