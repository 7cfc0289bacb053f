#pragma once

#include "compiler/puzzle.h"
#include "runtime/app/result.h"
#include "runtime/cli/command.h"
#include "runtime/cli/output.h"

namespace cluec {

/// Whether standard error is a terminal, on which progress may be drawn.
bool stderr_is_terminal();

/// Writes a call's diagnostics and their details to standard error.
void print_ending(const app::Ending& ending);

/// Prints what the exception being handled means to the user, and returns its exit code.
app::Exit print_failure();

// Only `generate` still calls these, in place of a Session.
void print_diagnostics(const Diagnostics& diagnostics);
void print_error(const std::string& message);
void print_note(const std::string& message);
std::optional<Puzzle> load_puzzle(const std::string& path, const Arguments& arguments);

}  // namespace cluec
