#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/compile.h"
#include "runtime/generate/choices.h"
#include "runtime/generate/complete.h"
#include "runtime/generate/generate.h"
#include "runtime/generate/whodunit.h"

namespace cluec {

/// A generated puzzle of any sort, with its file.
struct WrittenPuzzle {
  std::uint64_t number = 0;
  std::string source;  // A whole `.lp` file, with a comment that names the seed and the number.
  Puzzle puzzle;       // The same puzzle. Unless it has a source of its own, its statements have no lines.
  Solution solution;
  std::optional<Tale> tale;           // Set for a whodunit.
  bool minimal = true;                // As in GeneratedPuzzle.
  std::optional<std::string> answer;  // Absent if there is no question.
  std::optional<Difficulty> level;    // If one was asked for.
  std::optional<Choices> choices;
};

WrittenPuzzle write_generated(GeneratedPuzzle made, std::uint64_t seed, std::uint64_t number);
WrittenPuzzle write_whodunit(Whodunit whodunit, std::uint64_t seed, std::uint64_t number);

/// Generates that puzzle of the seed, and writes it.
WrittenPuzzle write_grid(const GridGenerator& generator, std::uint64_t seed, std::uint64_t number,
                         const Context& context);

/// A writer's puzzle that needs more clues, and how to compile its text.
struct Draft {
  Puzzle puzzle;
  CompileOptions compiling;
};

/// The writer's file as it stands, followed by the clues that it lacks.
WrittenPuzzle write_completed(const Draft& draft, const CompletionOptions& options, const Context& context);

/// The puzzle, with statements that know their lines in its file.
Puzzle with_lines(const WrittenPuzzle& written);

/// The puzzles of a file that `generate` wrote, told apart by their headings. Any other text is one puzzle.
std::vector<std::string_view> split_generated(std::string_view text);

}  // namespace cluec
