#pragma once

#include <string_view>
#include <vector>

#include "runtime/read/clues/meaning.h"

// The parts of the grammar that need to know the puzzle's lists, or to look at the words that others pass
// over.
namespace cluec::reading {

/// A sentence and the puzzle that it is about.
struct Scene {
  const Sentence& sentence;
  const Cast& cast;
};

using Matches = std::vector<Match>;

struct Terminal {
  std::string_view name;
  Matches (*match)(const Scene& scene, int at);
  bool takes_no_words = false;  // It only looks at what follows.
};

/// Null if there is none.
const Terminal* terminal_named(std::string_view name);

}  // namespace cluec::reading
