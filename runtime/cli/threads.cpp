#include "runtime/cli/threads.h"

#include <pthread.h>

#include <system_error>
#include <utility>

namespace cluec {

SignalsHeld::SignalsHeld() {
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &held_before_);
}

SignalsHeld::~SignalsHeld() {
  pthread_sigmask(SIG_SETMASK, &held_before_, nullptr);
}

std::thread try_thread(std::function<void()> work) {
  const SignalsHeld inherited;
  try {
    return std::thread(std::move(work));
  } catch (const std::system_error&) {
    return {};
  }
}

}  // namespace cluec
