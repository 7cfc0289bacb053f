#pragma once

#include <vector>

#include "runtime/generate/whodunit_inquiry.h"

namespace cluec {

struct SpokenLine {
  int witness = 0;
  bool knows = false;
};

/// A whodunit without its words. The lines fit one suspect only, and each witness's last is "I know".
struct Plot {
  std::vector<Suspect> suspects;  // In ascending order.
  std::vector<SpokenLine> lines;
};

/// Throws CannotBeMet if a bounded search finds none.
Plot find_plot(const WhodunitOptions& options, Random& random, const Context& context);

}  // namespace cluec
