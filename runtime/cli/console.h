#pragma once

#include <string>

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

void print_note(const std::string& message);

}  // namespace cluec
