// The rules about unknowns that are all different, such as the cells of a row of a Sudoku.
#include <algorithm>

#include "compiler/distinct_sets.h"
#include "runtime/explain/reasoner.h"

namespace cluec {
namespace {

bool are_alike(const ValueList& a, const ValueList& b) {
  if (&a == &b) return true;
  if (a.size() != b.size()) return false;
  for (int index = 0; index < std::min(a.size(), Line::max_length); ++index) {
    if (a.at(index).name != b.at(index).name) return false;
  }
  return true;
}

/// Nothing unless all members are unknowns with the same values.
std::vector<int> unknowns_of(const Puzzle& puzzle, const DistinctSet& set) {
  std::vector<int> unknowns;
  for (const DistinctSet::Member& member : set.members) {
    const Node& node = puzzle.formulas[member.node];
    if (node.op != Op::variable || member.shift != 0 || puzzle.variables[node.data].is_item()) return {};
    unknowns.push_back(puzzle.variables[node.data].index);
    if (!are_alike(*puzzle.unknowns[unknowns[0]].values, *puzzle.unknowns[unknowns.back()].values)) return {};
  }
  std::ranges::sort(unknowns);
  return unknowns;
}

}  // namespace

std::vector<NodeId> Reasoner::take_peers(NodeId formula, int clue) {
  const Puzzle& puzzle = sheet_.puzzle();
  if (puzzle.unknowns.empty()) return {formula};
  DistinctSets found = distinct_sets(puzzle.formulas, {&formula, 1});
  std::vector<std::vector<int>> sets;
  sets.reserve(found.sets.size());
  for (const DistinctSet& set : found.sets) sets.push_back(unknowns_of(puzzle, set));
  if (sets.empty() || std::ranges::any_of(sets, &std::vector<int>::empty)) return {formula};
  std::ranges::sort(sets);
  for (std::vector<int>& unknowns : sets) {
    for (const int unknown : unknowns) peers_of_[unknown].push_back(static_cast<int>(peers_.size()));
    const int values = Line{unknowns[0]}.length(puzzle);
    peers_.push_back({std::move(unknowns), values, clue});
  }
  return std::move(found.rest);
}

void Reasoner::cross_out_among_peers(int place) {
  const Fact tick = sheet_[place].fact;
  for (const int number : peers_of_[tick.subject]) {
    if (!peers_[number].in_force || sheet_.is_wide(tick.subject)) continue;
    for (const int peer : peers_[number].unknowns) {
      if (peer != tick.subject)
        sheet_.add(Fact::value(peer, tick.object, false), {Rule::all_different, place, {number}});
    }
  }
}

void Reasoner::find_only_places(const Fact& cross) {
  for (const int number : peers_of_[cross.subject]) {
    const Peers& peers = peers_[number];
    if (!peers.in_force || std::ssize(peers.unknowns) != peers.value_count) continue;
    int places = 0;
    int place = cross.subject;  // With no place left, a tick in any of them is the clash.
    for (const int peer : peers.unknowns) {
      if (!has_value(sheet_.options({peer}), cross.object)) continue;
      ++places;
      place = peer;
    }
    if (places <= 1)
      sheet_.add(Fact::value(place, cross.object, true), {Rule::only_place, Cause::none, {number}});
  }
}

void Reasoner::check_room(int number) {
  const Peers& peers = peers_[number];
  if (!peers.in_force) return;
  ValueMask left = 0;
  for (const int peer : peers.unknowns) left |= sheet_.options({peer});
  const int room = sheet_.is_wide(peers.unknowns[0]) ? peers.value_count : count_values(left);
  if (room < std::ssize(peers.unknowns)) sheet_.fail({Rule::crowded, Cause::none, {number}});
}

}  // namespace cluec
