#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace cluec {

/// The parts of a text between separators. There is always at least one.
inline std::vector<std::string> split_at(std::string_view text, std::string_view separator) {
  std::vector<std::string> parts;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t stop = std::min(text.find(separator, start), text.size());
    parts.emplace_back(text.substr(start, stop - start));
    start = stop + separator.size();
  }
  return parts;
}

}  // namespace cluec
