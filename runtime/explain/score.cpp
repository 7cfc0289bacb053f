#include "runtime/explain/score.h"

namespace cluec {

double effort_score(const Puzzle&, const Explanation& explanation) {
  return static_cast<double>(explanation.steps.size());
}

}  // namespace cluec
