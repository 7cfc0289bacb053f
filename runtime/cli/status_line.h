#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>

namespace cluec {

/// A line on standard error that says what a long run is doing, or how far it has come. It appears after a
/// second, and is wiped at the end. Any thread may call it.
class StatusLine {
 public:
  /// Unless it is wanted, it does nothing and costs nothing.
  explicit StatusLine(bool wanted);
  StatusLine(const StatusLine&) = delete;
  StatusLine& operator=(const StatusLine&) = delete;
  ~StatusLine();

  void set_subject(std::string_view file);
  void set_activity(std::string_view activity);
  /// Shows a bar in place of the words.
  void set_progress(std::uint64_t done, std::uint64_t total);

  /// Keeps the line off the terminal for as long as the result lives, so that something else can use it.
  /// `leaves_line_open` says that the other text does not end its line, which must then not be drawn over.
  [[nodiscard]] std::unique_lock<std::mutex> pause(bool leaves_line_open = false);

 private:
  using Clock = std::chrono::steady_clock;

  void keep_drawing();
  std::string text() const;
  void wipe();

  std::mutex mutex_;
  std::condition_variable ended_;
  Clock::time_point start_ = Clock::now();
  std::string subject_;
  std::string activity_ = "working";
  std::uint64_t done_ = 0;
  std::uint64_t total_ = 0;
  bool is_shown_ = false;
  bool line_is_open_ = false;
  bool is_ending_ = false;
  std::thread drawer_;
};

}  // namespace cluec
