#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <exception>
#include <new>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/cli/console.h"
#include "runtime/cli/dispatch.h"
#include "runtime/cli/draft_file.h"

namespace {

/// They would change the solver's options, or make it print.
void forget_cadicals_variables(char** environment) {
  std::vector<std::string> names;
  for (; *environment; ++environment) {
    const std::string_view entry = *environment;
    if (entry.starts_with("CADICAL")) names.emplace_back(entry.substr(0, entry.find('=')));
  }
  for (const std::string& name : names) unsetenv(name.c_str());
}

/// Memory can also run out where nothing may throw: in a destructor, or while a failure is being reported.
[[noreturn]] void end_abruptly() {
  try {
    if (std::current_exception()) throw;
  } catch (const std::bad_alloc&) {
    cluec::write_fully(STDERR_FILENO, "error: out of memory\n");
    std::_Exit(static_cast<int>(cluec::Exit::bad_input));
  } catch (...) {
    cluec::print_failure();
  }
  std::abort();
}

}  // namespace

int main(int argc, char** argv, char** environment) {
  // A file that outgrows its quota should be a failed write with a message, not a crash.
  std::signal(SIGXFSZ, SIG_IGN);
  std::set_terminate(end_abruptly);
  try {
    forget_cadicals_variables(environment);
    return static_cast<int>(cluec::dispatch({argv + 1, argv + argc}));
  } catch (...) {
    return static_cast<int>(cluec::print_failure());
  }
}
