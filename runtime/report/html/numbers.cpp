#include "runtime/report/html/numbers.h"

#include "runtime/report/english/english.h"

namespace cluec {

Puzzle with_page_numbers(Puzzle puzzle) {
  const PuzzleProse prose = puzzle_prose(puzzle, /*with_lists=*/false);
  for (std::size_t turn = 0; turn < prose.clues.size(); ++turn) {
    // A repeated statement has a new number each time, which one label cannot hold.
    if (puzzle.script[turn].repetition > 0) continue;
    puzzle.statements[prose.clues[turn].statement].label = prose.clues[turn].label;
  }
  return puzzle;
}

}  // namespace cluec
