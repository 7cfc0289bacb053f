#include "runtime/generate/added_clues.h"

#include <algorithm>

#include "compiler/lower.h"
#include "runtime/solve/minimal_subset.h"
#include "runtime/solve/shared_values.h"

namespace cluec {

AddedClues::AddedClues(PlayedPuzzle puzzle, Solution target, std::optional<Difficulty> level,
                       const Context& context)
    : puzzle_(std::move(puzzle)),
      target_(std::move(target)),
      level_(level),
      context_(context),
      rivals_(puzzle_, constraints_of(puzzle_), context) {
  rivals_.block(target_);
  if (!level_) return;
  grader_.emplace(puzzle_, context);
  for (const NodeId constraint : constraints_of(puzzle_))
    graded_given_.push_back(grader_->add_clue(constraint));
}

void AddedClues::add(Term clue) {
  const NodeId formula = lower_statement(puzzle_, clue);
  clues_.push_back({std::move(clue), formula, goes_by_rules() ? always : rivals_.selector(formula),
                    grader_ ? grader_->add_clue(formula) : 0});
}

std::vector<VariableId> AddedClues::open_variables() {
  std::vector<NodeId> constraints = constraints_of(puzzle_);
  for (const Clue& clue : clues_) constraints.push_back(clue.formula);
  std::vector<NodeId> nodes(puzzle_.variable_count());
  for (VariableId variable = 0; variable < std::ssize(nodes); ++variable)
    nodes[variable] = variable_node(puzzle_, variable);
  const auto shared = shared_values(puzzle_, constraints, nodes, {&target_, 1}, context_);
  std::vector<VariableId> open;
  for (VariableId variable = 0; variable < std::ssize(nodes); ++variable) {
    if (!shared[variable]) open.push_back(variable);
  }
  return open;
}

bool AddedClues::are_enough() {
  return goes_by_rules() ? grader_->solves(*level_, graded()) : !rivals_.solve(selectors());
}

void AddedClues::drop_spare() {
  if (goes_by_rules()) {
    for (auto clue = clues_.begin(); clue != clues_.end();)
      clue = grader_->solves(*level_, graded(&*clue)) ? clues_.erase(clue) : clue + 1;
    return;
  }
  // In order, so that a seed gives the same clues with any CaDiCaL.
  std::vector<Lit> needed = minimal_subset(rivals_, selectors(), {.in_order = true, .for_good = true});
  std::ranges::sort(needed);
  std::erase_if(clues_, [&](const Clue& clue) { return !std::ranges::binary_search(needed, clue.selector); });
}

Difficulty AddedClues::grade() {
  return grader_->grade(graded());
}

std::vector<Term> AddedClues::terms() const {
  std::vector<Term> terms;
  terms.reserve(clues_.size());
  for (const Clue& clue : clues_) terms.push_back(clue.term);
  return terms;
}

std::vector<Lit> AddedClues::selectors() const {
  std::vector<Lit> selectors;
  selectors.reserve(clues_.size());
  for (const Clue& clue : clues_) selectors.push_back(clue.selector);
  return selectors;
}

std::vector<int> AddedClues::graded(const Clue* except) const {
  std::vector<int> indexes = graded_given_;
  for (const Clue& clue : clues_) {
    if (&clue != except) indexes.push_back(clue.graded_as);
  }
  return indexes;
}

}  // namespace cluec
