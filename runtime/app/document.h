#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/app/result.h"

namespace cluec::app {

struct LoadOptions {
  std::vector<std::string> assumptions;  // Statements to append.
  std::string language;                  // If not empty, it overrides the puzzle's own.
  std::optional<std::string> folder;     // Where its tables lie; by default, beside it.
};

/// A compiled puzzle and where it came from. It never changes, so threads may share it.
struct Document {
  std::string path;
  LoadOptions options;
  std::shared_ptr<const Puzzle> puzzle;
  std::shared_ptr<const PlayedPuzzle> played;  // The same puzzle, if it has no dialogue to play.
};

Result<Document> load(const Input& input, const LoadOptions& options, const Host& host);

/// The same text with other options. Its tables are read again.
Result<Document> reload(const Document& document, const LoadOptions& options, const Host& host);

/// The puzzle with its dialogue played, if it has one.
std::shared_ptr<const PlayedPuzzle> without_knowledge(const Document& document, const Context& context);

/// The paths of the tables that a puzzle names. It goes by the syntax alone, so it works on a broken puzzle.
std::vector<std::string> tables_named(const Input& input, const Host& host);

struct Formatted {
  std::string text;
  bool changed = false;
};

/// The file in the standard layout. It writes no report.
Result<Formatted> format(const Input& input, const Host& host);

}  // namespace cluec::app
