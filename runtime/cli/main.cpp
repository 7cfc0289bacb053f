#include <csignal>

#include "runtime/cli/console.h"
#include "runtime/cli/dispatch.h"

int main(int argc, char** argv) {
  // A file that outgrows its quota should be a failed write with a message, not a crash.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    return static_cast<int>(cluec::dispatch({argv + 1, argv + argc}));
  } catch (...) {
    const cluec::Failure failure = cluec::current_failure();
    cluec::print_error(failure.message);
    return static_cast<int>(failure.exit);
  }
}
