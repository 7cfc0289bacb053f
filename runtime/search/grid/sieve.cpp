#include "runtime/search/grid/sieve.h"

namespace cluec {
namespace {

/// Halving the list lets neighbours share the propagation of all other clues, so that each clue is added
/// a logarithmic number of times.
struct Sieve {
  GridPropagator& grid;
  std::span<const GridClue> clues;
  const IsNeeded& is_needed;
  std::vector<int> kept;

  void sift(int begin, int end) {
    if (end - begin == 1) {
      if (is_needed(begin, kept)) kept.push_back(begin);
      return;
    }
    const int middle = (begin + end) / 2;
    const std::size_t kept_before = kept.size();
    sift_first_half(begin, middle, end);

    const GridPropagator::Scope scope(grid);
    for (std::size_t i = kept_before; i < kept.size(); ++i) grid.add(clues[kept[i]]);
    grid.propagate();
    sift(middle, end);
  }

  void sift_first_half(int begin, int middle, int end) {
    const GridPropagator::Scope scope(grid);
    for (int later = middle; later < end; ++later) grid.add(clues[later]);
    grid.propagate();
    sift(begin, middle);
  }
};

}  // namespace

std::vector<int> sift_clues(GridPropagator& grid, std::span<const GridClue> clues,
                            const IsNeeded& is_needed) {
  Sieve sieve{grid, clues, is_needed};
  if (!clues.empty()) sieve.sift(0, static_cast<int>(clues.size()));
  return std::move(sieve.kept);
}

}  // namespace cluec
