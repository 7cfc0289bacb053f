#pragma once

#include <chrono>
#include <cstdint>

namespace cluec {

/// A line on standard error that shows how far a long run has come. It stays away from anything but a
/// terminal.
class ProgressBar {
 public:
  explicit ProgressBar(std::uint64_t total);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { hide(); }

  void show(std::uint64_t done);
  /// Clears the line, as is needed before other output that may reach the terminal.
  void hide();

 private:
  std::uint64_t total_;
  std::chrono::steady_clock::time_point start_;
  bool wanted_;
  bool shown_ = false;
};

}  // namespace cluec
