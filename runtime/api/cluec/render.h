#pragma once

#include <string>
#include <vector>

#include "cluec/parse.h"

namespace cluec::api {

/// These mean what the flags of `cluec render` do.
struct RenderOptions {
  std::string format = "html";  // Or "markdown", or "text".
  bool answers = false;
  bool tables = false;
  std::string title{};
  bool easiest_first = false;
};

/// A page to play or print, or a book if there are several puzzles. Each needs one solution, or every
/// question settled.
Result<std::string> render(const std::vector<Puzzle>& puzzles, const RenderOptions& options = {},
                           const Limits& limits = {});

}  // namespace cluec::api
