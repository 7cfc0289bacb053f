#include "runtime/check/common_ground.h"

#include <algorithm>
#include <map>

#include "runtime/check/neighbours.h"
#include "runtime/solve/puzzle_solver.h"

namespace cluec {
namespace {

/// What all the solutions seen so far agree on.
class Agreement {
 public:
  Agreement(const Puzzle& puzzle, const Solution& first)
      : puzzle_(puzzle), values_(first.begin(), first.end()), leaders_(puzzle.item_count()) {
    for (ItemId item = 0; item < puzzle.item_count(); ++item)
      leaders_[item] = puzzle.item_id(puzzle.anchor(), first[item]);
  }

  const std::optional<int>& value(int variable) const { return values_[variable]; }
  ItemId leader(ItemId item) const { return leaders_[item]; }

  void see(const Solution& solution) {
    for (std::size_t variable = 0; variable < values_.size(); ++variable) {
      if (values_[variable] != solution[variable]) values_[variable].reset();
    }
    std::map<std::pair<ItemId, int>, ItemId> leaver_to_row;
    for (ItemId item = 0; item < puzzle_.item_count(); ++item) {
      if (solution[item] == solution[leaders_[item]]) continue;
      leaders_[item] = leaver_to_row.try_emplace({leaders_[item], solution[item]}, item).first->second;
    }
  }

  /// A variable that can change on its own is tied to nothing.
  void release(const std::vector<bool>& loose) {
    for (std::size_t variable = 0; variable < values_.size(); ++variable) {
      if (loose[variable]) values_[variable].reset();
    }
    std::map<ItemId, ItemId> successors;
    for (ItemId item = 0; item < puzzle_.item_count(); ++item) {
      if (loose[item]) {
        leaders_[item] = item;
      } else if (loose[leaders_[item]]) {
        leaders_[item] = successors.try_emplace(leaders_[item], item).first->second;
      }
    }
  }

  CommonGround result() const {
    std::map<ItemId, std::vector<ItemId>> groups;
    for (ItemId item = 0; item < puzzle_.item_count(); ++item) {
      if (!values_[item]) groups[leaders_[item]].push_back(item);
    }
    CommonGround ground{.values = values_};
    for (auto& [leader, items] : groups) {
      if (items.size() > 1) ground.linked.push_back(std::move(items));
    }
    return ground;
  }

 private:
  const Puzzle& puzzle_;
  std::vector<std::optional<int>> values_;
  /// Items that have always shared a row have one leader: the row's anchor item, or else the first of them.
  std::vector<ItemId> leaders_;
};

/// Looks for a solution against each point of agreement.
void challenge(Puzzle& puzzle, Agreement& agreement, const Context& context) {
  PuzzleSolver solver(puzzle, context);
  solver.require_all_statements();
  const auto refutes = [&](Lit claim) {
    const Lit opposite = ~claim;
    const std::optional<Solution> solution = solver.solve({&opposite, 1});
    if (solution) agreement.see(*solution);
    return solution.has_value();
  };
  for (ItemId item = 0; item < puzzle.item_count(); ++item) {
    while (agreement.leader(item) != item) {
      if (!refutes(solver.literal(same_row_node(puzzle, item, agreement.leader(item))))) break;
    }
  }
  for (int variable = puzzle.item_count(); variable < puzzle.variable_count(); ++variable) {
    if (const auto value = agreement.value(variable))
      refutes(solver.has_value(variable_node(puzzle, variable), *value));
  }
}

/// Whether moving row r of one solution to row `shift + direction * r` gives the other.
bool moves_onto(const Puzzle& puzzle, const Solution& from, const Solution& to, int direction, int shift) {
  for (int variable = 0; variable < puzzle.variable_count(); ++variable) {
    const bool moves = variable < puzzle.item_count() && !puzzle.is_anchored(variable);
    if (to[variable] !=
        (moves ? floor_mod(shift + direction * from[variable], puzzle.rows()) : from[variable])) {
      return false;
    }
  }
  return true;
}

bool turns_onto(const Puzzle& puzzle, const Solution& from, const Solution& to, int direction) {
  for (int shift = 0; shift < puzzle.rows(); ++shift) {
    if (moves_onto(puzzle, from, to, direction, shift)) return true;
  }
  return false;
}

}  // namespace

CommonGround common_ground(Puzzle& puzzle, const std::vector<Solution>& solutions, bool all,
                           const Context& context) {
  Agreement agreement(puzzle, solutions[0]);
  for (const Solution& solution : solutions) agreement.see(solution);
  if (!all) {
    agreement.release(Neighbours(puzzle, std::nullopt, context).loose_variables(solutions[0]));
    challenge(puzzle, agreement, context);
  }
  return agreement.result();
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
