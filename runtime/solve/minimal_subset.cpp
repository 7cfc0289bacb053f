#include "runtime/solve/minimal_subset.h"

#include <algorithm>
#include <stdexcept>

namespace cluec {
namespace {

class SubsetFinder {
 public:
  SubsetFinder(PuzzleSolver& solver, std::vector<Lit> selectors, const SubsetOptions& options)
      : solver_(solver), options_(options), selectors_(std::move(selectors)), fates_(selectors_.size()) {}

  std::vector<Lit> find() {
    if (!options_.in_order && attempt_without(selectors_.size()).solution)
      throw std::logic_error("a minimal subset was asked of selectors that leave a solution");
    std::vector<Lit> needed;
    for (std::size_t index = 0; index < selectors_.size(); ++index) {
      if (is_open(index)) judge(index);
      if (fates_[index] == Fate::needed) needed.push_back(selectors_[index]);
    }
    return needed;
  }

 private:
  enum class Fate : char { in_proof, out_of_proof, needed, dropped };

  bool is_open(std::size_t index) const {
    return fates_[index] == Fate::in_proof || fates_[index] == Fate::out_of_proof;
  }

  void judge(std::size_t index) {
    if (fates_[index] == Fate::out_of_proof) return settle(index, Fate::dropped);
    PuzzleSolver::Attempt attempt = attempt_without(index);
    const bool is_needed = attempt.solution || attempt.gave_up;
    if (is_open(index)) settle(index, is_needed ? Fate::needed : Fate::dropped);
    if (attempt.gave_up && options_.on_give_up) options_.on_give_up(selectors_[index]);
    if (!attempt.solution || !options_.also_needed) return;
    std::vector<Lit> others = options_.also_needed(*std::move(attempt.solution), selectors_[index]);
    std::ranges::sort(others);
    for (std::size_t later = index + 1; later < selectors_.size(); ++later) {
      if (is_open(later) && std::ranges::binary_search(others, selectors_[later]))
        settle(later, Fate::needed);
    }
  }

  PuzzleSolver::Attempt attempt_without(std::size_t left_out) {
    std::vector<Lit> assumptions(options_.fixed.begin(), options_.fixed.end());
    for (std::size_t index = 0; index < selectors_.size(); ++index) {
      const bool is_assumed = is_open(index) || (fates_[index] == Fate::needed && !options_.for_good);
      if (is_assumed && index != left_out) assumptions.push_back(selectors_[index]);
    }
    // Saying that it is off saves the solver from finding that out.
    if (options_.for_good && left_out < selectors_.size()) assumptions.push_back(~selectors_[left_out]);
    PuzzleSolver::Attempt attempt = solver_.solve_within(assumptions, options_.conflicts_for_each);
    if (!attempt.solution && !attempt.gave_up) note_proof(left_out);
    return attempt;
  }

  void note_proof(std::size_t left_out) {
    std::vector<Lit> core = solver_.core();
    std::ranges::sort(core);
    for (std::size_t index = 0; index < selectors_.size(); ++index) {
      if (!is_open(index) || index == left_out) continue;
      fates_[index] =
          std::ranges::binary_search(core, selectors_[index]) ? Fate::in_proof : Fate::out_of_proof;
      if (fates_[index] == Fate::out_of_proof && !options_.in_order) settle(index, Fate::dropped);
    }
  }

  void settle(std::size_t index, Fate fate) {
    fates_[index] = fate;
    const Lit setting = fate == Fate::needed ? selectors_[index] : ~selectors_[index];
    if (options_.for_good) solver_.add_clause({&setting, 1});
    if (fate == Fate::dropped && options_.on_drop) options_.on_drop(selectors_[index]);
  }

  PuzzleSolver& solver_;
  const SubsetOptions& options_;
  std::vector<Lit> selectors_;
  std::vector<Fate> fates_;
};

}  // namespace

std::vector<Lit> minimal_subset(PuzzleSolver& solver, std::vector<Lit> selectors,
                                const SubsetOptions& options) {
  return SubsetFinder(solver, std::move(selectors), options).find();
}

}  // namespace cluec
