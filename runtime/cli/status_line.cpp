#include "runtime/cli/status_line.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdio>

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "grammar/text/unicode.h"
#include "runtime/cli/threads.h"

namespace cluec {
namespace {

constexpr std::chrono::seconds first_drawing{1};
constexpr std::chrono::milliseconds between_drawings{200};

std::string duration_text(double seconds) {
  if (seconds < 100) return formatted("{:.0f} s", seconds);
  return seconds < 6000 ? formatted("{:.0f} min", seconds / 60) : formatted("{:.0f} h", seconds / 3600);
}

std::string bar_text(std::uint64_t done, std::uint64_t total, double seconds) {
  constexpr int width = 24;
  const double share = static_cast<double>(done) / static_cast<double>(total);
  return formatted("[{:<{}}] {} of {}{}", std::string(static_cast<int>(share * width), '#'), width, done,
                   total, done == 0 ? "" : ", " + duration_text(seconds / share - seconds) + " left");
}

/// As much of the text's end as fits, since a line that wraps cannot be wiped.
std::string_view fit_terminal(std::string_view text) {
  winsize size{};
  const int columns = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
  while (display_width(text) >= columns) text.remove_prefix(character_at(text, 0).length);
  return text;
}

bool runs_in_background() {
  const pid_t foreground = tcgetpgrp(STDERR_FILENO);
  return foreground > 0 && foreground != getpgrp();
}

}  // namespace

StatusLine::StatusLine(bool wanted) {
  if (wanted) drawer_ = try_thread([this] { keep_drawing(); });
}

StatusLine::~StatusLine() {
  if (!drawer_.joinable()) return;
  {
    const auto paused = pause();
    is_ending_ = true;
  }
  ended_.notify_one();
  drawer_.join();
}

void StatusLine::set_subject(std::string_view file) {
  if (!drawer_.joinable()) return;
  const std::scoped_lock lock(mutex_);
  subject_ = file.empty() ? "" : printable(file) + ": ";
}

void StatusLine::set_activity(std::string_view activity) {
  if (!drawer_.joinable()) return;
  const std::scoped_lock lock(mutex_);
  activity_ = activity;
}

void StatusLine::set_progress(std::uint64_t done, std::uint64_t total) {
  const std::scoped_lock lock(mutex_);
  done_ = done;
  total_ = total;
}

std::unique_lock<std::mutex> StatusLine::pause(bool leaves_line_open) {
  if (!drawer_.joinable()) return {};
  std::unique_lock lock(mutex_);
  wipe();
  line_is_open_ = leaves_line_open;
  return lock;
}

void StatusLine::keep_drawing() {
  std::unique_lock lock(mutex_);
  const auto is_ending = [this] { return is_ending_; };
  for (std::chrono::milliseconds wait = first_drawing; !ended_.wait_for(lock, wait, is_ending);) {
    wait = between_drawings;
    if (line_is_open_ || runs_in_background()) continue;
    std::fputs(formatted("\r{}\x1b[K", fit_terminal(text())).c_str(), stderr);
    is_shown_ = true;
  }
}

std::string StatusLine::text() const {
  const double seconds = std::chrono::duration<double>(Clock::now() - start_).count();
  if (total_ > 1) return bar_text(done_, total_, seconds);
  return formatted("{}{} ({})", subject_, printable(activity_), duration_text(seconds));
}

void StatusLine::wipe() {
  if (is_shown_) std::fputs("\r\x1b[K", stderr);
  is_shown_ = false;
}

}  // namespace cluec
