#include "runtime/cli/console.h"

#include <unistd.h>

#include <cstdlib>

#include "runtime/cli/draft_file.h"

namespace cluec {
namespace {

bool stderr_takes_colour() {
  const char* no_colour = std::getenv("NO_COLOR");
  return stderr_is_terminal() && (!no_colour || *no_colour == '\0');
}

}  // namespace

bool stderr_is_terminal() {
  const char* terminal = std::getenv("TERM");
  return isatty(STDERR_FILENO) != 0 && (!terminal || std::string_view(terminal) != "dumb");
}

void print_ending(const app::Ending& ending) {
  for (const Diagnostic& diagnostic : ending.diagnostics)
    write_fully(STDERR_FILENO, render_diagnostic(diagnostic, stderr_takes_colour()));
  write_fully(STDERR_FILENO, ending.details);
}

app::Exit print_failure() {
  app::Ending ending;
  app::note_failure("", {}, ending);
  print_ending(ending);
  return ending.exit;
}

void print_note(const std::string& message) {
  print_ending({.diagnostics = {app::remark(Severity::note, "", message)}});
}

}  // namespace cluec
