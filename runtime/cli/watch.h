#pragma once

#include <functional>
#include <string>
#include <vector>

namespace cluec {

/// Calls `react` now, and again whenever one of the puzzles, or a table that one reads, is saved.
[[noreturn]] void watch_puzzles(const std::vector<std::string>& paths, const std::function<void()>& react);

}  // namespace cluec
