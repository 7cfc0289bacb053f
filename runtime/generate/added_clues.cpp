#include "runtime/generate/added_clues.h"

#include <algorithm>

#include "compiler/lower.h"

namespace cluec {

AddedClues::AddedClues(Puzzle puzzle, Solution target, std::optional<Difficulty> level,
                       const Context& context)
    : puzzle_(std::move(puzzle)),
      target_(std::move(target)),
      level_(level),
      solver_(puzzle_, context),
      not_target_(solver_.new_literal()) {
  solver_.require_all_statements();
  solver_.block(target_, not_target_);
  if (!level_) return;
  grader_.emplace(puzzle_, context);
  for (const NodeId constraint : constraints_of(puzzle_))
    graded_given_.push_back(grader_->add_clue(constraint));
}

void AddedClues::add(Term clue) {
  const NodeId formula = lower_statement(puzzle_, clue);
  clues_.push_back({std::move(clue), solver_.selector(formula), grader_ ? grader_->add_clue(formula) : 0});
}

std::vector<int> AddedClues::open_variables() {
  const std::vector<Clue*> clues = all_but(std::nullopt);
  std::vector<bool> is_open(target_.size());
  while (true) {
    const Lit another_differs = solver_.new_literal();
    std::vector<Lit> clause{~another_differs};
    for (int variable = 0; variable < puzzle_.variable_count(); ++variable) {
      if (is_open[variable] || puzzle_.is_anchored(variable)) continue;
      for (const Lit part : solver_.within(variable, target_[variable], target_[variable]))
        clause.push_back(~part);
    }
    solver_.add_clause(clause);
    const std::optional<Solution> rival = solve(clues, another_differs);
    solver_.add_clause({clause.data(), 1});
    if (!rival) break;
    for (std::size_t i = 0; i < target_.size(); ++i) is_open[i] = is_open[i] || (*rival)[i] != target_[i];
  }
  std::vector<int> open;
  for (int variable = 0; variable < puzzle_.variable_count(); ++variable) {
    if (is_open[variable]) open.push_back(variable);
  }
  return open;
}

// A clue outside the last proof is spare without asking, so cores change the time and never the result.
void AddedClues::drop_spare() {
  for (std::size_t index = 0; index < clues_.size();) {
    const bool spare = !clues_[index].in_proof || are_enough(all_but(index));
    const Lit settled = spare ? ~clues_[index].selector : clues_[index].selector;
    solver_.add_clause({&settled, 1});
    if (spare) {
      clues_.erase(clues_.begin() + index);
    } else {
      clues_[index++].selector = always;
    }
  }
}

Difficulty AddedClues::grade() {
  return grader_->grade(graded(all_but(std::nullopt)));
}

std::vector<Term> AddedClues::terms() const {
  std::vector<Term> terms;
  terms.reserve(clues_.size());
  for (const Clue& clue : clues_) terms.push_back(clue.term);
  return terms;
}

std::vector<AddedClues::Clue*> AddedClues::all_but(std::optional<std::size_t> index) {
  std::vector<Clue*> chosen;
  for (std::size_t i = 0; i < clues_.size(); ++i) {
    if (i != index) chosen.push_back(&clues_[i]);
  }
  return chosen;
}

bool AddedClues::are_enough(const std::vector<Clue*>& clues) {
  if (level_ && level_ != Difficulty::expert) return grader_->solves(*level_, graded(clues));
  if (solve(clues, not_target_)) return false;
  std::vector<Lit> core = solver_.core();
  std::ranges::sort(core);
  for (Clue* clue : clues) clue->in_proof = std::ranges::binary_search(core, clue->selector);
  return true;
}

std::vector<int> AddedClues::graded(const std::vector<Clue*>& clues) const {
  std::vector<int> indexes = graded_given_;
  for (const Clue* clue : clues) indexes.push_back(clue->graded_as);
  return indexes;
}

std::optional<Solution> AddedClues::solve(const std::vector<Clue*>& clues, Lit also) {
  std::vector<Lit> assumptions{also};
  for (const Clue* clue : clues) {
    if (clue->selector != always) assumptions.push_back(clue->selector);
  }
  return solver_.solve(assumptions);
}

}  // namespace cluec
