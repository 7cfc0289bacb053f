#pragma once

#include <string>

namespace cluec {

/// Lays out a graph with the program `dot`. Throws CannotBeMet if that is missing or fails.
std::string draw_svg(const std::string& graph);

}  // namespace cluec
