#include "runtime/generate/pin_down.h"

#include <algorithm>

#include "runtime/search/grid/sat.h"
#include "runtime/search/grid/search.h"
#include "runtime/search/grid/sieve.h"

namespace cluec {
namespace {

/// Answers the sieve's hard questions, with one incremental solver.
class HardQuestions {
 public:
  /// Starts at the question about clue `index`.
  HardQuestions(const GridClues& clues, int index, std::span<const int> kept, const FilledGrid& solution,
                const Context& context)
      : clues_(clues),
        sat_(solution.size, solution.rows, select_clues(clues, kept), context),
        selectors_(clues.size()),
        undecided_(index) {
    for (std::size_t later = index; later < clues.size(); ++later)
      selectors_[later] = sat_.selector(clues[later]);
  }

  bool is_needed(int index, std::span<const int> kept) {
    for (; undecided_ < index; ++undecided_) {
      const Lit selector = selectors_[undecided_];
      sat_.settle(std::ranges::binary_search(kept, undecided_) ? selector : ~selector);
    }
    std::vector<Lit> assumptions(selectors_.begin() + index, selectors_.end());
    assumptions[0] = sat_.denier(clues_[index]);
    const bool found = sat_.has_rival(assumptions);
    sat_.settle(~assumptions[0]);
    return found;
  }

 private:
  const GridClues& clues_;
  RivalSat sat_;
  std::vector<Lit> selectors_;
  int undecided_;
};

/// Sieves drop from the front, and keeping the early clues makes for far shorter proofs.
GridClues newest_first(const GridClues& clues) {
  return {clues.rbegin(), clues.rend()};
}

bool has_rival(GridPropagator& grid, const GridClues& clues, const FilledGrid& solution,
               const Context& context) {
  const std::optional<bool> answer = RivalSearch(grid, solution.rows).find(nullptr, dead_ends_before_cadical);
  return answer ? *answer : RivalSat(solution.size, solution.rows, clues, context).has_rival();
}

}  // namespace

std::optional<GridClues> collect_clues(const ClueDeck& deck, const FilledGrid& solution, ProofMethod proof,
                                       Random& random, const Context& context) {
  const GridSize size = solution.size;
  const int most_draws = 100 * size.items() * size.rows;
  // Some kinds give propagation nothing to start from, so a search looks in from time to time.
  std::size_t next_search = 4 * size.items();
  GridPropagator grid(size);
  GridClues clues;
  for (int draws = 1; draws <= most_draws; ++draws) {
    if (draws % 256 == 0) context.check_time();
    const std::optional<GridClue> clue = deck.draw(solution, random);
    if (!clue || grid.entails(*clue)) continue;
    clues.push_back(*clue);
    grid.add(*clue);
    grid.propagate();
    if (grid.is_solved()) return newest_first(clues);
    if (proof == ProofMethod::propagation || clues.size() < next_search) continue;
    if (!has_rival(grid, clues, solution, context)) return newest_first(clues);
    next_search *= 2;
  }
  return std::nullopt;
}

GridClues drop_spare_clues(const GridClues& clues, const FilledGrid& solution, ProofMethod proof,
                           const Context& context, int most_dead_ends) {
  GridPropagator grid(solution.size);
  RivalSearch search(grid, solution.rows);
  std::optional<HardQuestions> hard;
  const auto is_needed = [&](int index, std::span<const int> kept) {
    context.check_time();
    if (grid.is_solved()) return false;
    if (proof == ProofMethod::propagation) return true;
    if (const std::optional<bool> answer = search.find(&clues[index], most_dead_ends)) return *answer;
    if (!hard) hard.emplace(clues, index, kept, solution, context);
    return hard->is_needed(index, kept);
  };
  return select_clues(clues, sift_clues(grid, clues, is_needed));
}

GridClues select_clues(const GridClues& clues, std::span<const int> indexes) {
  GridClues selected;
  selected.reserve(indexes.size());
  for (const int index : indexes) selected.push_back(clues[index]);
  return selected;
}

}  // namespace cluec
