#pragma once

#include <csignal>
#include <functional>
#include <thread>

namespace cluec {

/// While it lives, signals to this thread wait.
class SignalsHeld {
 public:
  SignalsHeld();
  SignalsHeld(const SignalsHeld&) = delete;
  SignalsHeld& operator=(const SignalsHeld&) = delete;
  ~SignalsHeld();

 private:
  sigset_t held_before_{};
};

/// Starts a thread that takes no signals. If the system has none to give, the result is not joinable, and the
/// caller should do without.
std::thread try_thread(std::function<void()> work);

}  // namespace cluec
