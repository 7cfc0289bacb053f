#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/explain/clue_table.h"
#include "runtime/explain/worksheet.h"
#include "runtime/support/context.h"

namespace cluec {

/// Marks a sheet by the easy and medium rules, easiest first, and tries suppositions on it. No rule finds
/// less on a fuller sheet, so the order of the clues cannot change where the rules end.
class Reasoner {
 public:
  /// In place of a clue's number: the `candidates` tables, which are always in force.
  static constexpr int no_clue = -1;
  static constexpr int every_clue = -2;

  /// Both must outlive the reasoner.
  Reasoner(const Puzzle& puzzle, const Context& context);

  /// Clues are numbered from 0 in the order added.
  int add_clue(NodeId formula);
  /// Clears the sheet, and puts just these clues in force. They are first read in this order.
  void start(std::span<const int> clues);

  /// From now on the cells against the anchor category come first, and the others wait until those run out.
  /// The rules end in the same place, by a way that is slower to find and easier to follow.
  void favour_anchor() { favours_anchor_ = true; }

  Worksheet& sheet() { return sheet_; }
  const Worksheet& sheet() const { return sheet_; }
  const Context& context() const { return context_; }
  const ClueTable& table(int number) const { return tables_[number].table; }
  int clue_of_table(int number) const { return tables_[number].clue; }

  /// Marks what one clue gives, without following it up.
  void read_clue(int clue);
  /// These go on until the rules find nothing more, or a clash.
  void apply_easy_rules() { apply_easy_rules(every_clue); }
  void apply_medium_rules();

  /// Supposes a fact, and applies the easy rules with one clue, no_clue or every_clue. The easy rules must
  /// have run out. It returns whether they reach a clash, and leaves the marks for undo_to.
  bool suppose(const Fact& fact, int clue);
  /// A clue, or no_clue, with which suppose reaches a clash.
  std::optional<int> clue_against(const Fact& fact);
  /// Goes back to a size at which the easy rules had run out.
  void undo_to(int size);

 private:
  struct PreparedTable {
    ClueTable table;
    std::vector<int> cells;  // As the sheet numbers them.
    int clue = no_clue;
    bool in_force = false;
    bool waiting = false;
  };

  /// How far along the trail each kind of rule has looked.
  struct Progress {
    int ticks = 0;
    int crosses = 0;
    int transfers = 0;
  };

  void add_tables(NodeId formula, int clue);
  std::span<const int> watchers_of(const Fact& fact) const;
  std::vector<int> clues_touched_since(int size) const;
  void wake(int table);
  void wake_clue(int clue);

  void apply_easy_rules(int clue);
  bool follow_next_mark(Progress& progress);
  void wake_watchers(int clue);
  std::pair<int, int> categories_against(ItemId item) const;
  void follow_tick(int place);
  void cross_out(Line line, int place);
  void link_matches(ItemId item, ItemId partner);
  void find_last_options(const Fact& cross);
  void find_last_option(Line line);
  void transfer(const Fact& fact);
  void transfer_crosses(ItemId from, ItemId to);
  void transfer_cross(ItemId from, ItemId crossed);
  void read_table(int number);
  bool mark_forced_cells(int number, bool ticks);

  void apply_choice(int table, int choice);
  void find_subsets(int category, int across);
  void extend_subset(int across, std::span<const ItemId> rest, Cause subset, ValueMask used);
  void separate_without_common_option(ItemId a, ItemId b);

  const Context& context_;
  Worksheet sheet_;
  std::vector<PreparedTable> tables_;
  std::vector<int> first_table_;            // Of each clue, and then the end of the last.
  std::vector<std::vector<int>> watchers_;  // For each line, the tables that have a cell in it.
  std::deque<int> waiting_;                 // Tables to read again.
  WaySet live_;

  int next_to_wake_ = 0;  // The first mark whose watchers have not been woken.
  Progress everywhere_;
  Progress on_anchor_;
  bool favours_anchor_ = false;
  bool is_on_anchor_ = false;  // In the pass that marks only the anchor's cells.
};

}  // namespace cluec
