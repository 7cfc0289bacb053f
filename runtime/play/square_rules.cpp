#include "runtime/play/square_rules.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "compiler/distinct_sets.h"
#include "runtime/play/cell_index.h"

namespace cluec {
namespace {

/// The family of an unknown, if the board has a slot of tiles for each of its members.
const Family* slotted_family(const Puzzle& puzzle, const Board& board, int unknown) {
  const std::optional<int>& family = puzzle.unknowns[unknown].family;
  const bool is_drawn = family && std::ranges::binary_search(board.families, *family);
  return is_drawn && !puzzle.families[*family].is_flag ? &puzzle.families[*family] : nullptr;
}

/// The set's unknowns, or none unless all are members of one family on the board.
std::vector<int> members_in(const Puzzle& puzzle, const Board& board, const DistinctSet& set) {
  std::vector<int> unknowns;
  for (const DistinctSet::Member& member : set.members) {
    const Node& node = puzzle.formulas[member.node];
    if (node.op != Op::variable || puzzle.variables[node.data].is_item()) return {};
    unknowns.push_back(puzzle.variables[node.data].index);
    const Family* family = slotted_family(puzzle, board, unknowns.back());
    if (!family || family != slotted_family(puzzle, board, unknowns[0])) return {};
    if (member.shift != set.members[0].shift) return {};
  }
  return unknowns;
}

/// The fact that a formula states, if it gives a value to a member of a family that is drawn as a square.
std::optional<Fact> printed_fact(const Puzzle& puzzle, const Board& board, NodeId formula) {
  const std::optional<Fact> fact = formula_fact(puzzle, formula);
  if (!fact || fact->kind != Fact::Kind::value || !fact->holds || fact->count != 1) return std::nullopt;
  const Family* family = slotted_family(puzzle, board, fact->subject);
  return family && family->indexes.size() > 1 ? fact : std::nullopt;
}

/// A clue that the writer has put into words stays in the list.
bool is_printed_whole(const Puzzle& puzzle, const Board& board, const Statement& clue) {
  if (!clue.wording.empty()) return false;
  const DistinctSets parts = distinct_sets(puzzle.formulas, std::array{clue.formula});
  const auto is_printed = [&](NodeId part) { return printed_fact(puzzle, board, part).has_value(); };
  return parts.sets.empty() && !parts.rest.empty() && std::ranges::all_of(parts.rest, is_printed);
}

}  // namespace

void add_square_rules(const Puzzle& puzzle, Board& board) {
  if (board.families.empty()) return;
  std::vector<NodeId> clues;
  const int opening = puzzle.opening_statement();
  clues.reserve(opening);
  for (int index = 0; index < opening; ++index) clues.push_back(puzzle.statements[index].formula);

  const DistinctSets found = distinct_sets(puzzle.formulas, clues);
  for (const DistinctSet& set : found.sets) {
    if (std::vector<int> members = members_in(puzzle, board, set); !members.empty())
      board.distinct.push_back(std::move(members));
  }
  std::vector<Fact> stated;
  for (const NodeId part : found.rest) {
    if (const std::optional<Fact> fact = printed_fact(puzzle, board, part)) stated.push_back(*fact);
  }
  board.stated = CellIndex(puzzle, board).marks_of(stated).ticks;
  for (int index = 0; index < opening && !stated.empty(); ++index) {
    if (is_printed_whole(puzzle, board, puzzle.statements[index])) board.printed_clues.push_back(index);
  }
}

}  // namespace cluec
