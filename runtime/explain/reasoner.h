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
  /// In place of a limit on clues.
  static constexpr int any_number = -1;

  /// The clues that may be read under a supposition. Absent for all of them.
  using Clues = std::optional<std::span<const int>>;

  /// Unknowns with the same values, which a clue makes all different. Like the rows of a grid, they count
  /// under every supposition.
  struct Peers {
    std::vector<int> unknowns;
    int value_count = 0;
    int clue = no_clue;
    bool in_force = false;
  };

  /// Both must outlive the reasoner.
  Reasoner(const Puzzle& puzzle, const Context& context);

  /// Clues are numbered from 0 in the order added.
  int add_clue(NodeId formula);
  /// Clears the sheet, and puts just these clues in force. They are first read in this order.
  void start(std::span<const int> clues);

  /// Until the next start, the marks that take the fewest words to explain come first. The rules end in the
  /// same place, by a way that is slower to find and easier to follow.
  void favour_short_proofs() { favours_short_proofs_ = true; }

  Worksheet& sheet() { return sheet_; }
  const Worksheet& sheet() const { return sheet_; }
  const Context& context() const { return context_; }
  const ClueTable& table(int number) const { return tables_[number].table; }
  int clue_of_table(int number) const { return tables_[number].clue; }
  const Peers& peers(int number) const { return peers_[number]; }
  std::span<const int> peers_of(int unknown) const { return peers_of_[unknown]; }

  /// Marks what one clue gives, without following it up.
  void read_clue(int clue);
  /// These go on until the rules find nothing more, or a clash.
  void apply_easy_rules() { apply_easy_rules(std::nullopt); }
  void apply_medium_rules();

  /// Supposes a fact, and applies the easy rules, which must have run out. It returns whether they reach a
  /// clash, and leaves the marks for undo_to.
  bool suppose(const Fact& fact, const Clues& clues = std::nullopt);
  /// What `suppose` would come to, found in the quickest order and undone.
  struct Trial {
    bool clashes = false;
    int marks = 0;
  };
  Trial try_out(const Fact& fact, const Clues& clues = std::nullopt);
  /// As few clues as can be with which `suppose` reaches a clash, if `most` are enough. For any_number, it
  /// only tries them all at once, and names none.
  std::optional<std::vector<int>> clues_against(const Fact& fact, int most);
  /// Goes back to a size at which the easy rules had run out.
  void undo_to(int size);

 private:
  struct PreparedTable {
    ClueTable table;
    std::vector<int> cells;  // As the sheet numbers them.
    int clue = no_clue;
    bool in_force = false;
    bool waiting = false;
    bool has_no_tick = false;  // It has been read for ticks since it was last woken.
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

  bool clashes_with_more(std::vector<int>& clues, int supposed_at, int more);

  void apply_easy_rules(const Clues& clues);
  bool make_plainest_marks(const Clues& clues);
  bool follow_next_mark(Progress& progress);
  bool transfer_next_mark(Progress& progress);
  bool read_next_table(const Clues& clues);
  bool read_table_for_tick(const Clues& clues);
  void wake_watchers(const Clues& clues);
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
  bool narrow_table(int number);
  bool mark_forced_cells(int number, bool ticks);
  void read_bounds(int number);

  void follow_use(int place);
  void count_pool(int pool, bool used);

  /// Returns the parts of the formula that the peers do not cover.
  std::vector<NodeId> take_peers(NodeId formula, int clue);
  void cross_out_among_peers(int place);
  void find_only_places(const Fact& cross);
  void check_room(int number);

  void apply_choice(int table, int choice);
  /// The rivals are the items of a category, or peers: no two of their lines can have the tick in one place.
  void find_subsets(std::span<const int> rivals, int across);
  void extend_subset(std::span<const int> rivals, int across, std::span<const int> rest, Cause subset,
                     ValueMask used);
  void separate_without_common_option(ItemId a, ItemId b);

  const Context& context_;
  Worksheet sheet_;
  std::vector<PreparedTable> tables_;
  std::vector<int> first_table_;            // Of each clue, and then the end of the last.
  std::vector<std::vector<int>> watchers_;  // For each line, the tables that have a cell in it.
  std::deque<int> waiting_;                 // Tables to read again.
  WaySet live_;
  std::vector<Peers> peers_;
  std::vector<std::vector<int>> peers_of_;  // For each unknown, the sets that it is in.

  int next_to_wake_ = 0;  // The first mark whose watchers have not been woken.
  Progress everywhere_;
  Progress on_anchor_;
  bool favours_short_proofs_ = false;
  bool is_on_anchor_ = false;  // In the pass that marks only the anchor's cells.
};

}  // namespace cluec
