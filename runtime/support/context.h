#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>

namespace cluec {

/// Thrown by a search whose time is up.
class OutOfTime : public std::runtime_error {
 public:
  OutOfTime() : std::runtime_error("out of time") {}
};

/// Thrown when a well-formed request cannot be met. The message says why.
class CannotDo : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// What every search is given: when to stop, and where to log.
struct Context {
  using Clock = std::chrono::steady_clock;

  std::optional<Clock::time_point> deadline;
  std::function<void(const std::string&)> log;  // Empty unless the user asked for a log.

  bool expired() const { return deadline && Clock::now() >= *deadline; }
  void check_time() const {
    if (expired()) throw OutOfTime();
  }
};

}  // namespace cluec
