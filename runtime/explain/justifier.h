#pragma once

#include <optional>
#include <vector>

#include "runtime/explain/reasoner.h"
#include "runtime/explain/step.h"

namespace cluec {

/// Works out the premises of one mark from its cause and the trail before it. What concerns the rule `clue`
/// is in justify_clue.cpp.
class Justifier {
 public:
  /// The mark is the one at that place, or another way to it.
  Justifier(const Reasoner& reasoner, int place, const Mark& mark);

  Step step() &&;

 private:
  /// A possible premise, and the ways of a table that agree with it.
  struct Support {
    Fact fact;
    WaySet ways;
    std::vector<Fact> cells;  // The marked cells that it stands for.
  };

  bool is_marked(const Fact& cell) const { return !sheet_.is_open(cell) && sheet_.place(cell) < place_; }
  bool is_crossed(const Fact& cell) const { return is_marked(cell) && !sheet_.is_ticked(cell); }
  bool is_crossed(ItemId a, ItemId b) const { return is_crossed(Fact::cell(a, b, false)); }
  std::vector<Fact> ticks_of(Line line) const;

  Fact premise_for(const Fact& cell, int before) const;
  void cite(const Fact& cell, int before);
  void cite(const Fact& cell) { cite(cell, place_); }
  void cite(ItemId a, ItemId b) { cite(Fact::cell(a, b, false)); }
  void cite_use(ItemId item);
  void cite_peers(int number);
  void cite_table();
  void drop_spare_premises();

  void cite_for_rule();
  void cite_rest_of_line();
  void cite_for_pool_count();
  void cite_other_places();
  void cite_missing_values();
  void cite_for_subset();
  void cite_for_no_common_option();
  void cite_for_either_way();

  void cite_for_clue();
  std::vector<Support> supports(const ClueTable& table) const;
  void note_demand(const ClueTable& table, std::vector<Support>& used);
  std::optional<Step> step_without_clue() const;
  std::vector<Cause> plain_causes(const Fact& fact) const;

  const Reasoner& reasoner_;
  const Worksheet& sheet_;
  int place_;
  Fact fact_;
  Cause cause_;
  bool is_clash_;
  Step step_;
  std::vector<Fact> cited_cells_;  // As they are marked.
};

}  // namespace cluec
