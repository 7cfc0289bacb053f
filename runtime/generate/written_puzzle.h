#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/generate/complete.h"
#include "runtime/generate/generate.h"
#include "runtime/generate/whodunit.h"

namespace cluec {

inline constexpr std::string_view not_minimal_note =
    "At this size, clues were dropped only as far as propagation could prove, so some may be spare.";

/// A generated puzzle of any sort, with its file.
struct WrittenPuzzle {
  std::uint64_t number = 0;
  std::string source;  // A whole `.lp` file, with a comment that names the seed and the number.
  Puzzle puzzle;       // The same puzzle. Unless it has a source of its own, its statements have no lines.
  Solution solution;
  std::optional<Tale> tale;  // Set for a whodunit.
  bool minimal = true;       // As in GeneratedGrid.
};

WrittenPuzzle write_grid(const GridGenerator& generator, std::uint64_t seed, std::uint64_t number,
                         const Context& context);

WrittenPuzzle write_whodunit(const WhodunitOptions& options, std::uint64_t seed, std::uint64_t number,
                             const Context& context);

/// The writer's file as it stands, followed by the clues that it lacks. Its tables are read from `folder`.
WrittenPuzzle write_completed(const Puzzle& loose, const std::string& folder,
                              const CompletionOptions& options, const Context& context);

/// The puzzles of a file that `generate` wrote, told apart by their headings. Any other text is one puzzle.
std::vector<std::string_view> split_generated(std::string_view text);

/// Compiles text that we wrote ourselves, so that an error in it is a fault of ours.
Puzzle compile_generated(const std::string& source, const std::string& folder = "");

}  // namespace cluec
