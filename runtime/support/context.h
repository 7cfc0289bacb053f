#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace cluec {

/// Thrown by a search whose time is up, or that was cancelled.
class OutOfTime : public std::runtime_error {
 public:
  OutOfTime() : std::runtime_error("out of time") {}
};

/// Thrown when a well-formed request cannot be met. The message says why.
class CannotBeMet : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// What every search is given: when to stop, and where to log.
struct Context {
  using Clock = std::chrono::steady_clock;

  std::optional<Clock::time_point> deadline;
  std::function<void(const std::string&)> log;  // Empty unless the user asked for a log.
  /// Asked as often as the clock is, so it must be quick. Empty if nobody can cancel.
  std::function<bool()> is_cancelled;
  /// Told what a long search is doing, in a few words such as "looking for spare clues". May be empty.
  std::function<void(std::string_view)> on_progress;

  void report(std::string_view activity) const {
    if (on_progress) on_progress(activity);
  }
  /// Whether expired() can ever hold.
  bool can_expire() const { return deadline || is_cancelled; }
  bool expired() const { return (is_cancelled && is_cancelled()) || (deadline && Clock::now() >= *deadline); }
  void check_time() const {
    if (expired()) throw OutOfTime();
  }
};

}  // namespace cluec
