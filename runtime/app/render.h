#pragma once

#include <string>
#include <vector>

#include "runtime/app/document.h"
#include "runtime/play/playable.h"

// Rendering takes three calls, so that a front end can give each puzzle its own time and its own errors.
namespace cluec::app {

/// The puzzles in a file. One that `generate --count` wrote holds several.
Result<std::vector<Input>> split_puzzles(const Input& input, const Host& host);

struct RenderOptions {
  std::string format = "html";  // Or "markdown", or "text".
  bool answers = false;         // Solutions at the back, each with its walk-through.
  bool tables = false;          // Solutions at the back, without walk-throughs.
  std::string title;            // The book's. If it is empty, cluec names the book.
  bool easiest_first = false;
};

/// Readies a puzzle for a page with these options. It is refused unless a person can solve it.
Result<Playable> prepare(const Document& document, const Host& host, const RenderOptions& options = {});

/// Writes the page or the book, as the report's text.
Result<Written> render(std::vector<Playable> games, const RenderOptions& options, const Host& host);

/// Prepares and renders the puzzles, or fails with the first that cannot be.
Result<Written> render_all(const std::vector<Document>& documents, const RenderOptions& options,
                           const Host& host);

}  // namespace cluec::app
