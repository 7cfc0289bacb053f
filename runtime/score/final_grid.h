#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "runtime/score/sentences.h"

namespace cluec::scoring {

struct FinalGrid {
  /// Laid out as Task::grid. A cell is blank if the reply gives it several items, or its item several cells.
  /// There are no rows if the reply offers several grids.
  std::vector<Reading> rows;
  std::size_t start = 0;  // Its first sentence, and the one after its last.
  std::size_t end = 0;
};

/// The last grid of a reply: a table either way round, or a sentence for each row.
std::optional<FinalGrid> find_final_grid(const Task& task, std::span<const Sentence> sentences);

}  // namespace cluec::scoring
