#pragma once

#include <string>
#include <vector>

#include "compiler/puzzle.h"
#include "grammar/text/diagnostic.h"
#include "grammar/text/load.h"

namespace cluec {

struct CompileOptions {
  std::string folder;                    // Where `candidates from` looks.
  std::vector<std::string> assumptions;  // Statements to append.
  ReadFile read = read_bytes;
  std::vector<std::string> languages;  // The codes that `language` may name; any, if this is empty.
};

/// Parses, resolves and lowers a puzzle, and reports all its errors.
Checked<Puzzle> compile(const SourcePtr& source, const CompileOptions& options = {});

/// The same for a file, whose tables lie beside it. The path "-" is standard input.
Checked<Puzzle> compile_file(const std::string& path, const std::vector<std::string>& assumptions = {},
                             const ReadFile& read = read_bytes);

}  // namespace cluec
