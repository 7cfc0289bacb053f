#pragma once

#include <optional>
#include <vector>

namespace cluec {

/// The lines on which the agents are introduced and the dialogue opens.
struct Timeline {
  std::vector<int> first_lines;  // For each agent.
  std::optional<int> opening;
  int now = 0;  // The line in hand. Questions come after every line.

  bool has_introduced(int agent) const { return first_lines[agent] <= now; }
};

}  // namespace cluec
