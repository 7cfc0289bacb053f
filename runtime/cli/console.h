#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "compiler/puzzle.h"
#include "grammar/text/diagnostic.h"
#include "runtime/cli/command.h"
#include "runtime/cli/output.h"

namespace cluec {

/// Whether standard error is a terminal, on which progress may be drawn.
bool stderr_is_terminal();

/// These write to standard error.
void print_diagnostics(const Diagnostics& diagnostics);
void print_error(std::string_view message);
void print_note(std::string_view message);

struct Failure {
  Exit exit;
  std::string message;
};

/// What the exception being handled means to the user.
Failure current_failure();

/// Compiles a file with the --assume statements, and prints its diagnostics.
std::optional<Puzzle> load_puzzle(const std::string& path, const Arguments& arguments);

using PuzzleHandler = std::function<Exit(const std::string& path, Puzzle puzzle, const Context& context)>;

using PuzzleLoader = std::function<Checked<Puzzle>()>;

/// Handles one puzzle within its own --timeout. If it fails to compile, or its handler throws, it gets a
/// message and, with --json, an object of its own on `output`.
Exit handle_puzzle(const std::string& path, const PuzzleLoader& load, const Arguments& arguments,
                   Output& output, const PuzzleHandler& handle);

/// The same for every file. Returns the highest exit code.
Exit for_each_puzzle(const Arguments& arguments, Output& output, const PuzzleHandler& handle);

/// Commits the output, unless the run failed, in which case a file keeps what it had. Returns `exit`.
Exit finish_output(Output& output, Exit exit);

using PuzzleJudge = Exit (*)(const Arguments&, const Puzzle&, Output&, const Context&);

/// Runs a command whose first operand is a puzzle, and whose second is a file to hold against it.
Exit judge_against_puzzle(const Arguments& arguments, PuzzleJudge judge);

}  // namespace cluec
