// The reasoner's clues and suppositions. Its rules are in the files *_rules.cpp.
#include "runtime/explain/reasoner.h"

#include <algorithm>
#include <utility>

#include "runtime/explain/short_lists.h"

namespace cluec {
namespace {

/// Of a cell's two lines, the one on which tables watch it.
int watched_line(const Worksheet& sheet, Fact fact) {
  if (fact.is_cell() && fact.subject < fact.object) std::swap(fact.subject, fact.object);
  return sheet.line_number(sheet.line_of(fact));
}

}  // namespace

Reasoner::Reasoner(const Puzzle& puzzle, const Context& context)
    : context_(context), sheet_(puzzle), watchers_(sheet_.line_count()), peers_of_(puzzle.unknowns.size()) {
  for (const CandidateTable& table : puzzle.candidate_tables) add_tables(table.formula, no_clue);
  first_table_.push_back(static_cast<int>(tables_.size()));
}

int Reasoner::add_clue(NodeId formula) {
  const int clue = static_cast<int>(first_table_.size()) - 1;
  for (const NodeId part : take_peers(formula, clue)) add_tables(part, clue);
  first_table_.push_back(static_cast<int>(tables_.size()));
  return clue;
}

void Reasoner::add_tables(NodeId formula, int clue) {
  for (ClueTable& table : clue_tables(sheet_.puzzle(), formula, context_)) {
    const int number = static_cast<int>(tables_.size());
    std::vector<int> cells;
    cells.reserve(table.cells.size());
    for (const Fact& cell : table.cells) {
      cells.push_back(sheet_.cell_of(cell));
      std::vector<int>& watchers = watchers_[watched_line(sheet_, cell)];
      if (watchers.empty() || watchers.back() != number) watchers.push_back(number);
    }
    tables_.push_back({std::move(table), std::move(cells), clue});
  }
}

void Reasoner::start(std::span<const int> clues) {
  undo_to(0);
  favours_short_proofs_ = false;
  for (int number = 0; number < std::ssize(tables_); ++number) {
    tables_[number].in_force = tables_[number].clue == no_clue;
    wake(number);
  }
  for (const int clue : clues) {
    for (int number = first_table_[clue]; number < first_table_[clue + 1]; ++number)
      tables_[number].in_force = true;
    wake_clue(clue);
  }
  for (int number = 0; number < std::ssize(peers_); ++number) {
    peers_[number].in_force = is_listed_in(clues, peers_[number].clue);
    check_room(number);
  }
  // A line of one cell never gets the cross that would draw attention to it.
  for (ItemId item = 0; sheet_.puzzle().rows() == 1 && item < sheet_.puzzle().item_count(); ++item) {
    for (int category = 0; category < sheet_.category_of(item); ++category)
      find_last_option({item, category});
  }
  for (int unknown = 0; unknown < std::ssize(sheet_.puzzle().unknowns); ++unknown) {
    if (!sheet_.is_wide(unknown)) find_last_option({unknown});
  }
}

std::span<const int> Reasoner::watchers_of(const Fact& fact) const {
  return watchers_[watched_line(sheet_, fact)];
}

void Reasoner::wake(int table) {
  tables_[table].has_no_tick = false;
  if (tables_[table].waiting || !tables_[table].in_force) return;
  tables_[table].waiting = true;
  waiting_.push_back(table);
}

void Reasoner::wake_clue(int clue) {
  for (int number = first_table_[clue]; number < first_table_[clue + 1]; ++number) wake(number);
}

void Reasoner::read_clue(int clue) {
  for (int number = first_table_[clue]; number < first_table_[clue + 1]; ++number) read_table(number);
}

bool Reasoner::suppose(const Fact& fact, const Clues& clues) {
  sheet_.add(fact, {Rule::supposition});
  apply_easy_rules(clues);
  return sheet_.has_clash();
}

Reasoner::Trial Reasoner::try_out(const Fact& fact, const Clues& clues) {
  const int before = sheet_.size();
  const bool favoured = std::exchange(favours_short_proofs_, false);
  const bool clashes = suppose(fact, clues);
  const Trial trial{clashes, sheet_.size() - before};
  undo_to(before);
  favours_short_proofs_ = favoured;
  return trial;
}

std::vector<int> Reasoner::clues_touched_since(int size) const {
  std::vector<int> clues;
  for (int place = size; place < sheet_.size(); ++place) {
    for (const int number : watchers_of(sheet_[place].fact)) {
      const PreparedTable& table = tables_[number];
      if (table.in_force && table.clue != no_clue) clues.push_back(table.clue);
    }
  }
  sort_and_drop_repeats(clues);
  return clues;
}

std::optional<std::vector<int>> Reasoner::clues_against(const Fact& fact, int most) {
  context_.check_time();
  const int before = sheet_.size();
  std::vector<int> clues;
  bool clashes = false;
  if (most == any_number || most > 1) {
    // Trying all at once is far cheaper than trying each few.
    clashes = try_out(fact).clashes;
    if (!clashes || most == any_number) return clashes ? std::optional(clues) : std::nullopt;
  }
  const bool favoured = std::exchange(favours_short_proofs_, false);
  clashes = suppose(fact, clues);
  for (int count = 1; count <= most && !clashes; ++count) clashes = clashes_with_more(clues, before, count);
  undo_to(before);
  favours_short_proofs_ = favoured;
  return clashes ? std::optional(clues) : std::nullopt;
}

/// If that many more clues reach a clash, they are added, and their marks stay.
bool Reasoner::clashes_with_more(std::vector<int>& clues, int supposed_at, int more) {
  const int size = sheet_.size();
  for (const int clue : clues_touched_since(supposed_at)) {
    if (is_listed_in(clues, clue)) continue;
    clues.push_back(clue);
    wake_clue(clue);
    apply_easy_rules(clues);
    if (sheet_.has_clash()) return true;
    if (more > 1 && sheet_.size() > size && clashes_with_more(clues, supposed_at, more - 1)) return true;
    clues.pop_back();
    undo_to(size);
  }
  return false;
}

void Reasoner::undo_to(int size) {
  sheet_.undo_to(size);
  next_to_wake_ = size;
  everywhere_ = on_anchor_ = {size, size, size};
  for (const int number : waiting_) tables_[number].waiting = false;
  waiting_.clear();
}

}  // namespace cluec
