#pragma once

#include <atomic>
#include <csignal>
#include <functional>
#include <mutex>
#include <thread>

namespace cluec {

/// While it lives, Ctrl-C and other requests to end the program wait for the write in hand. They wait only
/// briefly, since the reader of a pipe may have stopped. Make it before any thread that takes signals.
class InterruptGuard {
 public:
  /// `tidy_up` runs just before the end, unless a write is stuck.
  explicit InterruptGuard(std::function<void()> tidy_up);
  InterruptGuard(const InterruptGuard&) = delete;
  InterruptGuard& operator=(const InterruptGuard&) = delete;
  ~InterruptGuard();

  /// Marks a write, for as long as the result lives.
  [[nodiscard]] std::unique_lock<std::timed_mutex> hold() { return std::unique_lock(writing_); }

 private:
  void watch();

  std::function<void()> tidy_up_;
  sigset_t watched_{};
  sigset_t blocked_before_{};
  std::timed_mutex writing_;
  std::atomic<bool> finished_ = false;
  std::thread watcher_;
};

}  // namespace cluec
