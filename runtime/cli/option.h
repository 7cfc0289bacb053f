#pragma once

#include <string>
#include <vector>

namespace cluec {

struct Option {
  std::string name;   // Such as "--limit".
  std::string value;  // Such as "N"; empty for a switch.
  std::string help;
  std::vector<std::string> choices;  // If any, the only values allowed.
  bool repeats = false;
  char letter = 0;                    // Its short form, if it has one.
  std::vector<std::string> examples;  // For completion, where other values are allowed too.

  const std::vector<std::string>& completions() const { return choices.empty() ? examples : choices; }
};

}  // namespace cluec
