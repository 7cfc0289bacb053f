#include "runtime/cli/progress_bar.h"

#include <cstdio>
#include <string>

#include "grammar/text/formatted.h"
#include "runtime/cli/console.h"

namespace cluec {
namespace {

constexpr int width = 24;
constexpr double quiet_seconds = 0.25;

std::string time_left(double seconds) {
  if (seconds < 100) return formatted(", {:.0f} s left", seconds);
  if (seconds < 6000) return formatted(", {:.0f} min left", seconds / 60);
  return formatted(", {:.0f} h left", seconds / 3600);
}

}  // namespace

ProgressBar::ProgressBar(std::uint64_t total)
    : total_(total), start_(std::chrono::steady_clock::now()), wanted_(total > 1 && stderr_is_terminal()) {}

void ProgressBar::show(std::uint64_t done) {
  const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  if (!wanted_ || seconds < quiet_seconds) return;
  const double share = static_cast<double>(done) / static_cast<double>(total_);
  const std::string line =
      formatted("\r[{:<{}}] {} of {}{}\x1b[K", std::string(static_cast<int>(share * width), '#'), width, done,
                total_, done == 0 ? "" : time_left(seconds / share - seconds));
  std::fputs(line.c_str(), stderr);
  shown_ = true;
}

void ProgressBar::hide() {
  if (shown_) std::fputs("\r\x1b[K", stderr);
  shown_ = false;
}

}  // namespace cluec
