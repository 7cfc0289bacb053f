#include "runtime/check/common_ground.h"

#include <algorithm>
#include <map>
#include <utility>

#include "runtime/solve/shared_values.h"

namespace cluec {
namespace {

using ItemPair = std::pair<ItemId, ItemId>;

/// The pairs of items that share a row in this solution, though that row is not fixed.
std::vector<ItemPair> companions(const Puzzle& puzzle, const CommonGround& fixed, const Solution& solution) {
  std::vector<std::vector<ItemId>> in_row(puzzle.rows());
  std::vector<ItemPair> pairs;
  for (ItemId item = 0; item < puzzle.item_count(); ++item) {
    const VariableId variable = puzzle.variable_of_item(item);
    if (fixed.values[variable] || solution[variable] == puzzle.left_out()) continue;
    for (const ItemId earlier : in_row[solution[variable]]) pairs.emplace_back(earlier, item);
    in_row[solution[variable]].push_back(item);
  }
  return pairs;
}

/// Whether moving row r of one solution to row `shift + direction * r` gives the other.
bool moves_onto(const Puzzle& puzzle, const Solution& from, const Solution& to, int direction, int shift) {
  const auto moved = [&](int row) {
    return static_cast<int>(floor_mod(shift + direction * row, puzzle.rows()));
  };
  Solution image = from;
  for (const OneEach& one_each : puzzle.structure) {
    for (const VariableId variable : one_each.variables) {
      if (from[variable] != puzzle.left_out()) image[variable] = moved(from[variable]);
    }
  }
  for (const Family& family : puzzle.families) {
    if (family.is_given() || !family.is_column() || family.indexes[0].category != puzzle.anchor()) continue;
    const auto of_row = [&](int row) { return puzzle.variable_of_unknown(family.first_unknown + row); };
    for (int row = 0; row < puzzle.rows(); ++row) image[of_row(moved(row))] = from[of_row(row)];
  }
  return image == to;
}

bool turns_onto(const Puzzle& puzzle, const Solution& from, const Solution& to, int direction) {
  for (int shift = 0; shift < puzzle.rows(); ++shift) {
    if (moves_onto(puzzle, from, to, direction, shift)) return true;
  }
  return false;
}

}  // namespace

CommonGround common_ground(PlayedPuzzle& puzzle, const std::vector<Solution>& solutions, bool all,
                           const Context& context) {
  const auto shared = [&](const std::vector<NodeId>& nodes) {
    return all ? values_shared_by(puzzle, nodes, solutions)
               : shared_values(puzzle, constraints_of(puzzle), nodes, solutions, context);
  };
  std::vector<NodeId> nodes;
  nodes.reserve(puzzle.variable_count());
  for (VariableId variable = 0; variable < puzzle.variable_count(); ++variable)
    nodes.push_back(variable_node(puzzle, variable));
  CommonGround fixed;
  for (const std::optional<Int>& value : shared(nodes))
    fixed.values.push_back(value ? std::optional(static_cast<int>(*value)) : std::nullopt);

  const std::vector<ItemPair> pairs = companions(puzzle, fixed, solutions[0]);
  nodes.clear();
  for (const auto& [a, b] : pairs) nodes.push_back(same_row_node(puzzle, a, b));
  const std::vector<std::optional<Int>> together = shared(nodes);
  // Each item meets the first of its group before the others.
  std::map<ItemId, std::vector<ItemId>> groups;
  std::vector<bool> is_grouped(puzzle.item_count());
  for (std::size_t index = 0; index < pairs.size(); ++index) {
    const auto [first, item] = pairs[index];
    if (!together[index] || is_grouped[item]) continue;
    is_grouped[item] = true;
    groups.try_emplace(first, 1, first).first->second.push_back(item);
  }
  for (auto& [first, items] : groups) fixed.linked.push_back(std::move(items));
  return fixed;
}

Symmetry symmetry_of(const Puzzle& puzzle, const std::vector<Solution>& solutions) {
  if (puzzle.categories.empty()) return Symmetry::none;
  const Category::Layout layout = puzzle.categories[puzzle.anchor()].layout;
  const Solution& first = solutions[0];
  const auto is_turned = [&](const Solution& other) { return turns_onto(puzzle, first, other, 1); };
  const auto is_turned_or_mirrored = [&](const Solution& other) {
    return is_turned(other) || turns_onto(puzzle, first, other, -1);
  };
  if (layout == Category::Layout::circle) {
    if (std::all_of(solutions.begin(), solutions.end(), is_turned)) return Symmetry::rotation;
    if (!std::all_of(solutions.begin(), solutions.end(), is_turned_or_mirrored)) return Symmetry::none;
    return solutions.size() == 2 ? Symmetry::reflection : Symmetry::both;
  }
  const bool mirrored = layout == Category::Layout::positions && solutions.size() == 2 &&
                        moves_onto(puzzle, first, solutions[1], -1, puzzle.rows() - 1);
  return mirrored ? Symmetry::reflection : Symmetry::none;
}

}  // namespace cluec
