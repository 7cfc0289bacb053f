#include "runtime/cli/interrupt_guard.h"

#include <chrono>

#include "runtime/cli/threads.h"

namespace cluec {
namespace {

constexpr std::chrono::seconds patience{1};
constexpr int wake_up = SIGURG;  // Harmless, should one come from outside.

/// Has the effect that the signal would have had without the guard.
void pass_on(int signal) {
  sigset_t one;
  sigemptyset(&one);
  sigaddset(&one, signal);
  pthread_sigmask(SIG_UNBLOCK, &one, nullptr);
  std::raise(signal);
  pthread_sigmask(SIG_BLOCK, &one, nullptr);
}

}  // namespace

InterruptGuard::InterruptGuard(std::function<void()> tidy_up) : tidy_up_(std::move(tidy_up)) {
  sigemptyset(&watched_);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, wake_up}) sigaddset(&watched_, signal);
  pthread_sigmask(SIG_BLOCK, &watched_, &blocked_before_);
  watcher_ = try_thread([this] { watch(); });
  if (!watcher_.joinable()) pthread_sigmask(SIG_SETMASK, &blocked_before_, nullptr);
}

InterruptGuard::~InterruptGuard() {
  if (!watcher_.joinable()) return;
  finished_ = true;
  pthread_kill(watcher_.native_handle(), wake_up);
  watcher_.join();
  pthread_sigmask(SIG_SETMASK, &blocked_before_, nullptr);
}

void InterruptGuard::watch() {
  for (int signal = 0; sigwait(&watched_, &signal) == 0;) {
    if (signal == wake_up && finished_) return;
    const std::unique_lock between_writes(writing_, patience);
    if (between_writes) tidy_up_();
    pass_on(signal);
  }
}

}  // namespace cluec
