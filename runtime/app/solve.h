#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "runtime/app/document.h"
#include "runtime/solve/solve.h"

namespace cluec::app {

struct SolveOptions {
  std::uint64_t limit = 2;  // How many solutions to list.
  bool name_file = false;   // In the heading of the text.
  /// If set, it is shown each solution that is listed, and returns whether to go on.
  std::function<bool(const Solution&)> visit;
};

/// Solutions are written as they are found, in constant memory. If the list is cut short by a failure, the
/// report is still closed, and the result has both a value and an error.
Result<SolveResult> solve(const Document& document, const SolveOptions& options, const Host& host);

/// The exact number of solutions, in decimal. Its report is text alone.
Result<std::string> count(const Document& document, const Host& host);

}  // namespace cluec::app
